"""The compact lattice schemes: honest runs, and signatures made to lie on each edge of a check."""

from collections.abc import Iterator
from random import Random
from typing import Any

from ..verifier.committee import Committee
from ..verifier.documents import Json
from ..verifier.lattice_compact import RING, verifying_key
from ..verifier.ring import Polynomial, pack
from . import committees
from .craft import edit, flip, reseal, with_key, with_roster
from .lattice import sign_in_rounds
from .product import MESSAGE, Product
from .recording import draft
from .signed import Signed


def honest(product: Product, scheme: str) -> Signed:
    """The first and the last of three members sign. Their weights, 1 and 3, are just the quorum."""
    keys = product.lines("keygen", scheme, "--type", "lattice", "--count", "3")
    committee = product.weighted(scheme, keys)
    return sign_in_rounds(product, committee, names_at(committee, 0, 2))


def names_at(committee: Json, *places: int) -> list[str]:
    return [committee["members"][place]["name"] for place in places]


def constant_keys(model: Json, size: int, quorum: int) -> Json:
    """A committee of the keys t = 1, 2, 3 and so on, whose secrets are (0, t)."""
    keys = (RING.encode([t + 1] + [0] * (RING.n - 1)) for t in range(size))
    members = [
        {"name": f"constant-{i}", "public_key": key.hex(), "weight": "1"}
        for i, key in enumerate(keys)
    ]
    return with_roster(model, members, quorum=str(quorum))


def steer(w: Polynomial, target: int) -> Polynomial:
    """Changes w a little, so that a·w begins with `target`.

    That coefficient is a sum of multiples of a's. Neighbours among those differ by far less than q,
    neighbours among the differences by less again, and so on down to 1. Each level gives one digit.
    """
    w, missing = w.copy(), (target - RING.product(RING.a, w)[0]) % RING.q
    level = [(-RING.a[RING.n - i] % RING.q, {i: 1}) for i in range(1, RING.n)]
    while missing:
        level = sorted((term for term in level if term[0]), key=lambda term: term[0])
        digit, missing = divmod(missing, level[0][0])
        for i, sign in level[0][1].items():
            w[i] += digit * sign
        level = [
            (high - low, of_high | {i: -sign for i, sign in of_low.items()})
            for (low, of_low), (high, of_high) in zip(level[::2], level[1::2])
        ]
    return w


class Crafted:
    """Signatures under constant keys. With s = 0 no challenge shifts w, so it can be anything."""

    def __init__(self, model: Signed, quorum: int = 1) -> None:
        """The first of two members signs."""
        document = constant_keys(model.committee, 2, quorum)
        self.signed, self.bitmap = model.moved(document), "01"
        self.key = verifying_key(Committee.parse(document), bytes.fromhex(self.bitmap))
        self.payload = Committee.parse(document).payload(MESSAGE)
        self.random = Random(0)

    def random_w(self) -> Polynomial:
        return self.random.choices(range(-self.key.bound // 2, self.key.bound // 2), k=RING.n)

    def sign(self, w: Polynomial, first: int | None = None, flip_hint: bool = False) -> str | None:
        """With `first`, r begins with that value. Nothing if a challenge would disturb r′ there."""
        key, r = self.key, RING.product(RING.a, w)
        buckets = [key.bucket(value) for value in (r[0] if first is None else first, *r[1:])]
        seeds = key.seeds(self.payload, buckets)
        if first is not None and key.shift(seeds)[0] != 0:
            return None
        hints = [(buckets[0] + flip_hint) % 2, *(bucket % 2 for bucket in buckets[1:])]
        raised = pack([value + key.bound for value in w], 2 * key.bound)
        return (b"".join(seeds) + raised + pack(hints, 1)).hex()

    def case(self, name: str, rule: str | None, signature: str | None) -> Json:
        return self.signed.case(name, rule, signature=signature, bitmap=self.bitmap)

    def placed(self, name: str, rule: str | None, r: int, x: int, flip_hint: bool = False) -> Json:
        """A case in which r and x begin with these values."""
        signature = None
        while signature is None:
            signature = self.sign(steer(self.random_w(), r - x), r, flip_hint)
        return self.case(name, rule, signature)

    def start_of(self, bucket: int) -> int:
        return -(-bucket * RING.q // self.key.buckets)


def edge_cases(crafted: Crafted, place: str, bucket: int) -> Iterator[Json]:
    """r begins with the values on both sides of the start of this bucket. x takes r′ as far over
    that line as it may, and then 1 further, where the hint names another bucket or none."""
    b, start = crafted.key.bound, crafted.start_of(bucket)
    for side, r, x in ("first value after", start, b), ("last value before", start - 1, -b):
        name = f"the {side} {place}"
        yield crafted.placed(f"{name}, with x at the bound", None, r, x)
        past = x + x // b
        ends = {crafted.key.bucket(r - past + step) for step in (-b, b)}
        rule = "hint-names-bucket" if len(ends) == 1 else "challenge"
        yield crafted.placed(f"{name}, with x 1 past the bound", rule, r, past)


def crafted_cases(model: Signed) -> Iterator[Json]:
    crafted = Crafted(model)
    b = crafted.key.bound
    for name, rule, top in ("at the bound", None, b), ("1 past the bound", "packed-range", b + 1):
        w = [top, -b, *crafted.random_w()[2:]]
        yield crafted.case(f"a coefficient of w {name}", rule, crafted.sign(w))
    yield from edge_cases(crafted, "an edge between buckets", crafted.key.buckets // 3)
    yield from edge_cases(crafted, "the wrap", 0)
    middle = crafted.start_of(7) + b
    yield crafted.placed("only one bucket in reach", None, middle, 0)
    name = "only one bucket in reach, and its hint flipped"
    yield crafted.placed(name, "hint-names-bucket", middle, 0, flip_hint=True)
    short = Crafted(model, quorum=2)
    signature = short.sign(short.random_w())
    yield short.case("rightly signed, and 1 below the quorum", "quorum", signature)


def honest_cases(signed: Signed) -> Iterator[Json]:
    signature = signed.document["signature"]
    yield committees.case("three weighted members", None, signed.committee)
    yield signed.case("two of three members, exactly the quorum", None)
    yield signed.case("a flipped hint", "challenge", signature=flip(signature))
    yield signed.case("a byte more", "packed-length", signature=signature + "00")
    yield signed.case("another set of as many signers", "challenge", bitmap="06")
    yield signed.case("a signer added to the bitmap", "packed-length", bitmap="07")
    yield signed.on_other_message("challenge")
    yield signed.next_epoch().case("relabelled for the next epoch", "challenge")


def plms_cases(product: Product) -> Iterator[Json]:
    signed = honest(product, "plms-compact")
    yield from honest_cases(signed)
    yield from crafted_cases(signed)
    signature = signed.document["signature"]
    swapped = signature[64:128] + signature[:64] + signature[128:]
    yield signed.case("seeds swapped", "challenge", signature=swapped)
    yield from signed.bitmap_cases()
    single = constant_keys(signed.committee, 1, 1)
    yield committees.case("a key of zero", "key-not-zero", with_key(single, bytes(10752)))
    weak = with_key(reseal(single, profile="paper-1"), b"\x01" + bytes(1727))
    yield committees.case("a paper's profile", "profile-has-scheme", weak, allow_insecure=True)
    name, rule = "plms-compact has no aggregate key", "scheme-has-aggregate-key"
    yield draft(name, rule, "aggregate-key", committee=single)


def aggregate_key_cases(product: Product, signed: Signed) -> Iterator[Json]:
    def derived(name: str, rule: str | None, *places: int) -> Json:
        signers = names_at(signed.committee, *places)
        return draft(name, rule, "aggregate-key", committee=signed.committee, signers=signers)

    def case(name: str, rule: str | None, key: Json, **changes: Any) -> Json:
        inputs = {"aggregate_key": key, "document": edit(signed.document, **changes)}
        title = f"by aggregate key: {name}"
        return draft(title, rule, "by-aggregate-key", **inputs, message=MESSAGE)

    yield (own := derived("the aggregate key of two members", None, 0, 2))
    yield (other := derived("the aggregate key of another two", None, 1, 2))
    yield derived("no aggregate key below the quorum", "quorum", 0, 1)
    key, other_key = (product.make(*product.command(it)) for it in (own, other))
    yield case("two of three members", None, key)
    yield case("a certificate with another bitmap", "bitmap-is-keys", key, bitmap="06")
    yield case("both name another set", "challenge", key | {"bitmap": "06"}, bitmap="06")
    yield case("the key of another set", "challenge", other_key, bitmap="06")
    yield case("a count that is not the bitmap's", "key-bitmap", key | {"count": 3})
    yield case("a bitmap and no scheme", "key-bitmap", edit(key, scheme=None))
    yield case("a certificate of elms", "label-scheme", key, scheme="elms")


def elms_cases(product: Product) -> Iterator[Json]:
    signed = honest(product, "elms-compact")
    yield from honest_cases(signed)
    yield from crafted_cases(signed)
    yield from aggregate_key_cases(product, signed)
