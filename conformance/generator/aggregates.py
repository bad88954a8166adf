"""Aggregates of BLS certificates."""

from collections.abc import Iterator
from typing import Any

from ..verifier.bls import PLACEMENTS
from ..verifier.committee import BLS_MULTISIG
from ..verifier.documents import Json
from .craft import bls_member, edit, outside_subgroup, secret, with_roster
from .multisig import signed_with
from .product import MESSAGE, OTHER_MESSAGE, Product
from .recording import draft
from .threshold import dealt


def statement(committee: Json, certificate: Json, message: bytes = MESSAGE) -> Json:
    return {"committee": committee, "message_hex": message.hex(), "certificate": certificate}


def placement_cases(product: Product, key_type: str, other_type: str) -> Iterator[Json]:
    placement, keys = PLACEMENTS[key_type], product.keys(key_type, 3)

    def signed(committee: Json, places: list[int], message: bytes = MESSAGE) -> Json:
        return statement(committee, product.certificate(committee, places, message), message)

    def case(
        name: str, rule: str | None, lines: list[Json], document: Json, **changes: Any
    ) -> Json:
        statements = [edit(line, certificate=None) for line in lines]
        inputs = {"statements": statements, "document": edit(document, **changes)}
        return draft(f"{key_type}: {name}", rule, "aggregate", **inputs)

    def summed(name: str, rule: str, lines: list[Json]) -> Json:
        """The aggregate that sigfold would refuse to make."""
        certificates = [line["certificate"] for line in lines]
        points = (placement.signature(bytes.fromhex(c["signature"])) for c in certificates)
        bitmaps = [c.get("bitmap", "03") for c in certificates]
        signature = placement.signatures.sum(points).hex()
        return case(name, rule, lines, whole, signature=signature, bitmaps=bitmaps)

    lines = [signed(product.weighted(scheme, keys), [0, 2]) for scheme in BLS_MULTISIG]
    pop = lines[0]["committee"]
    lines.append(signed(pop, [0, 1, 2], OTHER_MESSAGE))
    whole, single = (
        product.make("aggregate", "--statements", product.statements(chosen))
        for chosen in (lines, lines[:1])
    )
    bitmaps = whole["bitmaps"]
    yield case("five schemes, and one committee twice", None, lines, whole)
    yield case("one statement", None, lines[:1], single)
    yield case("statements swapped", "pairing", [lines[-1], *lines[1:-1], lines[0]], whole)
    yield case("both lists reversed", None, lines[::-1], whole, bitmaps=bitmaps[::-1])
    yield case("another message", "pairing", [lines[0] | {"message_hex": "00"}], single)
    yield case(
        "a statement and its bitmap dropped", "pairing", lines[1:], whole, bitmaps=bitmaps[1:]
    )
    yield case("a statement more than bitmaps", "statement-count", lines[:2], single)
    yield case(
        "a bitmap more than statements", "statement-count", lines[:1], single, bitmaps=bitmaps[:2]
    )
    yield case("a bit past the last member", "bitmap-stray-bit", lines[:1], single, bitmaps=["0d"])
    point = placement.signature(bytes.fromhex(single["signature"]))
    stray = outside_subgroup(placement.signatures, point).hex()
    yield case("outside the subgroup", "point-in-subgroup", lines[:1], single, signature=stray)
    foreign = lines[0] | {"committee": product.weighted("pop", product.keys(other_type, 3))}
    yield case("mixed key types", "one-key-type", [lines[0], foreign], whole, bitmaps=bitmaps[:2])

    yield summed("no statements", "statements-present", [])
    yield summed("a statement twice", "payloads-distinct", [lines[0], signed(pop, [1, 2])])
    yield summed("one below its quorum", "quorum", [lines[1], signed(pop, [0, 1])])
    pair = [bls_member(key_type, str(s), s * secret("pair"), proven=True) for s in (1, -1)]
    cancelling = signed_with(with_roster(pop, pair, quorum="2"), "03", 0)
    shared = signed_with(dealt("threshold", key_type, [5, 7], [1, 2]), "03", 5)
    for name, rule, extra in (
        ("keys that cancel", "keys-do-not-cancel", cancelling),
        ("a threshold committee", "aggregable", shared),
    ):
        yield summed(name, rule, [lines[0], statement(extra.committee, extra.document)])


def cases(product: Product) -> Iterator[Json]:
    yield from placement_cases(product, "bls", "bls-min-sig")
    yield from placement_cases(product, "bls-min-sig", "bls")
