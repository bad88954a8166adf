"""What every committee shares: docs/encodings.md, "Committee id" and "Bitmap"."""

from dataclasses import dataclass

from .documents import Json, expect, number, optional_hex, optional_number, unhex
from .hashes import Field, digest, payload
from .rules import require

BLS_MULTISIG = ("pop", "pop-zk", "smskr", "rsmsp", "rsmsp-zk")
THRESHOLD = ("adaptive", "threshold", "threshold-zk")
LATTICE = ("elms", "plms")
COMPACT = ("elms-compact", "plms-compact")
KEY_TYPES = {
    **dict.fromkeys(BLS_MULTISIG + THRESHOLD, ("bls", "bls-min-sig")),
    **dict.fromkeys(LATTICE + COMPACT, ("lattice",)),
    "ed25519": ("ed25519",),
}


@dataclass(frozen=True)
class Member:
    name: str
    key: bytes
    weight: int
    proof: bytes | None
    randomized_key: bytes | None
    index: int | None
    fingerprint: bytes | None

    @staticmethod
    def parse(fields: Json) -> "Member":
        fingerprint = None
        if identity := fields.get("identity"):
            parts = unhex(identity["public_key"]), unhex(identity["recipient_sha256"])
            fingerprint = digest("identity/fingerprint", *parts)
        return Member(
            fields["name"],
            unhex(fields["public_key"]),
            number(fields["weight"], 128),
            optional_hex(fields, "proof_of_possession"),
            optional_hex(fields, "randomized_public_key"),
            optional_number(fields, "index"),
            fingerprint,
        )


@dataclass(frozen=True)
class Committee:
    id: bytes
    scheme: str
    key_type: str
    profile: str | None
    epoch: int
    context: str
    quorum: int
    threshold: int | None
    group_key: bytes | None
    members: tuple[Member, ...]

    @staticmethod
    def parse(document: Json) -> "Committee":
        fields = "id", "scheme", "key_type", "epoch", "context", "quorum", "members"
        expect(document, "committee", *fields)
        require(document["scheme"] in KEY_TYPES, "malformed", "scheme-known")
        return Committee(
            unhex(document["id"]),
            document["scheme"],
            document["key_type"],
            document.get("profile"),
            number(document["epoch"]),
            document["context"],
            number(document["quorum"], 128),
            optional_number(document, "threshold"),
            optional_hex(document, "group_public_key"),
            tuple(Member.parse(member) for member in document["members"]),
        )

    def computed_id(self) -> bytes:
        fields: list[Field] = [self.scheme, self.key_type, self.profile or "", self.epoch]
        fields += [self.context, self.quorum.to_bytes(16, "big"), self.threshold or 0]
        fields += [self.group_key or b"", len(self.members)]
        for member in self.members:
            fields += [member.name, member.key, member.weight.to_bytes(16, "big")]
            fields += [member.proof or b"", member.randomized_key or b""]
            fields += [member.index or 0, member.fingerprint or b""]
        return digest("committee/id", *fields)

    def check_shape(self) -> None:
        """Every rule that needs no arithmetic on keys."""

        def rule(holds: bool, name: str) -> None:
            require(holds, "invalid_committee", name)

        def field(value: object, name: str, *, allowed: bool, needed: bool = True) -> None:
            rule(not (allowed and needed) if value is None else allowed and bool(value), name)

        rule(self.id == self.computed_id(), "id")
        rule(bool(self.members), "members-present")
        require(self.key_type in KEY_TYPES[self.scheme], "wrong_key_type", "key-type")
        shared, summed = self.scheme in THRESHOLD, self.scheme in BLS_MULTISIG
        field(self.profile, "field-profile", allowed=self.scheme in LATTICE + COMPACT)
        field(self.threshold, "field-threshold", allowed=shared)
        field(self.group_key, "field-group-key", allowed=shared)
        for member in self.members:
            field(member.randomized_key, "field-randomized-key", allowed=self.scheme == "smskr")
            field(member.index, "field-index", allowed=shared)
            field(member.proof, "field-proof", allowed=summed, needed=False)
            field(member.fingerprint, "field-identity", allowed=shared, needed=False)

        places = [(m.index or 0, b"" if shared else m.key) for m in self.members]
        require(len(set(places)) == len(places), "repeated_member", "members-distinct")
        rule(places == sorted(places), "members-ascend")
        names = {member.name for member in self.members}
        require(len(names) == len(self.members), "repeated_member", "names-distinct")
        require("" not in names, "malformed", "name-not-empty")
        require(all(len(name.encode()) <= 256 for name in names), "over_limit", "name-length")
        require(len(self.context.encode()) <= 4096, "over_limit", "context-length")
        total = sum(member.weight for member in self.members)
        require(total < 1 << 128, "over_limit", "total-weight")
        rule(1 <= self.quorum <= total, "quorum-range")
        if shared:
            rule(all(member.weight == 1 for member in self.members), "share-weight")
            rule(self.quorum == self.threshold, "quorum-is-threshold")
        if self.scheme in LATTICE:
            rule(self.quorum == total, "quorum-is-total")

    def payload(self, message: bytes) -> bytes:
        return payload(self.id, message)

    def signers(self, bitmap: bytes) -> list[Member]:
        count = len(self.members)
        require(len(bitmap) == (count + 7) // 8, "invalid_bitmap", "bitmap-length")
        bits = int.from_bytes(bitmap, "little")
        require(bits != 0, "invalid_bitmap", "bitmap-not-empty")
        require(bits >> count == 0, "invalid_bitmap", "bitmap-stray-bit")
        return [member for i, member in enumerate(self.members) if bits >> i & 1]

    def check_quorum(self, signers: list[Member]) -> None:
        require(sum(member.weight for member in signers) >= self.quorum, "below_quorum", "quorum")
