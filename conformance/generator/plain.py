"""The four plain BLS suites, and sums under proven keys."""

from collections.abc import Iterator
from itertools import count

from ..verifier import bls
from ..verifier.documents import Json
from ..verifier.hashes import sha256
from .craft import bad_encodings, flip, outside_subgroup, secret, with_unreduced_x
from .product import MESSAGE, OTHER_MESSAGE, Product
from .recording import draft


def signature_case(
    name: str, rule: str | None, suite: str, key: bytes, message: bytes, signature: bytes
) -> Json:
    inputs = {"suite": suite, "public_key": key.hex(), "message": message}
    return draft(f"{suite}: {name}", rule, "signature", **inputs, signature=signature.hex())


def honest_cases(product: Product, suite: str, key: Json) -> Iterator[Json]:
    for name, message in ("empty", b""), ("long", bytes(range(256))), ("short", MESSAGE):
        flags = "--key", key["name"], "--suite", suite, "--message-hex", message.hex()
        document = product.make("sign", *flags)
        inputs = {"suite": suite, "public_key": key["public_key"], "message": message}
        yield draft(f"{suite}: {name} message", None, "signature", **inputs, document=document)
    for label, field, value in (
        ("message", "message_sha256", sha256(OTHER_MESSAGE).hex()),
        ("key", "public_key", flip(key["public_key"])),
        ("suite", "suite", "bls-basic" if suite == "bls-pop" else "bls-pop"),
    ):
        name, edited = f"{suite}: names another {label}", document | {field: value}
        yield draft(name, f"label-{label}", "signature", **inputs, document=edited)


def crafted_cases(suite: str) -> Iterator[Json]:
    placement, tag = bls.suite(suite)
    g, h = placement.keys.generator, placement.hash(MESSAGE, suite=tag)
    sk = next(
        k for k in count(secret(suite)) if all(with_unreduced_x(bytes(k * p)) for p in (g, h))
    )
    key, signature = bytes(sk * g), bytes(sk * h)

    def case(name: str, rule: str | None, key: bytes = key, signature: bytes = signature) -> Json:
        return signature_case(name, rule, suite, key, MESSAGE, signature)

    yield case("the signature that later cases spoil", None)
    other_message = sk * placement.hash(OTHER_MESSAGE, suite=tag)
    other_suite = sk * placement.hash(MESSAGE, suite="NUL" if tag == "POP" else "POP")
    yield case("made on another message", "pairing", signature=bytes(other_message))
    yield case("made in the other suite", "pairing", signature=bytes(other_suite))
    yield case("made by another key", "pairing", key=bytes((sk + 1) * g))
    yield case("signature negated", "pairing", signature=bytes(-sk * h))
    yield case("signature at infinity", "pairing", signature=bytes(0 * h))
    yield case("both at infinity", "key-not-identity", bytes(0 * g), bytes(0 * h))
    yield case("signature with a byte more", "point-length", signature=signature + b"\0")
    for name, rule, data in bad_encodings(placement.keys, sk * g):
        yield case(f"key {name}", rule, key=data)
    for name, rule, data in bad_encodings(placement.signatures, sk * h):
        yield case(f"signature {name}", rule, signature=data)


def proven_key_cases(suite: str) -> Iterator[Json]:
    placement, tag = bls.suite(suite)
    a, b, c = (secret(name) for name in "abc")
    g = placement.keys.generator

    def case(name: str, rule: str | None, keys: list[int | bytes], signed_by: int) -> Json:
        listed = [(k * g if isinstance(k, int) else k).hex() for k in keys]
        signature = (signed_by * placement.hash(MESSAGE, suite=tag)).hex()
        inputs = {"suite": suite, "public_keys": listed, "message": MESSAGE, "signature": signature}
        return draft(f"{suite}, proven keys: {name}", rule, "proven-keys", **inputs)

    if tag != "POP":
        yield case("rightly summed", "suite-has-sums", [a, b], a + b)
        return
    yield case("three", None, [a, b, c], a + b + c)
    yield case("one listed twice", None, [a, b, a], 2 * a + b)
    yield case("one did not sign", "pairing", [a, b, c], a + b)
    yield case("one at infinity", "key-not-identity", [a, 0], a)
    yield case("two that cancel", "keys-do-not-cancel", [a, -a], 0)
    stray = outside_subgroup(placement.keys, b * g)
    yield case("one outside the subgroup", "point-in-subgroup", [a, stray], a + b)


def cases(product: Product) -> Iterator[Json]:
    for key_type in bls.PLACEMENTS:
        for suite in f"{key_type}-pop", f"{key_type}-basic":
            yield from honest_cases(product, suite, product.keys(key_type, 1)[0])
            yield from crafted_cases(suite)
            yield from proven_key_cases(suite)
