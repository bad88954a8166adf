"""Half-aggregates, plain and tight: docs/half-aggregation.md, "Encodings"."""

from itertools import count

from . import ed25519
from .ed25519 import IDENTITY, ORDER, Point
from .hashes import digest
from .rules import require

Statement = tuple[bytes, bytes]
"""A public key and a message."""

SLOT_BYTES = 36


def transcripts(statements: list[Statement], rs: list[bytes]) -> list[bytes]:
    return [
        r + key + ed25519.challenge(r, key, message).to_bytes(32, "little")
        for r, (key, message) in zip(rs, statements)
    ]


def coefficients(ts: list[bytes], bits: int) -> list[int]:
    d = digest("ed25519/half-aggregate", bits, len(ts), *ts)
    hashes = (digest("ed25519/weight", d, i) for i in range(len(ts)))
    return [int.from_bytes(weight[: bits // 8], "little") % ORDER for weight in hashes]


class Search:
    """The proof of work that each slot of a tight aggregate must show."""

    def __init__(self, ts: list[bytes], repetitions: int) -> None:
        n = len(ts)
        self.zeros = next(z for z in count() if 1 << z * repetitions >= n**repetitions << 128)
        self.digest = digest("ed25519/tight", repetitions, self.zeros, n, *ts)

    def leading_zeros(self, j: int, slot: bytes) -> int:
        u = digest("ed25519/slot", self.digest, bytes([j]) + slot)
        return 256 - int.from_bytes(u, "big").bit_length()


def split(
    statements: list[Statement], signature: bytes, proof_bytes: int
) -> tuple[list[bytes], list[Point], bytes]:
    """The specification's T and P for each statement, and the proof."""
    end = 32 * len(statements)
    require(len(signature) == end + proof_bytes, "invalid_signature", "signature-length")
    rs = [signature[start : start + 32] for start in range(0, end, 32)]
    points = [ed25519.target(r, *each, "invalid_signature") for r, each in zip(rs, statements)]
    return transcripts(statements, rs), points, signature[end:]


def verify_plain(statements: list[Statement], signature: bytes, bits: int) -> None:
    require(bits in (128, 256), "malformed", "coefficient-bits")
    ts, points, proof = split(statements, signature, 32)
    total = sum((c * point for c, point in zip(coefficients(ts, bits), points)), IDENTITY)
    ed25519.check_equation(total, ed25519.scalar(proof))


def verify_tight(statements: list[Statement], signature: bytes, repetitions: int) -> None:
    require(8 <= repetitions <= 128, "malformed", "repetitions-range")
    ts, points, proof = split(statements, signature, SLOT_BYTES * repetitions)
    search = Search(ts, repetitions)
    for j in range(repetitions):
        slot = proof[SLOT_BYTES * j : SLOT_BYTES * (j + 1)]
        e = int.from_bytes(slot[:4], "little")
        require(e != 0, "invalid_signature", "slot-not-zero")
        require(search.leading_zeros(j, slot) >= search.zeros, "invalid_signature", "slot-hash")
        total = IDENTITY
        for point in reversed(points):
            total = e * total + point
        ed25519.check_equation(total, ed25519.scalar(slot[4:]))
