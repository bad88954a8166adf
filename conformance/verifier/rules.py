"""How the verifier says no."""


class Rejected(Exception):
    """`reason` is sigfold's error code, and `rule` names the one check that failed."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(f"{reason} ({rule})")
        self.reason = reason
        self.rule = rule


def require(holds: bool, reason: str, rule: str) -> None:
    if not holds:
        raise Rejected(reason, rule)
