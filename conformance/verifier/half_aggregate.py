"""Half-aggregates, plain and tight: docs/half-aggregation.md, "Encodings"."""

from dataclasses import dataclass
from itertools import count

from . import ed25519
from .ed25519 import IDENTITY, ORDER, Point
from .hashes import digest
from .rules import require

Statement = tuple[bytes, bytes]
"""A public key and a message."""

SOLUTION_BYTES = 36


def transcripts(statements: list[Statement], rs: list[bytes]) -> list[bytes]:
    return [
        r + key + ed25519.challenge(r, key, message).to_bytes(32, "little")
        for r, (key, message) in zip(rs, statements)
    ]


def coefficients(ts: list[bytes], bits: int) -> list[int]:
    d = digest("ed25519/half-aggregate", bits, len(ts), *ts)
    hashes = (digest("ed25519/weight", d, i) for i in range(len(ts)))
    return [int.from_bytes(weight[: bits // 8], "little") % ORDER for weight in hashes]


def zero_bits(n: int, repetitions: int) -> int:
    return next(z for z in count() if 1 << z * repetitions >= n**repetitions << 128)


def group_digest(ts: list[bytes], repetitions: int, size: int, place: int, zeros: int) -> bytes:
    statements = digest("ed25519/statements", len(ts), *ts)
    return digest("ed25519/group", repetitions, zeros, len(ts), size, place, statements)


@dataclass(frozen=True)
class Search:
    """The proof of work that each solution in one tight proof must show."""

    zeros: int
    digest: bytes

    @classmethod
    def without_groups(cls, ts: list[bytes], repetitions: int) -> "Search":
        zeros = zero_bits(len(ts), repetitions)
        return cls(zeros, digest("ed25519/tight", repetitions, zeros, len(ts), *ts))

    def leading_zeros(self, j: int, solution: bytes) -> int:
        u = digest("ed25519/slot", self.digest, bytes([j]) + solution)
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


def check_solutions(search: Search, points: list[Point], proof: bytes) -> None:
    for j, start in enumerate(range(0, len(proof), SOLUTION_BYTES)):
        solution = proof[start : start + SOLUTION_BYTES]
        e = int.from_bytes(solution[:4], "little")
        require(e != 0, "invalid_signature", "slot-not-zero")
        require(search.leading_zeros(j, solution) >= search.zeros, "invalid_signature", "slot-hash")
        total = IDENTITY
        for point in reversed(points):
            total = e * total + point
        ed25519.check_equation(total, ed25519.scalar(solution[4:]))


def verify_tight(statements: list[Statement], signature: bytes, repetitions: int) -> None:
    require(8 <= repetitions <= 128, "malformed", "repetitions-range")
    ts, points, proof = split(statements, signature, SOLUTION_BYTES * repetitions)
    check_solutions(Search.without_groups(ts, repetitions), points, proof)


def verify_grouped(
    statements: list[Statement], signature: bytes, repetitions: int, size: int
) -> None:
    require(8 <= repetitions <= 128, "malformed", "repetitions-range")
    require(1 <= size <= 16384, "malformed", "group-range")
    starts, length = range(0, len(statements), size), SOLUTION_BYTES * repetitions
    ts, points, proofs = split(statements, signature, length * len(starts))
    for place, start in enumerate(starts):
        group = points[start : start + size]
        zeros = zero_bits(len(group), repetitions)
        search = Search(zeros, group_digest(ts, repetitions, size, place, zeros))
        check_solutions(search, group, proofs[length * place : length * (place + 1)])
