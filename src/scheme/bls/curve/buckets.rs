//! Adds many points into many buckets, in affine form.
//!
//! An affine addition needs a division, which costs as much as some twenty-five multiplications.
//! Independent additions can share one inversion by Montgomery's trick, and each then costs six
//! multiplications, about half as many as in projective form. So a point that finds another
//! waiting in its bucket is set aside with it, and such pairs are added a few hundred at a time.
//!
//! The formulas hold on the whole curve, inside the subgroup or not. Their time depends on the
//! points, which are public.

use super::field::Field;

/// This many additions share one inversion. They are enough to make its cost small, and few enough
/// to fit a core's own cache.
const ADDITIONS_AT_ONCE: usize = 256;

/// A point of the curve by its coordinates. The pair (0, 0) stands for the identity.
pub(super) trait Affine: Copy {
    type Field: Field;

    fn new(x: Self::Field, y: Self::Field) -> Self;

    fn x(&self) -> &Self::Field;

    fn y(&self) -> &Self::Field;

    #[inline]
    fn zero() -> Self {
        Self::new(Field::ZERO, Field::ZERO)
    }

    /// Whether this is the identity. Both curves have odd order, so no other point has y = 0.
    #[inline]
    fn is_zero(&self) -> bool {
        self.y().equals(&Field::ZERO)
    }
}

/// Returns the sum of each of `count` buckets. An entry is a bucket's number and a point for it.
pub(super) fn sums<P: Affine>(count: usize, entries: impl Iterator<Item = (usize, P)>) -> Vec<P> {
    let mut buckets = Buckets {
        waiting: vec![P::zero(); count],
        pairs: Vec::new(),
        spare: Vec::new(),
    };
    entries.for_each(|(bucket, point)| {
        buckets.insert(bucket, &point);
        while buckets.pairs.len() >= ADDITIONS_AT_ONCE {
            buckets.add_pairs();
        }
    });
    while !buckets.pairs.is_empty() {
        buckets.add_pairs();
    }
    buckets.waiting
}

/// Two points of one bucket, whose sum is not the identity, and the line through them.
struct Pair<P: Affine> {
    bucket: usize,
    first: P,
    second_x: P::Field,
    /// The line's slope is `rise / run`. `run` is never zero.
    rise: P::Field,
    run: P::Field,
}

/// A bucket's sum so far is its waiting point plus both points of each of its pairs.
struct Buckets<P: Affine> {
    waiting: Vec<P>,
    pairs: Vec<Pair<P>>,
    /// An empty list, kept so that its memory is used again.
    spare: Vec<Pair<P>>,
}

impl<P: Affine> Buckets<P> {
    /// Adds `point` to a bucket: it waits there, or forms a pair with the point that was waiting.
    /// Equal and opposite points are handled apart, because an attacker can make them meet, and one
    /// zero denominator would spoil every sum that shares its inversion.
    fn insert(&mut self, bucket: usize, point: &P) {
        let Some(waiting) = self.waiting.get_mut(bucket).filter(|_| !point.is_zero()) else {
            return;
        };
        if waiting.is_zero() {
            *waiting = *point;
            return;
        }
        let first = std::mem::replace(waiting, P::zero());
        let (x, y) = (point.x(), point.y());
        let (rise, run) = if !first.x().equals(x) {
            (y.minus(first.y()), x.minus(first.x()))
        } else if first.y().equals(y) {
            // The points are equal, and the tangent's slope is 3x² / 2y.
            let square = x.squared();
            (square.plus(&square).plus(&square), y.plus(y))
        } else {
            // The points are opposite, and cancel.
            return;
        };
        self.pairs.push(Pair {
            bucket,
            first,
            second_x: *x,
            rise,
            run,
        });
    }

    /// Adds every pair with one inversion, and puts each sum back into its bucket.
    fn add_pairs(&mut self) {
        let mut pairs = std::mem::replace(&mut self.pairs, std::mem::take(&mut self.spare));
        let Some((head, rest)) = pairs.split_first_mut() else {
            return;
        };
        // Each rise is multiplied by all earlier runs, so that its denominator becomes the product
        // of the runs up to and including its own.
        let mut product = head.run;
        for pair in rest {
            pair.rise = pair.rise.times(&product);
            product = product.times(&pair.run);
        }
        let mut inverse = product.inverse();
        for pair in pairs.iter().rev() {
            let slope = pair.rise.times(&inverse);
            inverse = inverse.times(&pair.run);
            let x = slope.squared().minus(pair.first.x()).minus(&pair.second_x);
            let y = slope.times(&pair.first.x().minus(&x)).minus(pair.first.y());
            self.insert(pair.bucket, &P::new(x, y));
        }
        pairs.clear();
        self.spare = pairs;
    }
}
