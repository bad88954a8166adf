//! Computes Σ digit × point for each digit position of the points' weights, and from those sums the
//! whole Σ weight × point.
//!
//! This is Pippenger's method with every digit's sum kept apart. The points are sorted into buckets
//! by a window of several digits, so that one pass over them serves all of those digits. The far
//! fewer buckets are then sorted again, a digit at a time.

use std::iter::repeat_n;
use std::ops::Range;

use super::point::{Point, PointSum};
use super::scalar::Factors;
use super::weights::Weight;
use crate::runtime::parallel;

/// Buckets are used for this many points or more. With fewer, blst's table of each point's
/// multiples is faster.
const MIN_BUCKETED: usize = 16;
/// Threads share the work on this many points or more. With fewer, a second thread costs more than
/// it saves.
const MIN_SHARED: usize = 128;
/// A window has at most this many digits, since no batch is long enough to fill the buckets of a
/// wider one.
const MAX_WINDOW: usize = 8;

/// A point and its weight. All the terms of one sum have weights of the same base and length.
pub type Term<'a, P> = (&'a P, Weight<'a>);

/// Computes Σ weight × point, in a time that depends on the weights.
pub fn weighted_sum<P: Point>(terms: &[Term<'_, P>]) -> P::Sum {
    let Some((_, first)) = terms.first() else {
        return P::Sum::default();
    };
    if terms.len() >= MIN_BUCKETED {
        return horner(&digit_sums(terms), first.base);
    }
    let signed = |(point, weight): &Term<'_, P>| point.negated_if(weight.is_negative());
    let points: Vec<P> = terms.iter().map(signed).collect();
    let magnitudes = terms.iter().map(|(_, weight)| weight.magnitude());
    P::vartime_product(&points, &Factors::short(first.bits(), magnitudes))
}

/// Computes Σ weight × point by Horner's rule, from the sums that [`digit_sums`] returns.
pub(super) fn horner<P: Point>(sums: &[P], base: u8) -> P::Sum {
    sums.iter().rfold(P::Sum::default(), |high, low| {
        high.vartime_times_small(base.into()).plus_point(low)
    })
}

/// Returns Σ digit × point for each digit position of the weights, the least significant first.
pub(super) fn digit_sums<P: Point>(terms: &[Term<'_, P>]) -> Vec<P> {
    let Some((_, first)) = terms.first() else {
        return Vec::new();
    };
    let (base, length) = (usize::from(first.base), first.digits.len());
    // A window costs an addition for each point, and on balance one more for each bucket.
    let cost = |&width: &usize| length.div_ceil(width) * (terms.len() + buckets(base, width));
    let width = (1..=MAX_WINDOW).min_by_key(cost).unwrap_or(1);
    let windows = length.div_ceil(width);
    let least = if terms.len() < MIN_SHARED { windows } else { 1 };
    let pieces = parallel::map_pieces(0..windows, least, windows, |piece| {
        sums_in_windows(terms, base, width, piece)
    });
    pieces.into_iter().flatten().take(length).collect()
}

/// Returns how many buckets a window of `width` digits needs: one for each positive value. A
/// negative value needs no bucket of its own, because its point is negated instead.
fn buckets(base: usize, width: usize) -> usize {
    base.pow(width as u32) / 2
}

/// Returns Σ digit × point for each digit position in `windows`, which are each `width` digits
/// wide.
fn sums_in_windows<P: Point>(
    terms: &[Term<'_, P>],
    base: usize,
    width: usize,
    windows: Range<usize>,
) -> Vec<P> {
    let count = windows.len();
    let entries = windows.enumerate().flat_map(|(row, window)| {
        let value = move |weight: &Weight<'_>| weight.window(window * width, width);
        terms
            .iter()
            .map(move |(p, weight)| (row, value(weight), *p))
    });
    let mut table = Table::of(count, buckets(base, width), entries);

    // A value is base × rest + digit, with the digit nearest to zero.
    let rest = |value: i64| (value + base as i64 / 2) / base as i64;
    let digit = |value: i64| value - base as i64 * rest(value);
    let mut by_position = Vec::with_capacity(width);
    for digits_left in (0..width).rev() {
        by_position.push(table.regrouped(buckets(base, 1), digit).totals());
        table = table.regrouped(buckets(base, digits_left), rest);
    }
    let of_window = |row| by_position.iter().filter_map(move |sums| sums.get(row));
    (0..count).flat_map(of_window).copied().collect()
}

/// A table has a row of buckets for each window, numbered from 1. A row stands for the point Σ
/// value × bucket, where a bucket's value is its number.
struct Table<P> {
    rows: usize,
    values: usize,
    buckets: Vec<P>,
}

impl<P: Point> Table<P> {
    /// Builds a table by adding each entry's point into a bucket. An entry is a row, a value of
    /// magnitude at most `values`, and a point, which is negated if the value is negative.
    fn of<'a>(
        rows: usize,
        values: usize,
        entries: impl Iterator<Item = (usize, i64, &'a P)>,
    ) -> Self {
        let placed = entries.filter_map(|(row, value, point)| {
            let column = (value.unsigned_abs() as usize).checked_sub(1)?;
            Some((row * values + column, point.negated_if(value < 0)))
        });
        Self {
            rows,
            values,
            buckets: P::bucket_sums(rows * values, placed),
        }
    }

    fn entries(&self) -> impl Iterator<Item = (usize, i64, &P)> {
        let rows = self.buckets.chunks(self.values).enumerate();
        rows.flat_map(|(row, buckets)| (1..).zip(buckets).map(move |(v, point)| (row, v, point)))
    }

    /// Moves every bucket's point to the value that `new_value` gives for its old one.
    fn regrouped(&self, values: usize, new_value: impl Fn(i64) -> i64) -> Self {
        let moved = |(row, value, point)| (row, new_value(value), point);
        Self::of(self.rows, values, self.entries().map(moved))
    }

    /// Returns Σ value × bucket for each row. The values are so small that repeated affine addition
    /// is the cheapest way to multiply by them.
    fn totals(&self) -> Vec<P> {
        let copies = |(row, value, point): (_, i64, &P)| repeat_n((row, *point), value as usize);
        P::bucket_sums(self.rows, self.entries().flat_map(copies))
    }
}
