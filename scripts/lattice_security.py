#!/usr/bin/env python3
"""Estimate what it costs to attack the lattice profiles, and print the tables of docs/lattice.md.

The model is the core-SVP one of pq-crystals/security-estimates. An attack pays for one sieve in
dimension b, the BKZ block size, and the reduced basis follows the geometric series assumption.
The ring's structure is taken to give the attacker nothing.
"""

import argparse
import math
import sys
from dataclasses import dataclass

CLASSICAL_BITS_PER_DIMENSION: float = math.log2(3 / 2) / 2
QUANTUM_BITS_PER_DIMENSION: float = math.log2(13 / 9) / 2
SIEVE_OUTPUT_BITS_PER_DIMENSION: float = math.log2(4 / 3) / 2
# The formula for BKZ's quality does not hold for smaller blocks.
SMALLEST_BLOCK: int = 50
REQUIRED_BITS: int = 128
# ML-DSA-44 has 2^192 challenges.
REQUIRED_CHALLENGE_BITS: int = 192


@dataclass(frozen=True)
class Cost:
    block: int
    # log2 of the number of times that the sieve must be run.
    repetition_bits: float = 0.0

    @property
    def classical(self) -> float:
        return self.block * CLASSICAL_BITS_PER_DIMENSION + self.repetition_bits

    @property
    def quantum(self) -> float:
        return self.block * QUANTUM_BITS_PER_DIMENSION + self.repetition_bits


@dataclass(frozen=True)
class Scheme:
    name: str
    challenge_weight: int
    most_signers: int
    aggregates_keys: bool = False
    is_compact: bool = False


@dataclass(frozen=True)
class Profile:
    name: str
    degree: int
    modulus: int
    most_signers: int
    masks: int
    # The paper's d. Without one, masks are not summed and d follows from the other parameters.
    summed_mask_bound: int | None = None

    def signature_bound(self, scheme: Scheme, signers: int) -> int:
        shift = scheme.challenge_weight * (scheme.challenge_weight if scheme.aggregates_keys else 1)
        if self.summed_mask_bound is None:
            return signers * (2 * self.degree * shift * signers - shift)
        return signers * (self.masks * self.summed_mask_bound - shift)

    def verifier_bound(self, scheme: Scheme, signers: int) -> int:
        """The largest coefficient that a forger may use."""
        bound = self.signature_bound(scheme, signers)
        if not scheme.is_compact:
            return bound
        # The hash fixes only a bucket. The verifier accepts whatever lies within the bound of it,
        # which is as far as the bound and half a bucket from its middle: about twice the bound.
        buckets = self.modulus // (2 * bound + 1) // 2 * 2
        return bound + math.ceil(self.modulus / buckets / 2)

    def proof_bound(self, scheme: Scheme, signers: int) -> int:
        """The Ring-SIS bound that the paper's Appendix A or B reaches for one honest key."""
        bound = self.verifier_bound(scheme, signers)
        difference = 2 * scheme.challenge_weight
        if not scheme.aggregates_keys:
            return 2 * bound + difference
        return 4 * difference * bound + difference**3

    def challenge_bits(self, scheme: Scheme) -> float:
        return math.log2(math.comb(self.degree, scheme.challenge_weight)) + scheme.challenge_weight

    def key_recovery(self) -> Cost:
        return primal_attack(self.degree, self.degree, self.modulus, uniform_deviation(1))

    def forgery(self, bound: int) -> Cost:
        return short_solution_attack(self.degree, 2 * self.degree, self.modulus, bound)


# A test of the crate compares these lines with the parameters that it is built with.
STANDARD: Profile = Profile("standard", 2048, 4398046486529, 20, 16)
PAPER_SETS: list[Profile] = [
    Profile("paper-1", 512, 134136833, 5, 10, 6554),
    Profile("paper-2", 512, 258001921, 10, 10, 13104),
    Profile("paper-3", 1024, 258001921, 5, 10, 13104),
    Profile("paper-4", 1024, 536856577, 10, 10, 26206),
]
PLMS: Scheme = Scheme("plms", 32, 20, aggregates_keys=False)
SCHEMES: list[Scheme] = [
    PLMS,
    Scheme("elms", 32, 20, aggregates_keys=True),
    Scheme("plms-compact", 23, 127, aggregates_keys=False, is_compact=True),
    Scheme("elms-compact", 23, 20, aggregates_keys=True, is_compact=True),
]


def uniform_deviation(bound: int) -> float:
    return math.sqrt(bound * (bound + 1) / 3)


def log_root_hermite(block: int) -> float:
    unit_ball = math.log(math.pi * block) / block + math.log(block / (2 * math.pi * math.e))
    return unit_ball / (2 * (block - 1))


def primal_attack(secrets: int, most_samples: int, modulus: int, deviation: float) -> Cost:
    """LWE: the least block at which the secret's projection is the last block's shortest vector."""
    log_modulus = math.log(modulus)
    for block in range(SMALLEST_BLOCK, secrets + most_samples):
        log_delta = log_root_hermite(block)
        log_projection = math.log(deviation * math.sqrt(block))
        for samples in range(max(1, block - secrets), most_samples + 1):
            dimension = secrets + samples
            log_length = samples * log_modulus / dimension + (2 * block - dimension - 1) * log_delta
            if log_projection < log_length:
                return Cost(block)
    raise ValueError("no block size recovers the key")


def short_solution_attack(equations: int, unknowns: int, modulus: int, bound: int) -> Cost:
    """SIS in the infinity norm: sieve for short vectors until one lies within the bound."""
    log_volume = equations * math.log(modulus)

    def cost(block: int) -> Cost:
        step = 2 * log_root_hermite(block)
        # The Gram-Schmidt lengths fall by `step` until they reach 1; the rest stay unused.
        used = min(unknowns, int((math.sqrt(1 + 8 * log_volume / step) - 1) / 2))
        length = math.exp(log_volume / used + step * (used - 1) / 2)
        one_fits = math.erf(bound * math.sqrt(used / 2) / length)
        missing_bits = -used * math.log2(one_fits) - block * SIEVE_OUTPUT_BITS_PER_DIMENSION
        return Cost(block, max(0.0, missing_bits))

    return min(map(cost, range(SMALLEST_BLOCK, unknowns)), key=lambda found: found.classical)


def calibration() -> dict[str, Cost]:
    """ML-DSA-44, whose published estimate is block 423 and 123 bits for both attacks."""
    modulus = 8380417
    return {
        "key recovery": primal_attack(4 * 256, 4 * 256, modulus, uniform_deviation(2)),
        "forgery": short_solution_attack(4 * 256, 9 * 256, modulus, 350209),
    }


def problems() -> list[str]:
    found = [
        f"ML-DSA-44 {attack}: block {cost.block} and {cost.classical:.1f} bits, not 423 and 123"
        for attack, cost in calibration().items()
        if (cost.block, int(cost.classical)) != (423, 123)
    ]
    attacks = {"key recovery": STANDARD.key_recovery()}
    for scheme in SCHEMES:
        if STANDARD.challenge_bits(scheme) < REQUIRED_CHALLENGE_BITS:
            found.append(f"{scheme.name} has fewer than 2^{REQUIRED_CHALLENGE_BITS} challenges")
        for signers in range(1, scheme.most_signers + 1):
            attack = f"{scheme.name} forgery, {signers} signers"
            attacks[attack] = STANDARD.forgery(STANDARD.verifier_bound(scheme, signers))
            if scheme.is_compact:
                bound = STANDARD.proof_bound(scheme, signers)
                attacks[f"{attack}, at the proof's bound"] = STANDARD.forgery(bound)
    return found + [
        f"standard {attack}: {cost.classical:.1f} bits, below {REQUIRED_BITS}"
        for attack, cost in attacks.items()
        if cost.classical < REQUIRED_BITS
    ]


def print_table(header: list[str], rows: list[list[object]]) -> None:
    heading: list[list[object]] = [[*header], ["---"] * len(header)]
    for row in heading + rows:
        print("| " + " | ".join(map(str, row)) + " |")
    print()


def cells(cost: Cost) -> list[object]:
    return [cost.block, int(cost.classical), int(cost.quantum)]


def print_estimates() -> None:
    columns = ["Block size", "Classical bits", "Quantum bits"]
    reference = calibration()
    keys = [[each.name, *cells(each.key_recovery())] for each in (STANDARD, *PAPER_SETS)]
    keys.append(["ML-DSA-44", *cells(reference["key recovery"])])
    print_table(["Key recovery", *columns], keys)

    cases = [(STANDARD, scheme, count) for scheme in SCHEMES for count in (5, scheme.most_signers)]
    cases += [(profile, PLMS, profile.most_signers) for profile in PAPER_SETS]
    forgeries: list[list[object]] = [
        [
            f"{profile.name}, {scheme.name}, {signers} signers",
            *cells(profile.forgery(profile.verifier_bound(scheme, signers))),
            int(profile.forgery(profile.proof_bound(scheme, signers)).classical),
        ]
        for profile, scheme, signers in cases
    ]
    forgeries.append(["ML-DSA-44", *cells(reference["forgery"]), "-"])
    print_table(["Forgery", *columns, "Classical bits at the proof's bound"], forgeries)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check",
        action="store_true",
        help=f"fail if the standard profile is under {REQUIRED_BITS} classical bits at the "
        "verifier's bound, if a compact scheme is under them at the proof's bound, or if the "
        "model misses the published figures for ML-DSA-44",
    )
    if not parser.parse_args().check:
        print_estimates()
        return 0
    found = problems()
    for problem in found:
        print(problem, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
