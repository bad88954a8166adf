"""The rules that every committee must meet, on small BLS committees."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..verifier.bls import PLACEMENTS
from ..verifier.committee import Committee
from ..verifier.documents import Json
from .craft import bad_encodings, edit, flip, reseal, secret, with_key, with_member
from .product import Product
from .recording import draft


def case(name: str, rule: str | None, committee: Json, **inputs: Any) -> Json:
    return draft(name, rule, "committee", committee=committee, **inputs)


def bare(keys: list[Json]) -> list[Json]:
    return [edit(key, proof_of_possession=None) for key in keys]


def spelling_cases(base: Json) -> Iterator[Json]:
    first = base["members"][0]
    yield case("as sigfold writes it", None, base)
    yield case("an unknown field", None, base | {"comment": "not hashed"})
    yield case("the epoch as a string", None, base | {"epoch": "0"})
    yield case("a weight as a number", None, with_member(base, 0, weight=1))
    loud = "0x" + first["public_key"].upper()
    yield case("hex in upper case, with 0x", None, with_member(base, 0, public_key=loud))
    yield case("pinned", None, base, pin=base["id"])
    yield case("pinned to another id", "pin", base, pin=flip(base["id"]))
    yield case("of another type", "document-type", base | {"type": "sigfold/certificate"})
    yield case("of version 2", "document-version", base | {"version": 2})
    yield case("of version 0", "document-version", base | {"version": 0})
    for field in "id", "epoch", "context":
        yield case(f"no {field}", "field-missing", edit(base, **{field: None}))
    yield case("a null for an absent field", None, base | {"threshold": None})
    yield case("an odd number of hex digits", "hex", base | {"id": base["id"][1:]})
    unknown = replace(Committee.parse(base), scheme="musig").computed_id().hex()
    yield case("an unknown scheme", "scheme-known", base | {"scheme": "musig", "id": unknown})
    yield case("a negative epoch", "number-digits", base | {"epoch": -1})
    yield case("an epoch of 2^64", "number-range", base | {"epoch": str(2**64)})


def id_cases(base: Json) -> Iterator[Json]:
    edits = {
        "scheme": reseal(base, scheme="rsmsp-zk"),
        "epoch": reseal(base, epoch=str(2**64 - 1)),
        "context": reseal(base, context="réseau \U0001f511"),
        "quorum": reseal(base, quorum="1"),
        "name": with_member(base, 0, name="Zoë"),
        "weight": with_member(base, 0, weight=str(2**128 - 2)),
    }
    for field, committee in edits.items():
        yield case(f"another {field}, with its id", None, committee)
        yield case(f"another {field}, with the old id", "id", committee | {"id": base["id"]})


def shape_cases(base: Json) -> Iterator[Json]:
    first, second = base["members"]
    twin = edit(first, name="twin")
    yield case("no members", "members-present", reseal(base, members=[]))
    yield case("members out of order", "members-ascend", reseal(base, members=[second, first]))
    yield case("a key twice", "members-distinct", reseal(base, members=[first, twin]))
    yield case("a name twice", "names-distinct", with_member(base, 0, name=second["name"]))
    yield case("an empty name", "name-not-empty", with_member(base, 0, name=""))
    yield case("a name of 256 bytes", None, with_member(base, 0, name="é" * 128))
    yield case("a name of 257 bytes", "name-length", with_member(base, 0, name="é" * 128 + "e"))
    yield case("a context of 4,097 bytes", "context-length", reseal(base, context="c" * 4097))
    yield case("a weight of 0", None, reseal(with_member(base, 0, weight="0"), quorum="1"))
    yield case("a total of 2^128", "total-weight", with_member(base, 0, weight=str(2**128 - 1)))
    yield case("a quorum of 0", "quorum-range", reseal(base, quorum="0"))
    yield case("a quorum above the total", "quorum-range", reseal(base, quorum="3"))
    yield case("a scheme for other keys", "key-type", reseal(base, scheme="ed25519"))

    key, identity = first["public_key"], {"public_key": base["id"], "recipient_sha256": base["id"]}
    yield case("a profile", "field-profile", reseal(base, profile="standard"))
    yield case("a threshold", "field-threshold", reseal(base, threshold=2))
    yield case("a group key", "field-group-key", reseal(base, group_public_key=key))
    yield case("an index", "field-index", with_member(base, 0, index=1))
    yield case("an identity", "field-identity", with_member(base, 0, identity=identity))
    randomized = with_member(base, 0, randomized_public_key=key)
    yield case("a randomized key", "field-randomized-key", randomized)

    # Each of these hashes as an absent field does, so it has the id of the valid committee.
    yield case("a threshold of 0", "field-threshold", base | {"threshold": 0})
    yield case("an index of 0", "field-index", with_member(base, 0, index=0))
    yield case("an empty group key", "field-group-key", base | {"group_public_key": ""})
    yield case("an empty proof", "field-proof", with_member(base, 0, proof_of_possession=""))


def key_cases(product: Product, key_type: str) -> Iterator[Json]:
    placement, keys = PLACEMENTS[key_type], product.keys(key_type, 2)
    base = product.committee("rsmsp", bare(keys))
    point = secret("spoiled") * placement.keys.generator
    for name, rule, data in bad_encodings(placement.keys, point):
        yield case(f"{key_type}: a key {name}", rule, with_key(base, data))
    infinite = with_key(base, bytes(0 * point))
    yield case(f"{key_type}: a key at infinity", "key-not-identity", infinite)

    proven = product.committee("pop", keys)
    first, second = proven["members"]
    proof = placement.signature(bytes.fromhex(first["proof_of_possession"]))
    as_message = secret(first["name"]) * placement.hash(bytes.fromhex(first["public_key"]))
    proofs = [
        *bad_encodings(placement.signatures, proof),
        ("at infinity", "possession", bytes(0 * proof)),
        ("under the tag for messages", "possession", bytes(as_message)),
    ]
    for name, rule, data in proofs:
        spoiled = with_member(proven, 0, proof_of_possession=data.hex())
        yield case(f"{key_type}: a proof {name}", rule, spoiled)
    other = placement.signature(bytes.fromhex(second["proof_of_possession"]))
    shifted = with_member(proven, 0, proof_of_possession=(proof + as_message).hex())
    shifted = with_member(shifted, 1, proof_of_possession=(other - as_message).hex())
    yield case(f"{key_type}: two wrong proofs with the right sum", "possession", shifted)


def cases(product: Product) -> Iterator[Json]:
    base = product.committee("rsmsp", bare(product.keys("bls", 2)))
    yield from spelling_cases(base)
    yield from id_cases(base)
    yield from shape_cases(base)
    for key_type in PLACEMENTS:
        yield from key_cases(product, key_type)
