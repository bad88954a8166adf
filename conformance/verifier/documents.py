"""Reading the fields of JSON documents: docs/encodings.md, "Documents"."""

import re
from typing import Any

from .rules import require

Json = dict[str, Any]


def expect(document: Json, kind: str, *fields: str) -> None:
    require(document.get("type") == f"sigfold/{kind}", "malformed", "document-type")
    require(document["version"] <= 1, "newer_version", "document-version")
    require(document["version"] >= 1, "malformed", "document-version")
    require(all(field in document for field in fields), "malformed", "field-missing")


def unhex(text: str) -> bytes:
    digits = text.removeprefix("0x")
    require(re.fullmatch("([0-9a-fA-F]{2})*", digits) is not None, "malformed", "hex")
    return bytes.fromhex(digits)


def optional_hex(document: Json, field: str) -> bytes | None:
    return None if document.get(field) is None else unhex(document[field])


def number(value: int | str, bits: int = 64) -> int:
    require(re.fullmatch("[0-9]+", str(value)) is not None, "malformed", "number-digits")
    require(int(value) < 1 << bits, "malformed", "number-range")
    return int(value)


def optional_number(document: Json, field: str) -> int | None:
    return None if document.get(field) is None else number(document[field])
