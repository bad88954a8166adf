"""BLS12-381 over arkworks, and plain BLS signatures: docs/encodings.md, "BLS"."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from py_arkworks_bls12381 import GT, G1Point, G2Point, Scalar

from .hashes import Field, transcript
from .rules import Rejected, require

ORDER = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001
PRIME = int(
    "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf"
    "6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
    16,
)
COMPRESSED, INFINITY, FLAGS = 0x80, 0x40, 0xE0


@dataclass(frozen=True)
class Point:
    """A point of either group."""

    raw: Any

    def __add__(self, other: "Point") -> "Point":
        return Point(self.raw + other.raw)

    def __sub__(self, other: "Point") -> "Point":
        return Point(self.raw - other.raw)

    def __rmul__(self, factor: int) -> "Point":
        return Point(self.raw * Scalar(factor % ORDER))

    def __bytes__(self) -> bytes:
        return bytes(self.raw.to_compressed_bytes())

    def hex(self) -> str:
        return bytes(self).hex()

    def is_identity(self) -> bool:
        return bool(self.raw == self.raw.identity())


@dataclass(frozen=True)
class Group:
    name: str
    size: int
    points: type[G1Point] | type[G2Point]

    @property
    def generator(self) -> Point:
        return Point(self.points())

    def sum(self, points: Iterable[Point]) -> Point:
        return sum(points, Point(self.points.identity()))

    def hash(self, message: bytes, tag: str) -> Point:
        return Point(self.points.hash_to_curve(message, tag.encode()))

    def decode(self, data: bytes, reason: str) -> Point:
        require(len(data) == self.size, reason, "point-length")
        require(bool(data[0] & COMPRESSED), reason, "point-flags")
        if data[0] & INFINITY:
            require(data == bytes(self.sum([])), reason, "point-flags")
        x = bytes([data[0] & ~FLAGS]) + data[1:]
        for start in range(0, self.size, 48):
            require(int.from_bytes(x[start : start + 48], "big") < PRIME, reason, "point-range")
        try:
            point = self.points.from_compressed_bytes_unchecked(data)
        except ValueError:
            raise Rejected(reason, "point-on-curve") from None
        require(point.is_in_subgroup(), reason, "point-in-subgroup")
        return Point(point)


G1 = Group("G1", 48, G1Point)
G2 = Group("G2", 96, G2Point)


@dataclass(frozen=True)
class Placement:
    """Which group holds the keys, and which the signatures."""

    keys: Group
    signatures: Group

    def key(self, data: bytes) -> Point:
        key = self.keys.decode(data, "invalid_key")
        require(not key.is_identity(), "invalid_key", "key-not-identity")
        return key

    def key_sum(self, keys: Iterable[Point]) -> Point:
        total = self.keys.sum(keys)
        require(not total.is_identity(), "invalid_key", "keys-do-not-cancel")
        return total

    def signature(self, data: bytes) -> Point:
        return self.signatures.decode(data, "invalid_signature")

    def hash(self, message: bytes, use: str = "SIG", suite: str = "POP") -> Point:
        tag = f"BLS_{use}_BLS12381{self.signatures.name}_XMD:SHA-256_SSWU_RO_{suite}_"
        return self.signatures.hash(message, tag)

    def pairs(self, signature: Point, signed: Iterable[tuple[Point, Point]]) -> bool:
        """Whether e(P, signature) is the product of e(key, hash) over `signed`."""
        terms = [(-1 * self.keys.generator, signature), *signed]
        keys, hashes = [key.raw for key, _ in terms], [point.raw for _, point in terms]
        return GT.pairing_check(keys, hashes) if self.keys is G1 else GT.pairing_check(hashes, keys)

    def verify(self, key: Point, message: bytes, signature: bytes, suite: str = "POP") -> None:
        signed = [(key, self.hash(message, suite=suite))]
        require(self.pairs(self.signature(signature), signed), "invalid_signature", "pairing")


PLACEMENTS = {"bls": Placement(G1, G2), "bls-min-sig": Placement(G2, G1)}


def suite(name: str) -> tuple[Placement, str]:
    key_type, _, kind = name.rpartition("-")
    return PLACEMENTS[key_type], {"pop": "POP", "basic": "NUL"}[kind]


def hash_to_scalar(tag: str, *fields: Field | Point) -> int:
    encoded = (bytes(field) if isinstance(field, Point) else field for field in fields)
    return int.from_bytes(hashlib.sha512(transcript(tag, *encoded)).digest(), "big") % ORDER


def proof_scalars(proof: bytes | None, count: int) -> list[int]:
    """The scalars of a partial's proof. A count of 0 is a scheme without proofs."""
    require((proof is not None) == (count > 0), "invalid_signature", "proof-presence")
    data = proof or b""
    require(len(data) == 32 * count, "invalid_signature", "proof-length")
    scalars = [int.from_bytes(data[32 * i : 32 * i + 32], "big") for i in range(count)]
    require(all(scalar < ORDER for scalar in scalars), "invalid_signature", "scalar-range")
    return scalars


def verify_dleq(
    binding: bytes, g: Point, h: Point, x: Point, y: Point, proof: bytes | None
) -> None:
    c, s = proof_scalars(proof, 2)
    expected = hash_to_scalar("dleq/challenge", binding, g, h, x, y, s * g - c * x, s * h - c * y)
    require(c == expected, "invalid_signature", "proof-challenge")
