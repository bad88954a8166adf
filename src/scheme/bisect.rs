//! Finds the false equations among many. All are checked as one weighted sum, and a sum that fails
//! is halved until the false ones stand alone, so a batch with none costs one check.

use std::ops::Range;

use crate::runtime::parallel;

/// Equations in a group of prime order, each scaled by a random weight that its author could
/// not predict. Without the weights, two false equations could cancel.
pub trait WeightedEquations: Sync {
    /// A residue is the difference between the two sides of a weighted sum of equations.
    type Residue: Send + Sync;

    fn count(&self) -> usize;

    /// Returns the residue of the weighted sum of the equations in `range`.
    fn residue(&self, range: Range<usize>) -> Self::Residue;

    /// Returns the residue of the rest of a range, given those of the whole range and of a part.
    /// This spares the search one of every two sums.
    fn remainder(whole: &Self::Residue, part: &Self::Residue) -> Self::Residue;

    /// Whether the two sides of the sum that left this residue are equal.
    fn vanishes(residue: &Self::Residue) -> bool;

    /// Checks one equation with no weight.
    fn holds_alone(&self, index: usize) -> bool;
}

/// Once suspect ranges are this short and still cover most of the input, splitting them again
/// costs more than checking their equations one by one.
const SHORT_RANGE: usize = 8;

/// Returns the positions of the equations that do not hold, in ascending order. If an attacker
/// could predict the weights, every equation that is named is still false, but some may be missed.
pub fn find_false<E: WeightedEquations>(equations: &E) -> Vec<usize> {
    let count = equations.count();
    if count <= 1 {
        return (0..count).filter(|&i| !equations.holds_alone(i)).collect();
    }
    let mut found = Vec::new();
    let mut suspects = vec![(0..count, equations.residue(0..count))];
    while !suspects.is_empty() {
        suspects.retain(|(_, residue)| !E::vanishes(residue));
        let singles = suspects.extract_if(.., |(range, _)| range.len() == 1);
        found.extend(singles.map(|(range, _)| range.start));

        let covered: usize = suspects.iter().map(|(range, _)| range.len()).sum();
        if 4 * covered > 3 * count && suspects.iter().all(|(r, _)| r.len() <= SHORT_RANGE) {
            let rest: Vec<usize> = suspects.into_iter().flat_map(|(range, _)| range).collect();
            let failed = parallel::map(&rest, 4, |&i| (!equations.holds_alone(i)).then_some(i));
            found.extend(failed.into_iter().flatten());
            break;
        }
        let halves = parallel::map(&suspects, 1, |(range, whole)| {
            let middle = range.start + range.len() / 2;
            let left = equations.residue(range.start..middle);
            let right = E::remainder(whole, &left);
            [(range.start..middle, left), (middle..range.end, right)]
        });
        suspects = halves.into_iter().flatten().collect();
    }
    found.sort_unstable();
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Equation i is false when bit i is set; a residue counts the false ones.
    struct Pattern(u32, usize);

    impl WeightedEquations for Pattern {
        type Residue = usize;

        fn count(&self) -> usize {
            self.1
        }

        fn residue(&self, range: Range<usize>) -> usize {
            range.filter(|&i| !self.holds_alone(i)).count()
        }

        fn remainder(whole: &usize, part: &usize) -> usize {
            whole - part
        }

        fn vanishes(residue: &usize) -> bool {
            *residue == 0
        }

        fn holds_alone(&self, index: usize) -> bool {
            self.0 >> index & 1 == 0
        }
    }

    #[test]
    fn finds_exactly_the_false_equations_of_every_pattern() {
        for count in [0, 1, 2, 3, 9, 11] {
            for bits in 0..1 << count {
                let expected: Vec<usize> = (0..count).filter(|i| bits >> i & 1 == 1).collect();
                assert_eq!(find_false(&Pattern(bits, count)), expected);
            }
        }
    }
}
