"""The five BLS multi-signature schemes."""

from collections.abc import Iterator

from ..verifier.bls import PLACEMENTS
from ..verifier.committee import Committee
from ..verifier.documents import Json
from ..verifier.hashes import sha256
from ..verifier.multisig import MAX_UNPROVEN, smskr_coefficients
from . import committees
from .craft import bls_member, edit, reseal, secret, with_member, with_roster
from .product import MESSAGE, Product
from .signed import Signed, partial_cases, weighted_cases


def signed_with(committee: Json, bitmap: str, sk: int) -> Signed:
    """A certificate whose signature is sk · H(payload)."""
    payload = Committee.parse(committee).payload(MESSAGE)
    signature = sk * PLACEMENTS[committee["key_type"]].hash(payload)
    labels = {"committee": committee["id"], "scheme": committee["scheme"], "bitmap": bitmap}
    labels |= {"message_sha256": sha256(MESSAGE).hex(), "signature": signature.hex()}
    return Signed(committee, {"type": "sigfold/certificate", "version": 1, **labels})


def randomized(committee: Json) -> Json:
    placement = PLACEMENTS[committee["key_type"]]
    members = [
        edit(m, randomized_public_key=(a * placement.key(bytes.fromhex(m["public_key"]))).hex())
        for m, a in zip(committee["members"], smskr_coefficients(Committee.parse(committee)))
    ]
    return reseal(committee, members=members)


def possession_cases(pair: Json) -> Iterator[Json]:
    key_type, scheme = pair["key_type"], pair["scheme"]
    stolen = with_member(pair, 0, proof_of_possession=pair["members"][1]["proof_of_possession"])
    yield committees.case(f"{key_type} committee: another's proof", "possession", stolen)
    rule = "proofs-from-everyone" if scheme.startswith("pop") else None
    missing = with_member(pair, 0, proof_of_possession=None)
    yield committees.case(f"{key_type} committee: one proof missing", rule, missing)


def rogue_key_case(pair: Json) -> Json:
    """Two keys whose plain sum has a logarithm that one party knows."""
    key_type, proven = pair["key_type"], pair["scheme"].startswith("pop")
    total = 0 if proven else secret("rogue")
    secrets = {"first": secret("first"), "second": total - secret("first")}
    members = [bls_member(key_type, name, sk, proven=proven) for name, sk in secrets.items()]
    committee = with_roster(pair, members)
    signed = signed_with(
        randomized(committee) if pair["scheme"] == "smskr" else committee, "03", total
    )
    if proven:
        return signed.case("keys that cancel", "keys-do-not-cancel")
    return signed.case("a rogue key, signed as a plain sum", "pairing")


def epoch_cases(product: Product, keys: list[Json]) -> Iterator[Json]:
    old = product.committee("smskr", committees.bare(keys), "--epoch", "1")
    new = product.make("randomize", "--committee", product.file(old), "--epoch", "2")
    before, after = (Signed(c, product.certificate(c, [0, 1])) for c in (old, new))
    yield before.case("no proofs, epoch 1", None)
    yield after.case("no proofs, epoch 2", None)
    yield Signed(new, before.document).case("of the last epoch", "label-committee")
    yield before.moved(new).case("relabelled for the next epoch", "pairing")

    first, second = (member["randomized_public_key"] for member in old["members"])
    swapped = with_member(old, 0, randomized_public_key=second)
    spoiled = {
        "the last epoch's keys": reseal(old, epoch=2),
        "another context's keys": reseal(old, context="elsewhere"),
        "randomized keys swapped": with_member(swapped, 1, randomized_public_key=first),
    }
    prefix = f"{old['key_type']} committee"
    for name, committee in spoiled.items():
        yield committees.case(f"{prefix}: {name}", "randomized-key", committee)
    missing = with_member(old, 0, randomized_public_key=None)
    yield committees.case(f"{prefix}: a randomized key missing", "field-randomized-key", missing)


def size_cases(pair: Json) -> Iterator[Json]:
    for size, rule in (MAX_UNPROVEN, None), (MAX_UNPROVEN + 1, "proofs-from-everyone"):
        members = [bls_member("bls", str(i), secret(str(i))) for i in range(size)]
        committee = randomized(with_roster(pair, members))
        yield committees.case(f"bls committee: {size} members without proofs", rule, committee)


def cases(scheme: str, product: Product) -> Iterator[Json]:
    # Nine members need a second byte of bitmap.
    for key_type, size in ("bls", 9), ("bls-min-sig", 3):
        keys = product.keys(key_type, size)
        roster = committees.bare(keys) if scheme.startswith("rsmsp") else keys
        committee, pair = product.weighted(scheme, roster), product.committee(scheme, keys[:2])
        yield from weighted_cases(product, committee, "pairing")
        equation = "proof-challenge" if scheme.endswith("-zk") else "pairing"
        yield from partial_cases(product, pair, equation)
        yield from possession_cases(pair)
        yield rogue_key_case(pair)
        if scheme == "smskr":
            yield from epoch_cases(product, keys[:2])
        if (scheme, key_type) == ("smskr", "bls"):
            yield from size_cases(pair)
