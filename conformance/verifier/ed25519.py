"""Ed25519 over plain integers: RFC 8032, and docs/half-aggregation.md, "The validity rule"."""

import hashlib
from dataclasses import dataclass

from .rules import require

PRIME = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, PRIME) % PRIME
ROOT_OF_MINUS_ONE = pow(2, (PRIME - 1) // 4, PRIME)


@dataclass(frozen=True, eq=False)
class Point:
    """(x/z, y/z) on -x² + y² = 1 + d·x²·y². The addition law has no exceptions."""

    x: int
    y: int
    z: int = 1

    def __add__(self, other: "Point") -> "Point":
        zz, xx, yy = self.z * other.z % PRIME, self.x * other.x % PRIME, self.y * other.y % PRIME
        cross = self.x * other.y + self.y * other.x
        twist = D * xx * yy
        below_x, below_y = (zz * zz + twist) % PRIME, (zz * zz - twist) % PRIME
        return Point(
            zz * cross * below_y % PRIME,
            zz * (xx + yy) * below_x % PRIME,
            below_x * below_y % PRIME,
        )

    def __sub__(self, other: "Point") -> "Point":
        return self + Point(-other.x, other.y, other.z)

    def __rmul__(self, factor: int) -> "Point":
        total = IDENTITY
        for bit in f"{factor:b}":
            total += total
            if bit == "1":
                total += self
        return total

    def __bytes__(self) -> bytes:
        inverse = pow(self.z, -1, PRIME)
        x, y = self.x * inverse % PRIME, self.y * inverse % PRIME
        return (y | (x & 1) << 255).to_bytes(32, "little")

    def has_small_order(self) -> bool:
        return bytes(8 * self) == bytes(IDENTITY)


def decode(data: bytes, reason: str) -> Point:
    require(len(data) == 32, reason, "point-length")
    sign, y = divmod(int.from_bytes(data, "little"), 1 << 255)
    require(y < PRIME, reason, "point-range")
    square = (y * y - 1) * pow(D * y * y + 1, -1, PRIME) % PRIME
    x = pow(square, (PRIME + 3) // 8, PRIME)
    if x * x % PRIME != square:
        x = x * ROOT_OF_MINUS_ONE % PRIME
    require(x * x % PRIME == square, reason, "point-on-curve")
    require(x != 0 or sign == 0, reason, "point-sign-of-zero")
    return Point(x if x & 1 == sign else PRIME - x, y)


IDENTITY = Point(0, 1)
BASE = decode((4 * pow(5, -1, PRIME) % PRIME).to_bytes(32, "little"), "invalid_key")


def key(data: bytes, reason: str = "invalid_key") -> Point:
    point = decode(data, reason)
    require(not point.has_small_order(), reason, "key-small-order")
    return point


def scalar(data: bytes) -> int:
    value = int.from_bytes(data, "little")
    require(value < ORDER, "invalid_signature", "scalar-range")
    return value


def challenge(r: bytes, public_key: bytes, message: bytes) -> int:
    return int.from_bytes(hashlib.sha512(r + public_key + message).digest(), "little") % ORDER


def target(r: bytes, public_key: bytes, message: bytes, bad_key: str = "invalid_key") -> Point:
    """R + k·A, which a valid S is the logarithm of, up to a point of small order."""
    k = challenge(r, public_key, message)
    return k * key(public_key, bad_key) + decode(r, "invalid_signature")


def check_equation(point: Point, s: int) -> None:
    require((point - s * BASE).has_small_order(), "invalid_signature", "equation")


def verify(public_key: bytes, message: bytes, signature: bytes) -> None:
    require(len(signature) == 64, "invalid_signature", "signature-length")
    check_equation(target(signature[:32], public_key, message), scalar(signature[32:]))
