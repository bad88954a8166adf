"""Z_q[x]/(x^n + 1), its packing and its samplers: docs/lattice.md, "Building blocks"."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice

from .hashes import digest
from .rules import require

Polynomial = list[int]

CHALLENGE_WEIGHT = 32
WORD = 0xFFFFFFFF
COLUMNS = [(i, 4 + i, 8 + i, 12 + i) for i in range(4)]
DIAGONALS = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]


def stream(seed: bytes) -> Iterator[int]:
    """The 32-bit words of ChaCha20 (RFC 8439) with a zero nonce."""
    for counter in count():
        start = [*struct.unpack("<12I", b"expand 32-byte k" + seed), counter, 0, 0, 0]
        state = start.copy()
        for a, b, c, d in (COLUMNS + DIAGONALS) * 10:
            for x, y, z, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                state[x] = (state[x] + state[y]) & WORD
                mixed = state[z] ^ state[x]
                state[z] = (mixed << turn | mixed >> (32 - turn)) & WORD
        yield from ((first + last) & WORD for first, last in zip(start, state))


def pack(values: list[int], most: int) -> bytes:
    width = most.bit_length()
    bits = "".join(f"{value:0{width}b}" for value in reversed(values))
    return int(bits, 2).to_bytes(len(bits) // 8, "little")


def unpack(data: bytes, width: int) -> list[int]:
    bits = f"{int.from_bytes(data, 'little'):0{8 * len(data)}b}"
    return [int(bits[end - width : end], 2) for end in range(len(bits), 0, -width)]


def unpack_checked(data: bytes, length: int, most: int, reason: str) -> list[int]:
    require(8 * len(data) == length * most.bit_length(), reason, "packed-length")
    values = unpack(data, most.bit_length())
    require(max(values) <= most, reason, "packed-range")
    return values


@dataclass(frozen=True)
class Ring:
    profile: str
    n: int
    q: int

    @cached_property
    def a(self) -> Polynomial:
        words = stream(digest("lattice/generator", self.profile))
        limit = 1 << (self.q - 1).bit_length()
        values = ((low | high << 32) % limit for low, high in zip(words, words))
        return list(islice((value for value in values if value < self.q), self.n))

    def challenge(self, seed: bytes, weight: int = CHALLENGE_WEIGHT) -> Polynomial:
        signs: dict[int, int] = {}
        words = stream(seed)
        while len(signs) < weight:
            k = next(words)
            signs.setdefault(k // 2 % self.n, -1 if k % 2 else 1)
        return [signs.get(i, 0) for i in range(self.n)]

    def sum(self, *terms: Polynomial) -> Polynomial:
        return [sum(column) % self.q for column in zip(*terms, strict=True)]

    def product(self, f: Polynomial, g: Polynomial) -> Polynomial:
        """One integer product, with the coefficients spaced so far apart that none carries."""
        most = self.n * self.q**2
        left, right = (int.from_bytes(pack(self.sum(p), most), "little") for p in (f, g))
        width = most.bit_length()
        full = unpack((left * right).to_bytes(2 * self.n * width // 8, "little"), width)
        return [(low - high) % self.q for low, high in zip(full, full[self.n :])]

    def encode(self, element: Polynomial) -> bytes:
        return pack(element, self.q - 1)

    def key(self, data: bytes) -> Polynomial:
        element = unpack_checked(data, self.n, self.q - 1, "invalid_key")
        require(any(element), "invalid_key", "key-not-zero")
        return element
