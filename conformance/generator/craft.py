"""Edited documents, throwaway secrets and bad BLS points."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from ..verifier.bls import COMPRESSED, FLAGS, INFINITY, ORDER, PLACEMENTS, PRIME, Group, Point
from ..verifier.committee import Committee
from ..verifier.documents import Json
from ..verifier.hashes import sha256
from ..verifier.rules import Rejected


def seed(name: str) -> bytes:
    """A secret that anyone can work out. Its first byte keeps it below the BLS12-381 order."""
    return b"\x01" + sha256(f"throwaway key {name}".encode())[1:]


def secret(name: str) -> int:
    return int.from_bytes(seed(name), "big")


def edit(document: Json, **changes: Any) -> Json:
    """A copy with those fields changed, or removed where the change is None."""
    return {name: value for name, value in (document | changes).items() if value is not None}


def reseal(committee: Json, **changes: Any) -> Json:
    """An edited committee with its id made right again, so that a later rule is reached."""
    edited = edit(committee, **changes)
    return edited | {"id": Committee.parse(edited).computed_id().hex()}


def with_member(committee: Json, place: int, **changes: Any) -> Json:
    members = list(committee["members"])
    members[place] = edit(members[place], **changes)
    return reseal(committee, members=members)


def with_roster(committee: Json, members: list[Json], **changes: Any) -> Json:
    return reseal(committee, members=sorted(members, key=lambda m: m["public_key"]), **changes)


def with_key(committee: Json, key: bytes) -> Json:
    """The committee with its first member's key replaced."""
    first, *others = committee["members"]
    return with_roster(committee, [edit(first, public_key=key.hex()), *others])


def bls_member(key_type: str, name: str, sk: int, *, proven: bool = False) -> Json:
    placement = PLACEMENTS[key_type]
    key = sk * placement.keys.generator
    proof = (sk * placement.hash(bytes(key), use="POP")).hex() if proven else None
    return edit({"name": name, "public_key": key.hex(), "weight": "1"}, proof_of_possession=proof)


def flip(text: str, byte: int = -1) -> str:
    data = bytearray.fromhex(text)
    data[byte] ^= 1
    return data.hex()


def first_breaking(group: Group, rule: str) -> bytes:
    """The encoding with the least x above 0 that breaks this rule."""
    for x in count(1):
        data = bytes([COMPRESSED]) + x.to_bytes(group.size - 1, "big")
        try:
            group.decode(data, "invalid_key")
        except Rejected as no:
            if no.rule == rule:
                return data
    raise AssertionError


def outside_subgroup(group: Group, point: Point) -> bytes:
    """The point plus one of order prime to r. In G1, a pairing cannot tell the two apart."""
    data = first_breaking(group, "point-in-subgroup")
    stray = Point(group.points.from_compressed_bytes_unchecked(data))
    return bytes(point + (ORDER - 1) * stray + stray)


def bad_encodings(group: Group, point: Point) -> Iterator[tuple[str, str, bytes]]:
    """(description, rule, bytes): as near to the point as each broken rule allows."""
    data = bytes(point)
    yield "off the curve", "point-on-curve", first_breaking(group, "point-on-curve")
    yield "outside the subgroup", "point-in-subgroup", outside_subgroup(group, point)
    yield "not marked compressed", "point-flags", bytes([data[0] ^ COMPRESSED]) + data[1:]
    yield "marked infinite", "point-flags", bytes([data[0] | INFINITY]) + data[1:]
    if unreduced := with_unreduced_x(data):
        yield "with x not reduced", "point-range", unreduced


def with_unreduced_x(data: bytes) -> bytes | None:
    """The same point with the prime added to its last coordinate, if the flags leave room."""
    raised = data[:-48] + (int.from_bytes(data[-48:], "big") + PRIME).to_bytes(49, "big")[1:]
    return raised if raised[0] & FLAGS == data[0] & FLAGS else None
