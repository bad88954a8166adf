"""Cases that the certificates and partials of several schemes share."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..verifier.bls import ORDER, PLACEMENTS
from ..verifier.documents import Json
from ..verifier.hashes import sha256
from .craft import edit, flip, outside_subgroup, reseal
from .product import MESSAGE, OTHER_MESSAGE, Product
from .recording import draft


@dataclass(frozen=True)
class Signed:
    """A valid certificate or partial on `MESSAGE`, from which cases are made by editing it."""

    committee: Json
    document: Json

    def case(self, name: str, rule: str | None, message: bytes = MESSAGE, **changes: Any) -> Json:
        check = self.document["type"].removeprefix("sigfold/")
        profile = self.committee.get("profile")
        inputs = {"committee": self.committee, "document": edit(self.document, **changes)}
        flags = {} if profile in (None, "standard") else {"allow_insecure": True}
        title = f"{profile or self.committee['key_type']} {check}: {name}"
        return draft(title, rule, check, message=message, **inputs, **flags)

    def moved(self, committee: Json) -> "Signed":
        """The same signature, relabelled for another committee."""
        return Signed(committee, self.document | {"committee": committee["id"]})

    def next_epoch(self) -> "Signed":
        return self.moved(reseal(self.committee, epoch=self.committee["epoch"] + 1))

    def on_other_message(self, rule: str) -> Json:
        label = sha256(OTHER_MESSAGE).hex()
        return self.case(
            "relabelled for another message", rule, OTHER_MESSAGE, message_sha256=label
        )

    def label_cases(self) -> Iterator[Json]:
        other_id, other_message = flip(self.committee["id"]), sha256(OTHER_MESSAGE).hex()
        yield self.case("names another committee", "label-committee", committee=other_id)
        yield self.case("names another message", "label-message", message_sha256=other_message)
        if "scheme" in self.document:
            other = "pop-zk" if self.document["scheme"] == "pop" else "pop"
            yield self.case("names another scheme", "label-scheme", scheme=other)
        else:
            yield self.case("names no member", "signer-is-member", signer="nobody")

    def bitmap_cases(self) -> Iterator[Json]:
        bitmap = bytes.fromhex(self.document["bitmap"])
        stray = int.from_bytes(bitmap, "little") | 1 << len(self.committee["members"])
        stray_hex = stray.to_bytes(len(bitmap), "little").hex()
        yield self.case("no bitmap", "bitmap-presence", bitmap=None)
        yield self.case("no bit set", "bitmap-not-empty", bitmap="00" * len(bitmap))
        yield self.case("a bitmap with a byte more", "bitmap-length", bitmap=bitmap.hex() + "00")
        yield self.case("a bit past the last member", "bitmap-stray-bit", bitmap=stray_hex)

    def outside_subgroup(self) -> Json:
        placement = PLACEMENTS[self.committee["key_type"]]
        point = placement.signature(bytes.fromhex(self.document["signature"]))
        stray = outside_subgroup(placement.signatures, point).hex()
        return self.case("outside the subgroup", "point-in-subgroup", signature=stray)

    def proof_cases(self) -> Iterator[Json]:
        proof = self.document.get("proof")
        if proof is None:
            yield self.case("a proof where none belongs", "proof-presence", proof="01" * 64)
            return
        yield self.case("no proof", "proof-presence", proof=None)
        yield self.case("a proof with a byte more", "proof-length", proof=proof + "00")
        for i, start in enumerate(range(0, len(proof), 64)):
            value = int(proof[start : start + 64], 16)
            for name, rule, step in ("1", "proof-challenge", 1), ("r", "scalar-range", ORDER):
                edited = f"{proof[:start]}{value + step:064x}{proof[start + 64 :]}"
                yield self.case(f"scalar {i} of the proof plus {name}", rule, proof=edited)


def partial_cases(product: Product, committee: Json, equation: str) -> Iterator[Json]:
    """`equation` is the rule that a wrong signature breaks."""
    partials = product.partials(committee)
    first = Signed(committee, partials[0])
    yield first.case("first member", None)
    yield Signed(committee, partials[-1]).case("last member", None)
    yield first.case("in another member's name", equation, signer=partials[1]["signer"])
    yield first.case(
        "with another member's signature", equation, signature=partials[1]["signature"]
    )
    yield first.on_other_message(equation)
    yield from first.proof_cases()
    if committee["key_type"] == "bls-min-sig":
        yield first.outside_subgroup()
        return
    yield from first.label_cases()
    yield first.case("given as a certificate", "not-a-partial") | {"check": "certificate"}
    if committee["scheme"] != "smskr":
        rule = None if committee["scheme"] == "threshold" else equation
        yield first.next_epoch().case("relabelled for the next epoch", rule)


def weighted_cases(product: Product, committee: Json, equation: str) -> Iterator[Json]:
    """Certificates of a committee from `Product.weighted`."""
    size = len(committee["members"])
    least = Signed(committee, product.certificate(committee, [0, size - 1]))
    everyone = Signed(committee, product.certificate(committee, range(size)))
    short = Signed(committee, product.certificate(committee, [0, size - 2]))
    yield draft(f"{committee['key_type']} committee", None, "committee", committee=committee)
    yield least.case("exactly the quorum", None)
    yield everyone.case("everyone", None)
    yield short.case("rightly signed, and 1 below the quorum", "quorum")
    yield short.case(
        "lists a heavier member than signed", equation, bitmap=least.document["bitmap"]
    )
    yield least.on_other_message(equation)
    if committee["scheme"] != "smskr":
        yield least.next_epoch().case("relabelled for the next epoch", equation)
    if committee["key_type"] != "ed25519":
        yield least.outside_subgroup()
    if committee["key_type"] != "bls-min-sig":
        yield from least.label_cases()
        yield from least.bitmap_cases()
