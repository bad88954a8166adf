"""The plms and elms multi-signatures: docs/lattice.md, "Verifying plms and elms"."""

from dataclasses import dataclass

from .committee import Committee
from .hashes import digest
from .ring import Polynomial, Ring, unpack_checked
from .rules import require

LARGEST_SHIFT = {"plms": 32, "elms": 1024}
PAPER_MASKS = 10


@dataclass(frozen=True)
class Profile:
    ring: Ring
    most_signers: int
    paper_mask_bound: int | None = None

    def admit(self, scheme: str, signers: int) -> None:
        require(1 <= signers <= self.most_signers, "over_limit", "most-signers")
        supported = scheme == "plms" or self.paper_mask_bound is None
        require(supported, "unsupported_scheme", "profile-has-scheme")

    def bound(self, scheme: str, signers: int) -> int:
        shift = LARGEST_SHIFT[scheme]
        if self.paper_mask_bound is None:
            return signers * (2 * self.ring.n * shift * signers - shift)
        return signers * (PAPER_MASKS * self.paper_mask_bound - shift)


PROFILES = {
    profile.ring.profile: profile
    for profile in (
        Profile(Ring("standard", 2048, 4398046486529), 20),
        Profile(Ring("paper-1", 512, 134136833), 5, 6554),
        Profile(Ring("paper-2", 512, 258001921), 10, 13104),
        Profile(Ring("paper-3", 1024, 258001921), 5, 13104),
        Profile(Ring("paper-4", 1024, 536856577), 10, 26206),
    )
}


@dataclass(frozen=True)
class VerifyingKey:
    """The specification's K_i, D and b."""

    ring: Ring
    keys: list[Polynomial]
    digest: bytes
    bound: int

    def seed(self, payload: bytes, r: Polynomial, i: int) -> bytes:
        return digest("lattice/challenge", self.digest, payload, self.ring.encode(r), i)

    def verify(self, payload: bytes, signature: bytes) -> None:
        ring, end = self.ring, 32 * len(self.keys)
        pair = unpack_checked(signature[end:], 2 * ring.n, 2 * self.bound, "invalid_signature")
        pair = [value - self.bound for value in pair]
        seeds = [signature[start : start + 32] for start in range(0, end, 32)]
        shifts = (
            ring.product([-c for c in ring.challenge(seed)], key)
            for seed, key in zip(seeds, self.keys)
        )
        r = ring.sum(ring.product(ring.a, pair[: ring.n]), pair[ring.n :], *shifts)
        for i, seed in enumerate(seeds):
            require(seed == self.seed(payload, r, i), "invalid_signature", "challenge")


def profile_named(name: str | None) -> Profile:
    require(name in PROFILES, "malformed", "profile-known")
    return PROFILES[name or ""]


def elms_key(name: str, committee_id: bytes, signers: int, key: bytes) -> VerifyingKey:
    profile = profile_named(name)
    profile.admit("elms", signers)
    d = digest("lattice/aggregate-key", name, committee_id, signers, key)
    return VerifyingKey(profile.ring, [profile.ring.key(key)], d, profile.bound("elms", signers))


def group_digest(committee: Committee) -> bytes:
    keys = [member.key for member in committee.members]
    profile = committee.profile or ""
    return digest("lattice/group", profile, committee.scheme, committee.id, len(keys), *keys)


def key_weight(ring: Ring, group: bytes, i: int) -> Polynomial:
    return ring.challenge(digest("lattice/key-weight", group, i))


def verifying_key(committee: Committee) -> VerifyingKey:
    profile, signers = profile_named(committee.profile), len(committee.members)
    profile.admit(committee.scheme, signers)
    ring, group = profile.ring, group_digest(committee)
    keys = [ring.key(member.key) for member in committee.members]
    if committee.scheme == "plms":
        return VerifyingKey(ring, keys, group, profile.bound("plms", signers))
    total = ring.sum(*(ring.product(key_weight(ring, group, i), t) for i, t in enumerate(keys)))
    return elms_key(ring.profile, committee.id, signers, ring.encode(total))
