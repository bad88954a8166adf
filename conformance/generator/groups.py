"""Tight half-aggregates in groups."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from ..verifier.documents import Json
from ..verifier.ed25519 import ORDER
from ..verifier.half_aggregate import Search, group_digest, zero_bits
from .craft import edit, secret
from .edwards import Signature, crafted, encode, hashed, sign
from .product import Product
from .recording import draft

REPETITIONS = 32
PROOF_DIGITS = 2 * 36 * REPETITIONS


def honest_cases(product: Product) -> Iterator[Json]:
    requests = [product.file({"message_hex": "ab" * i}) for i in range(5)]
    lines = [
        product.make("sign", "--key", key["name"], "--batch", request)
        for key, request in zip(product.keys("ed25519", 5), requests)
    ]
    given = [{field: line[field] for field in ("public_key", "message_hex")} for line in lines]

    def make(chosen: list[Json], *flags: str) -> Json:
        return product.make("half-aggregate", "--tight", *flags, product.file(*chosen))

    def case(name: str, rule: str | None, made: Json, statements: list[Json], **new: Any) -> Json:
        inputs = {"statements": statements, "document": edit(made, **new)}
        return draft(name, rule, "half-aggregate", **inputs)

    for n, size in (1, 1), (3, 1), (4, 2), (5, 2), (5, 3), (3, 3), (3, 16384):
        made = make(lines[:n], "--group", str(size))
        yield case(f"{n} signed, in groups of {size}", None, made, given[:n])
    short = make(lines, "--group", "2", "--repetitions", "12")
    yield case("5 signed, in groups of 2, r = 12", None, short, given)

    made, four = make(lines[:4], "--group", "2"), given[:4]
    other = make([*lines[:2], *lines[3:]], "--group", "2")["signature"]
    text = made["signature"]
    r1, r2, p1, p2 = text[:128], text[128:256], text[256:-PROOF_DIGITS], text[-PROOF_DIGITS:]
    swapped = [*four[2:], *four[:2]]
    yield case("the last group dropped", "slot-hash", made, four[:2], count=2, signature=r1 + p1)
    yield case("the first group dropped", "slot-hash", made, four[2:], count=2, signature=r2 + p2)
    yield case("groups swapped", "slot-hash", made, swapped, signature=r2 + r1 + p2 + p1)
    yield case("proofs swapped", "slot-hash", made, four, signature=r1 + r2 + p2 + p1)
    mixed = r1 + r2 + other[256:-PROOF_DIGITS] + p2
    yield case("a group's proof from another document", "slot-hash", made, four, signature=mixed)
    yield case("a proof missing", "signature-length", made, four, signature=r1 + r2 + p1)
    yield case("the group size removed", "signature-length", made, four, group=None)
    for size in 0, 16385:
        yield case(f"a group size of {size}", "group-range", made, four, group=size)
    plain = product.make("half-aggregate", product.file(*lines[:4]))
    yield case("a group size in the plain form", "one-form", plain, four, group=4)
    whole, ungrouped = make(lines[:4], "--group", "4"), make(lines[:4])
    yield case("one group, named with another size", "slot-hash", whole, four, group=5)
    yield case("one group, named as no groups", "slot-hash", whole, four, group=None)
    yield case("no groups, named as one group", "slot-hash", ungrouped, four, group=4)


def crafted_case(
    name: str, rule: str | None, excess: dict[int, int] | None = None, spare: int = 0
) -> Json:
    """Five signatures in groups of 3. In each group's last solution, z is too large by that
    group's `excess`, and in the last group's the hash has `spare` more zeros than it needs."""
    made = [sign(bytes([i]), secret(f"key {i}"), secret(f"nonce {i}")) for i in range(5)]

    def solution(group: list[Signature], e: int, extra: int) -> bytes:
        z = (sum(x.s * e**i for i, x in enumerate(group)) + extra) % ORDER
        return e.to_bytes(4, "little") + encode(z)

    proof = b""
    for place, group in enumerate((made[:3], made[3:])):
        zeros = zero_bits(len(group), REPETITIONS)
        search = Search(zeros, group_digest(hashed(made), REPETITIONS, 3, place, zeros))
        for j in range(REPETITIONS):
            is_last = j == REPETITIONS - 1
            extra = (excess or {}).get(place, 0) if is_last else 0
            wanted = zeros + (spare if is_last and place == 1 else 0)
            tries = (solution(group, e, extra) for e in count(1))
            proof += next(s for s in tries if search.leading_zeros(j, s) == wanted)
    return crafted(name, rule, made, proof, repetitions=REPETITIONS, group=3)


def cases(product: Product) -> Iterator[Json]:
    yield from honest_cases(product)
    yield crafted_case("hashes with exactly each group's own number of zeros", None)
    yield crafted_case("a hash one zero short in the last group", "slot-hash", spare=-1)
    yield crafted_case("z plus 1 in the first group", "equation", {0: 1})
    yield crafted_case("z plus 1 in the last group", "equation", {1: 1})
    yield crafted_case("wrong z in two groups, with the right sum", "equation", {0: 1, 1: -1})
