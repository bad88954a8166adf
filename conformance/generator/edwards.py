"""Ed25519: plain signatures, committees and half-aggregates."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from ..verifier import ed25519
from ..verifier.documents import Json
from ..verifier.ed25519 import BASE, IDENTITY, ORDER, PRIME
from ..verifier.half_aggregate import Search, coefficients, transcripts
from . import committees
from .craft import edit, secret, with_key, with_member
from .plain import honest_cases, signature_case
from .product import MESSAGE, OTHER_MESSAGE, Product
from .recording import draft
from .signed import partial_cases, weighted_cases


def encode(value: int) -> bytes:
    return value.to_bytes(32, "little")


# The curve has no point with y = 2, and the one with y = 3 has order 8q.
OFF_CURVE = encode(2)
TORSION = ORDER * ed25519.decode(encode(3), "invalid_key")


@dataclass(frozen=True)
class Signature:
    key: bytes
    message: bytes
    r: bytes
    s: int

    def statement(self) -> Json:
        return {"public_key": self.key.hex(), "message_hex": self.message.hex()}


def sign(
    message: bytes = MESSAGE,
    sk: int = secret("key"),
    nonce: int = secret("nonce"),
    key: bytes | None = None,
    r: bytes | None = None,
) -> Signature:
    """`key` and `r` stand in for the true encodings, in the hash as well."""
    key, r = key or bytes(sk * BASE), r or bytes(nonce * BASE)
    return Signature(key, message, r, (nonce + ed25519.challenge(r, key, message) * sk) % ORDER)


def unusual_signatures() -> Iterator[tuple[str, str | None, Signature]]:
    key, r = secret("key") * BASE, secret("nonce") * BASE
    yield "a key of mixed order", None, sign(key=bytes(key + TORSION))
    yield "an R of mixed order", None, sign(r=bytes(r + TORSION))
    yield "an R of order 8", None, sign(nonce=0, r=bytes(TORSION))
    yield "R at the identity", None, sign(nonce=0)
    yield "a key of order 8", "key-small-order", sign(sk=0, key=bytes(TORSION))
    yield "the key at the identity", "key-small-order", sign(sk=0)
    yield "a key off the curve", "point-on-curve", sign(key=OFF_CURVE)
    yield "a key with y not reduced", "point-range", sign(key=encode(PRIME + 3))
    yield "an R off the curve", "point-on-curve", sign(r=OFF_CURVE)
    yield "an R with y not reduced", "point-range", sign(nonce=0, r=encode(PRIME + 1))
    negative_zero = bytes(IDENTITY)[:31] + b"\x80"
    yield "an R with x of minus zero", "point-sign-of-zero", sign(nonce=0, r=negative_zero)
    yield "made on another message", "equation", replace(sign(OTHER_MESSAGE), message=MESSAGE)


def plain_cases(product: Product) -> Iterator[Json]:
    def case(name: str, rule: str | None, made: Signature, tail: bytes = b"") -> Json:
        signature = made.r + encode(made.s) + tail
        return signature_case(name, rule, "ed25519", made.key, made.message, signature)

    yield from honest_cases(product, "ed25519", product.keys("ed25519", 1)[0])
    for name, rule, made in unusual_signatures():
        yield case(name, rule, made)
    yield case("S plus q", "scalar-range", replace(sign(), s=sign().s + ORDER))
    yield case("a byte more", "signature-length", sign(), b"\0")


def committee_cases(product: Product) -> Iterator[Json]:
    keys = product.keys("ed25519", 9)
    pair = product.committee("ed25519", keys[:2])
    yield from weighted_cases(product, product.weighted("ed25519", keys), "equation")
    yield from partial_cases(product, pair, "equation")
    for name, rule, made in unusual_signatures():
        if "key" in name:
            yield committees.case(f"ed25519 committee: {name}", rule, with_key(pair, made.key))
    proven = with_member(pair, 0, proof_of_possession="01" * 64)
    yield committees.case("ed25519 committee: a proof of possession", "field-proof", proven)


def hashed(signatures: list[Signature]) -> list[bytes]:
    return transcripts([(x.key, x.message) for x in signatures], [x.r for x in signatures])


def crafted(name: str, rule: str | None, made: list[Signature], proof: bytes, **form: int) -> Json:
    document = {"type": "sigfold/half-aggregate", "version": 1, "count": len(made), **form}
    document["signature"] = (b"".join(x.r for x in made) + proof).hex()
    statements = [x.statement() for x in made]
    return draft(name, rule, "half-aggregate", statements=statements, document=document)


def plain_form(
    name: str, rule: str | None, made: list[Signature], bits: int = 128, excess: int = 0
) -> Json:
    s = sum(c * x.s for c, x in zip(coefficients(hashed(made), bits), made)) % ORDER
    return crafted(f"{bits} bits: {name}", rule, made, encode(s + excess), coefficient_bits=bits)


class Prover:
    """Makes a tight aggregate, whose last slot a case can choose."""

    def __init__(self, made: list[Signature], repetitions: int = 32) -> None:
        self.made, self.repetitions = made, repetitions
        self.search = Search.without_groups(hashed(made), repetitions)
        self.last = repetitions - 1

    def slot(self, e: int, excess: int = 0) -> bytes:
        z = sum(x.s * e**i for i, x in enumerate(self.made)) % ORDER
        return e.to_bytes(4, "little") + encode(z + excess)

    def spare_zeros(self, j: int, slot: bytes) -> int:
        return self.search.leading_zeros(j, slot) - self.search.zeros

    def find(self, j: int, candidate: Callable[[int], bytes], spare: int = 0) -> bytes:
        return next(s for s in map(candidate, count(1)) if self.spare_zeros(j, s) == spare)

    def case(self, name: str, rule: str | None, last: bytes | None = None) -> Json:
        slots = [self.find(j, self.slot) for j in range(self.repetitions)]
        proof = b"".join([*slots[:-1], last or slots[-1]])
        return crafted(f"tight: {name}", rule, self.made, proof, repetitions=self.repetitions)


def slot_cases(made: list[Signature]) -> Iterator[Json]:
    prover = Prover(made)
    slot, j = prover.slot, prover.last
    yield prover.case("an e that is not the least", None, prover.find(j, lambda e: slot(2**32 - e)))
    yield prover.case("a hash one zero short", "slot-hash", prover.find(j, slot, spare=-1))
    yield prover.case("z plus 1", "equation", prover.find(j, lambda e: slot(e, 1)))
    yield prover.case("z plus q", "scalar-range", prover.find(j, lambda e: slot(e, ORDER)))
    provers = (Prover([made[0], sign(str(i).encode())]) for i in count())
    lucky = next(p for p in provers if p.spare_zeros(j, p.slot(0)) >= 0)
    yield lucky.case("an e of 0", "slot-not-zero", lucky.slot(0))
    yield Prover(made, 129).case("129 slots", "repetitions-range")
    yield Prover(made[:1], 7).case("7 slots", "repetitions-range")
    yield crafted("tight: no slots", "repetitions-range", made, b"", repetitions=0)


def honest_form(product: Product, form: str, lines: list[Json], *flags: str) -> Iterator[Json]:
    document = product.make("half-aggregate", *flags, product.file(*lines))
    given = [{field: line[field] for field in ("public_key", "message_hex")} for line in lines]

    def case(name: str, rule: str | None, statements: list[Json] = given, **changes: Any) -> Json:
        inputs = {"statements": statements, "document": edit(document, **changes)}
        return draft(f"{form}: {name}", rule, "half-aggregate", **inputs)

    yield case(f"{len(lines)} signed", None)
    if len(lines) != 3:
        return
    wrong = "slot-hash" if "--tight" in flags else "equation"
    yield case("statements swapped", wrong, given[::-1])
    yield case("another message", wrong, [*given[:2], given[2] | {"message_hex": "ff"}])
    yield case("a count that is 1 too high", "statement-count", count=4)
    yield case("a byte more", "signature-length", signature=document["signature"] + "00")
    yield case("both forms named", "one-form", coefficient_bits=128, repetitions=32)
    yield case("no form named", "one-form", coefficient_bits=None, repetitions=None)
    if bits := document.get("coefficient_bits"):
        yield case("named as the other width", "equation", coefficient_bits=128 + 256 - bits)


def half_aggregate_cases(product: Product) -> Iterator[Json]:
    lines = [
        product.make("sign", "--key", key["name"], "--batch", product.file({"message_hex": text}))
        for key, text in zip(product.keys("ed25519", 3), ("", "01", MESSAGE.hex()))
    ]
    for chosen in lines[:1], lines, [*lines, lines[0]]:
        yield from honest_form(product, "128 bits", chosen)
        yield from honest_form(product, "256 bits", chosen, "--coefficient-bits", "256")
        yield from honest_form(product, "tight", chosen, "--tight")
    for r in "8", "12", "128":
        yield from honest_form(product, f"tight, r = {r}", lines[:2], "--tight", "--repetitions", r)

    first = sign(OTHER_MESSAGE, secret("another key"), secret("another nonce"))
    for name, rule, made in unusual_signatures():
        yield plain_form(name, rule, [first, made])
        if "order" in name:
            yield Prover([first, made]).case(name, rule)
    pair = [first, sign()]
    yield plain_form("s plus q", "scalar-range", pair, excess=ORDER)
    yield plain_form("a width that is not allowed", "coefficient-bits", pair, bits=64)
    yield plain_form("no statements", "statements-present", [])
    shifted = [replace(x, s=x.s + step) for x, step in zip(pair, (1, -1))]
    yield plain_form("two wrong S with the right sum", "equation", shifted)
    yield from slot_cases(pair)
