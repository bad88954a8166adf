"""Honest keys, committees and signatures, made by the binary."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ..binary import Sigfold
from ..verifier.documents import Json
from .craft import seed

MESSAGE = b"block 912"
OTHER_MESSAGE = b"block 913"


class Product(Sigfold):
    def __init__(self, program: Path, scratch: Path) -> None:
        super().__init__(program, scratch)
        lock = self.path()
        subprocess.run(["age-keygen", "-o", lock], check=True, capture_output=True)
        self.flags = ("--age-identity", lock, "--allow-insecure")
        self.made: dict[str, Json] = {}

    def lines(self, *arguments: str) -> list[Json]:
        done = self.run(*self.flags, *arguments)
        if done.returncode != 0:
            raise RuntimeError(f"sigfold {' '.join(arguments)}: {done.stderr}")
        return [json.loads(line) for line in done.stdout.splitlines()]

    def make(self, *arguments: str) -> Json:
        (document,) = self.lines(*arguments)
        return document

    def keys(self, key_type: str, count: int) -> list[Json]:
        """Stored keys whose secrets follow from their names, so that `craft` can sign too."""
        names = [f"{key_type}-{i}" for i in range(count)]
        for name in names:
            if name not in self.made:
                secret = self.text_file([seed(name).hex()])
                flags = "--format", "hex", "--type", key_type
                self.made[name] = self.make("key", "import", name, secret, *flags)
        return [self.made[name] for name in names]

    def committee(self, scheme: str, keys: Sequence[Json], *flags: str) -> Json:
        return self.make("committee", "create", "--scheme", scheme, *flags, self.file(*keys))

    def weighted(self, scheme: str, keys: Sequence[Json]) -> Json:
        """Weights 1, 2, 3, … in member order. The first and the last just reach the quorum."""
        ordered = sorted(key["public_key"] for key in keys)
        rows = (f"{key},{weight}" for weight, key in enumerate(ordered, 1))
        weights = self.text_file(["public_key,weight", *rows])
        flags = "--weights", weights, "--quorum", str(len(keys) + 1)
        return self.committee(scheme, keys, *flags, "--epoch", "7", "--context", "vectors")

    def subject(self, committee: Json, message: bytes) -> tuple[str, ...]:
        return "--committee", self.file(committee), "--message-hex", message.hex()

    def partials(self, committee: Json, message: bytes = MESSAGE) -> list[Json]:
        """Every member's partial, in member order."""
        signed = self.lines("sign", "--all", *self.subject(committee, message))
        by_name = {partial["signer"]: partial for partial in signed}
        return [by_name[member["name"]] for member in committee["members"]]

    def certificate(self, committee: Json, places: Sequence[int], message: bytes = MESSAGE) -> Json:
        partials = self.partials(committee, message)
        flags = [] if "threshold" in committee else ["--allow-below-quorum"]
        chosen = self.file(*(partials[place] for place in places))
        return self.make("combine", *self.subject(committee, message), *flags, chosen)
