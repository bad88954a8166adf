//! G1 and G2. blst has the same functions for each under different names, so one macro wraps both.

use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::sync::LazyLock;

use blst::BLST_ERROR::BLST_SUCCESS;
use subtle::{ConditionallySelectable, ConstantTimeEq};
use zeroize::Zeroize;

use super::buckets::{self, Affine};
use super::field::Field;
use super::fixed_base::{FixedBase, Generators};
use super::point::{OnCurve, Point, PointSum};
use super::scalar::{Factors, Scalar};

/// The top bits of an encoding's first byte, which say: compressed, the identity, and y's sign.
const FLAG_BITS: u8 = 0xe0;

macro_rules! group {
    (
        $point:ident, $sum:ident, $size:literal, $least_prime:literal,
        $field:ident, $affine:ident, $projective:ident,
        $generator:ident, $is_inf:ident, $in_group:ident, $uncompress:ident, $compress:ident,
        $deserialize:ident, $serialize:ident, $hash:ident, $add_all:ident, $pippenger:ident,
        $scratch_size:ident, $to_affine:ident, $from_affine:ident, $mult:ident, $add:ident,
        $negate:ident, $double:ident, $add_affine:ident, $all_to_affine:ident
    ) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $point(pub(super) blst::$affine);

        #[derive(Clone, Copy, Default)]
        pub struct $sum(blst::$projective);

        impl $point {
            fn compress(&self) -> [u8; $size] {
                let mut bytes = [0; $size];
                // SAFETY: the buffer has the length of a compressed point.
                unsafe { blst::$compress(bytes.as_mut_ptr(), &self.0) };
                bytes
            }
        }

        impl Affine for $point {
            type Field = blst::$field;

            #[inline]
            fn new(x: Self::Field, y: Self::Field) -> Self {
                Self(blst::$affine { x, y })
            }

            #[inline]
            fn x(&self) -> &Self::Field {
                &self.0.x
            }

            #[inline]
            fn y(&self) -> &Self::Field {
                &self.0.y
            }
        }

        impl Generators for $point {
            fn generator_base() -> &'static FixedBase<Self> {
                static BASE: LazyLock<FixedBase<$point>> =
                    LazyLock::new(|| FixedBase::new($point::generator()));
                &BASE
            }

            fn commitment_bases() -> &'static [FixedBase<Self>; 3] {
                static BASES: LazyLock<[FixedBase<$point>; 3]> =
                    LazyLock::new(FixedBase::commitment_bases);
                &BASES
            }
        }

        impl Point for $point {
            type Sum = $sum;

            const SIZE: usize = $size;
            const LEAST_COFACTOR_PRIME: u8 = $least_prime;

            fn generator() -> Self {
                // SAFETY: the pointer is to a constant of the library.
                Self(unsafe { *blst::$generator() })
            }

            fn from_sums(sums: &[$sum]) -> Vec<Self> {
                let sums: Vec<*const blst::$projective> =
                    sums.iter().map(|sum| &raw const sum.0).collect();
                let mut points = vec![blst::$affine::default(); sums.len()];
                // SAFETY: input and output have that many entries, and the sums outlive the call.
                unsafe { blst::$all_to_affine(points.as_mut_ptr(), sums.as_ptr(), sums.len()) };
                points.into_iter().map(Self).collect()
            }

            fn is_identity(&self) -> bool {
                // SAFETY: the pointer comes from a reference.
                unsafe { blst::$is_inf(&self.0) }
            }

            #[inline]
            fn negated_if(&self, negate: bool) -> Self {
                match negate {
                    true => Self::new(self.0.x, self.0.y.negated()),
                    false => *self,
                }
            }

            fn decompress(bytes: &[u8]) -> Option<OnCurve<Self>> {
                let bytes: &[u8; $size] = bytes.try_into().ok()?;
                let mut point = Self::default();
                // SAFETY: the input has the length of a compressed point.
                let outcome = unsafe { blst::$uncompress(&mut point.0, bytes.as_ptr()) };
                (outcome == BLST_SUCCESS).then_some(OnCurve(point))
            }

            fn decompress_with(bytes: &[u8], y: &[u8]) -> Option<OnCurve<Self>> {
                let mut halves: [[u8; $size]; 2] = [*bytes.as_array()?, *y.as_array()?];
                halves[0][0] &= !FLAG_BITS;
                let mut point = Self::default();
                // SAFETY: the input has the length of an uncompressed point.
                let outcome = unsafe { blst::$deserialize(&mut point.0, halves.as_ptr().cast()) };
                // Deserializing checks that x and y are below p and satisfy the curve's equation.
                // Compressing again checks every flag, among them the sign that tells y from -y.
                (outcome == BLST_SUCCESS && point.compress() == bytes).then_some(OnCurve(point))
            }

            fn is_in_subgroup(point: &OnCurve<Self>) -> bool {
                // SAFETY: the pointer comes from a reference.
                unsafe { blst::$in_group(&point.0.0) }
            }

            fn encode(&self) -> Vec<u8> {
                self.compress().to_vec()
            }

            fn encode_uncompressed(&self) -> Vec<u8> {
                let mut bytes = vec![0; 2 * $size];
                // SAFETY: the buffer has the length of an uncompressed point.
                unsafe { blst::$serialize(bytes.as_mut_ptr(), &self.0) };
                bytes
            }

            fn hash(message: &[u8], domain_tag: &[u8]) -> $sum {
                let mut out = $sum::default();
                // SAFETY: each pointer comes with its slice's length; the prefix is empty.
                unsafe {
                    blst::$hash(
                        &mut out.0,
                        message.as_ptr(),
                        message.len(),
                        domain_tag.as_ptr(),
                        domain_tag.len(),
                        std::ptr::null(),
                        0,
                    );
                }
                out
            }

            fn sum<'a>(points: impl IntoIterator<Item = &'a Self>) -> $sum {
                let points: Vec<*const blst::$affine> =
                    points.into_iter().map(|point| &raw const point.0).collect();
                let mut out = $sum::default();
                if !points.is_empty() {
                    // SAFETY: the list holds that many pointers, to points that outlive the call.
                    unsafe { blst::$add_all(&mut out.0, points.as_ptr(), points.len()) };
                }
                out
            }

            fn bucket_sums(
                count: usize,
                entries: impl Iterator<Item = (usize, Self)>,
            ) -> Vec<Self> {
                buckets::sums(count, entries)
            }

            fn vartime_product<'a>(
                points: impl IntoIterator<Item = &'a Self>,
                by: &Factors,
            ) -> $sum {
                // The identity adds nothing, and blst's tables for few points do not expect it.
                let (points, factors): (Vec<*const blst::$affine>, Vec<*const u8>) = points
                    .into_iter()
                    .zip(by.each())
                    .filter(|(point, _)| !point.is_identity())
                    .map(|(point, factor)| (&raw const point.0, factor.as_ptr()))
                    .unzip();
                let mut out = $sum::default();
                if points.is_empty() {
                    return out;
                }
                // SAFETY: both lists hold that many pointers, each factor has `bits` bits, and
                // the scratch space has the size that blst asks for.
                unsafe {
                    let limbs = blst::$scratch_size(points.len()).div_ceil(size_of::<blst::limb_t>());
                    let mut scratch: Vec<blst::limb_t> = vec![0; limbs];
                    blst::$pippenger(
                        &mut out.0,
                        points.as_ptr(),
                        points.len(),
                        factors.as_ptr(),
                        by.bits(),
                        scratch.as_mut_ptr(),
                    );
                }
                out
            }
        }

        impl PointSum<$point> for $sum {
            fn to_point(&self) -> $point {
                let mut out = $point::default();
                // SAFETY: both pointers come from references.
                unsafe { blst::$to_affine(&mut out.0, &self.0) };
                out
            }

            fn times(&self, factor: Scalar) -> Self {
                let mut out = Self::default();
                let factor = factor.to_integer();
                // SAFETY: the factor has 32 bytes, which hold 255 bits.
                unsafe { blst::$mult(&mut out.0, &self.0, factor.b.as_ptr(), 255) };
                out
            }

            fn doubled(&self) -> Self {
                let mut out = Self::default();
                // SAFETY: both pointers come from references.
                unsafe { blst::$double(&mut out.0, &self.0) };
                out
            }

            fn plus_point(&self, point: &$point) -> Self {
                let mut out = Self::default();
                // SAFETY: all three pointers come from references.
                unsafe { blst::$add_affine(&mut out.0, &self.0, &point.0) };
                out
            }

            fn plus_multiple(&self, multiples: &[$point], digit: i8) -> Self {
                type Limbs = [u64; $size / 4];
                let sign = digit >> 7;
                let magnitude = (digit ^ sign).wrapping_sub(sign);
                // All zeros is the identity, which a digit of zero leaves in place.
                let mut chosen: Limbs = [0; _];
                for (multiple, position) in multiples.iter().zip(1..=i8::MAX) {
                    let mask = u64::conditional_select(&0, &u64::MAX, magnitude.ct_eq(&position));
                    // SAFETY: an affine point is a C struct of exactly these limbs.
                    let limbs = unsafe { std::mem::transmute::<blst::$affine, Limbs>(multiple.0) };
                    for (kept, limb) in chosen.iter_mut().zip(&limbs) {
                        *kept |= limb & mask;
                    }
                }
                let (mut signed, mut out) = (*self, Self::default());
                // SAFETY: the limbs have the layout of an affine point, as above, and the other
                // pointers come from references.
                unsafe {
                    // a - b is -(-a + b).
                    blst::$negate(&mut signed.0, sign != 0);
                    blst::$add_affine(&mut out.0, &signed.0, chosen.as_ptr().cast());
                    blst::$negate(&mut out.0, sign != 0);
                }
                chosen.zeroize();
                out
            }
        }

        impl From<$point> for $sum {
            fn from(point: $point) -> Self {
                let mut out = Self::default();
                // SAFETY: both pointers come from references.
                unsafe { blst::$from_affine(&mut out.0, &point.0) };
                out
            }
        }

        impl Add for $sum {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                let mut out = Self::default();
                // SAFETY: all three pointers come from references.
                unsafe { blst::$add(&mut out.0, &self.0, &other.0) };
                out
            }
        }

        impl Neg for $sum {
            type Output = Self;

            fn neg(mut self) -> Self {
                // SAFETY: the pointer comes from a reference.
                unsafe { blst::$negate(&mut self.0, true) };
                self
            }
        }

        impl Sub for $sum {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                self.add(other.neg())
            }
        }

        impl Sum for $sum {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::default(), Add::add)
            }
        }
    };
}

group! {
    G1, G1Sum, 48, 3, blst_fp, blst_p1_affine, blst_p1,
    blst_p1_affine_generator, blst_p1_affine_is_inf, blst_p1_affine_in_g1, blst_p1_uncompress,
    blst_p1_affine_compress, blst_p1_deserialize, blst_p1_affine_serialize, blst_hash_to_g1,
    blst_p1s_add, blst_p1s_mult_pippenger, blst_p1s_mult_pippenger_scratch_sizeof,
    blst_p1_to_affine, blst_p1_from_affine, blst_p1_mult, blst_p1_add_or_double, blst_p1_cneg,
    blst_p1_double, blst_p1_add_or_double_affine, blst_p1s_to_affine
}

group! {
    G2, G2Sum, 96, 13, blst_fp2, blst_p2_affine, blst_p2,
    blst_p2_affine_generator, blst_p2_affine_is_inf, blst_p2_affine_in_g2, blst_p2_uncompress,
    blst_p2_affine_compress, blst_p2_deserialize, blst_p2_affine_serialize, blst_hash_to_g2,
    blst_p2s_add, blst_p2s_mult_pippenger, blst_p2s_mult_pippenger_scratch_sizeof,
    blst_p2_to_affine, blst_p2_from_affine, blst_p2_mult, blst_p2_add_or_double, blst_p2_cneg,
    blst_p2_double, blst_p2_add_or_double_affine, blst_p2s_to_affine
}
