"""Turning drafts of cases into a vector file."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from ..binary import Sigfold
from ..cases import judge
from ..verifier.documents import Json


def draft(name: str, broken_rule: str | None, check: str, **inputs: Any) -> Json:
    """A case that is meant to be valid, or to break the one rule that is named."""
    if "message" in inputs:
        inputs["message_hex"] = inputs.pop("message").hex()
    return {"name": name, "check": check, **inputs, "expected": {"rule": broken_rule}}


def record(sigfold: Sigfold, case: Json) -> str | None:
    """Fills in the binary's outcome, and says so if the draft or the verifier disputes it."""
    rule = case["expected"]["rule"]
    case["expected"] = sigfold.judge(case, "--no-cache") | ({"rule": rule} if rule else {})
    second = judge(case)
    if second == case["expected"]:
        return None
    return f"{case['name']}: sigfold gave {case['expected']}, and the verifier {second}"


def map_documents(value: Any, change: Callable[[Json], Json]) -> Any:
    if isinstance(value, list):
        return [map_documents(item, change) for item in value]
    if not isinstance(value, dict):
        return value
    if "type" in value:
        return change(value)
    return {name: map_documents(item, change) for name, item in value.items()}


def render(cases: list[Json]) -> str:
    """One case a line. A document that several cases use is written once."""
    uses: Counter[str] = Counter()
    names: dict[str, str] = {}

    def tally(document: Json) -> Json:
        uses[line(document)] += 1
        return document

    def share(document: Json) -> Json:
        if uses[line(document)] == 1:
            return document
        kind = document["type"].removeprefix("sigfold/")
        return {"shared": names.setdefault(line(document), f"{kind}-{len(names) + 1}")}

    map_documents(cases, tally)
    body = ",\n".join(map(line, map_documents(cases, share)))
    shared = ",\n".join(f'"{name}":{text}' for text, name in names.items())
    return f'{{"shared":{{\n{shared}\n}},"cases":[\n{body}\n]}}\n'


def line(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))
