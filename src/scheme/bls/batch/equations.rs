//! The pairing equations of a batch, and the search for the false ones.

use std::collections::HashMap;
use std::ops::Range;

use crate::runtime::parallel;
use crate::scheme::bisect::{self, WeightedEquations};
use crate::scheme::bls::curve::{Gt, MillerProduct, Point, PointSum, Weight, weighted_sum};
use crate::scheme::bls::keys::{minus_generator, residue};
use crate::scheme::bls::variant::Variant;

/// When at least this many equations share each pairing, multiplying by the weights costs more than
/// the pairings do, so false equations are first sought without weights.
const MANY_TO_A_PAIRING: usize = 16;

/// The equation e(key, message) = e(generator, signature), on points that are all in their
/// prime-order subgroups.
#[derive(Clone, Copy)]
pub(super) struct Equation<'a, V: Variant> {
    /// The number by which the caller knows this equation.
    pub position: usize,
    pub key: &'a V::KeyPoint,
    pub message: &'a V::SignaturePoint,
    pub signature: &'a V::SignaturePoint,
    pub weight: Weight<'a>,
}

/// Returns the positions of the equations that do not hold. `signature_sum` is the weighted sum of
/// all their signatures, if the caller has it.
pub(super) fn false_equations<V: Variant>(
    equations: Vec<Equation<'_, V>>,
    signature_sum: Option<<V::SignaturePoint as Point>::Sum>,
) -> Vec<usize> {
    let (shared, groups, terms) = grouped(equations);
    let system = |terms, is_weighted| System {
        terms,
        shared,
        is_weighted,
        signature_sum: None,
    };
    let all = System {
        signature_sum,
        ..system(&terms, true)
    };
    if terms.len() < MANY_TO_A_PAIRING * groups {
        return all.positions(&bisect::find_false(&all));
    }
    let whole = all.residue(0..terms.len());
    if whole.is_one() {
        return Vec::new();
    }
    // A search without weights is much cheaper, and never blames an equation that holds. But errors
    // that cancel can hide from that search, so the equations that it passes must still pass a
    // weighted check.
    let found = bisect::find_false(&system(&terms, false));
    let (mut blamed, mut rest) = (Vec::new(), Vec::new());
    for (index, term) in terms.iter().enumerate() {
        match found.binary_search(&index) {
            Ok(_) => blamed.push(*term),
            Err(_) => rest.push(*term),
        }
    }
    let mut positions = all.positions(&found);
    let explain_the_whole = (1..rest.len()).contains(&blamed.len())
        && (whole.divided_by(&system(&blamed, true).residue(0..blamed.len()))).is_one();
    if !explain_the_whole {
        let rest = system(&rest, true);
        positions.extend(rest.positions(&bisect::find_false(&rest)));
    }
    positions
}

/// Says whether the equations of one group have their message or their key in common. A group needs
/// only one Miller loop, which pairs that common point with the weighted sum of the others.
#[derive(Clone, Copy)]
enum Shared {
    Message,
    Key,
}

/// A term is a group's number and one equation of that group.
type Term<'a, V> = (usize, Equation<'a, V>);

/// Groups the equations by message or by key, whichever gives fewer groups. Returns that choice,
/// the number of groups, and the equations sorted by group.
fn grouped<V: Variant>(equations: Vec<Equation<'_, V>>) -> (Shared, usize, Vec<Term<'_, V>>) {
    if equations
        .array_windows()
        .all(|[a, b]| a.message == b.message)
    {
        let terms = equations.into_iter().map(|equation| (0, equation));
        return (Shared::Message, 1, terms.collect());
    }
    let (messages, by_message) = numbered(equations.iter().map(|it| it.message));
    let (keys, by_key) = numbered(equations.iter().map(|it| it.key));
    // With as many groups either way, the weights go where multiplication is cheaper.
    let weigh_keys = (messages, V::KeyPoint::SIZE) < (keys, V::SignaturePoint::SIZE);
    let (shared, groups, numbers) = match weigh_keys {
        true => (Shared::Message, messages, by_message),
        false => (Shared::Key, keys, by_key),
    };
    let mut terms: Vec<_> = numbers.into_iter().zip(equations).collect();
    terms.sort_by_key(|(group, _)| *group);
    (shared, groups, terms)
}

/// Counts the distinct points, and numbers them in the order in which they first appear.
fn numbered<'a, P: Point>(points: impl Iterator<Item = &'a P>) -> (usize, Vec<usize>) {
    let mut seen = HashMap::new();
    let number = |point: &P| {
        let next = seen.len();
        *seen.entry(point.encode()).or_insert(next)
    };
    let numbers = points.map(number).collect();
    (seen.len(), numbers)
}

/// A list of equations, sorted by group, that [`bisect`] can search with or without their weights.
struct System<'a, V: Variant> {
    terms: &'a [Term<'a, V>],
    shared: Shared,
    is_weighted: bool,
    /// The weighted sum of all the terms' signatures, if the subgroup test has already computed it.
    signature_sum: Option<<V::SignaturePoint as Point>::Sum>,
}

impl<'a, V: Variant> System<'a, V> {
    fn positions(&self, indices: &[usize]) -> Vec<usize> {
        let terms = indices.iter().filter_map(|&index| self.terms.get(index));
        terms.map(|(_, equation)| equation.position).collect()
    }

    fn sum<P: Point>(&self, terms: &[Term<'a, V>], point: fn(&Equation<'a, V>) -> &'a P) -> P {
        let weighted = terms.iter().map(|(_, it)| (point(it), it.weight));
        let sum = match self.is_weighted {
            true => weighted_sum(&weighted.collect::<Vec<_>>()),
            false => P::parallel_sum(&weighted.map(|(point, _)| point).collect::<Vec<_>>()),
        };
        sum.to_point()
    }
}

impl<V: Variant> WeightedEquations for System<'_, V> {
    type Residue = Gt;

    fn count(&self) -> usize {
        self.terms.len()
    }

    fn residue(&self, range: Range<usize>) -> Gt {
        let terms = self.terms.get(range).unwrap_or_default();
        let groups: Vec<_> = terms.chunk_by(|a, b| a.0 == b.0).collect();
        let pairs = parallel::map(&groups, 8, |group| {
            let (_, first) = group.first()?;
            Some(match self.shared {
                Shared::Message => (self.sum(group, |it| it.key), *first.message),
                Shared::Key => (*first.key, self.sum(group, |it| it.message)),
            })
        });
        let signatures = match self.signature_sum {
            Some(sum) if terms.len() == self.terms.len() => sum.to_point(),
            _ => self.sum(terms, |it| it.signature),
        };
        let closing = (minus_generator::<V>(), signatures);
        let pairs: Vec<_> = pairs.into_iter().flatten().chain([closing]).collect();
        miller_product::<V>(&pairs).finish()
    }

    fn remainder(whole: &Gt, part: &Gt) -> Gt {
        whole.divided_by(part)
    }

    fn vanishes(residue: &Gt) -> bool {
        residue.is_one()
    }

    fn holds_alone(&self, index: usize) -> bool {
        let term = self.terms.get(index);
        term.is_some_and(|(_, it)| residue::<V>(it.key, it.message, it.signature).is_one())
    }
}

/// Runs the Miller loops of many pairs, on all threads.
pub fn miller_product<V: Variant>(pairs: &[(V::KeyPoint, V::SignaturePoint)]) -> MillerProduct {
    let pieces = parallel::map_pieces(0..pairs.len(), 8, 1024, |piece| {
        let pairs = pairs.get(piece).unwrap_or_default();
        V::miller_product(pairs.iter().map(|(key, message)| (key, message)))
    });
    pieces.into_iter().product()
}
