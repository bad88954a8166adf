//! The fields that hold the coordinates of G1 and G2: Fp, and its quadratic extension.

use std::mem::MaybeUninit;

use blst::{blst_fp, blst_fp2};

/// An element of Fp or Fp². blst keeps elements fully reduced, so equal values have equal limbs.
pub(super) trait Field: Copy {
    const ZERO: Self;

    fn equals(&self, other: &Self) -> bool;

    fn plus(&self, other: &Self) -> Self;

    fn minus(&self, other: &Self) -> Self;

    fn times(&self, other: &Self) -> Self;

    fn squared(&self) -> Self;

    fn negated(&self) -> Self;

    fn inverse(&self) -> Self;
}

/// Calls a function of blst that writes its result through its first argument.
macro_rules! result_of {
    ($function:ident($($argument:expr),+)) => {{
        let mut out = MaybeUninit::uninit();
        // SAFETY: the inputs come from references, and the function fills the whole output.
        unsafe {
            blst::$function(out.as_mut_ptr(), $($argument),+);
            out.assume_init()
        }
    }};
}

const FP_ZERO: blst_fp = blst_fp { l: [0; 6] };
const FP2_ZERO: blst_fp2 = blst_fp2 { fp: [FP_ZERO; 2] };

/// Compares two elements limb by limb. The derived `==` calls `memcmp`, which would add a tenth to
/// the time of an affine addition.
#[inline]
fn fp_equals(a: &blst_fp, b: &blst_fp) -> bool {
    let ([a, b, c, d, e, f], [u, v, w, x, y, z]) = (a.l, b.l);
    (a ^ u) | (b ^ v) | (c ^ w) | (d ^ x) | (e ^ y) | (f ^ z) == 0
}

#[inline]
fn fp2_equals(a: &blst_fp2, b: &blst_fp2) -> bool {
    fp_equals(&a.fp[0], &b.fp[0]) && fp_equals(&a.fp[1], &b.fp[1])
}

macro_rules! field {
    (
        $type:ty, $zero:ident, $equals:ident,
        $add:ident, $sub:ident, $mul:ident, $sqr:ident, $negate:ident, $inverse:ident
    ) => {
        impl Field for $type {
            const ZERO: Self = $zero;

            #[inline]
            fn equals(&self, other: &Self) -> bool {
                $equals(self, other)
            }

            #[inline]
            fn plus(&self, other: &Self) -> Self {
                result_of!($add(self, other))
            }

            #[inline]
            fn minus(&self, other: &Self) -> Self {
                result_of!($sub(self, other))
            }

            #[inline]
            fn times(&self, other: &Self) -> Self {
                result_of!($mul(self, other))
            }

            #[inline]
            fn squared(&self) -> Self {
                result_of!($sqr(self))
            }

            #[inline]
            fn negated(&self) -> Self {
                result_of!($negate(self, true))
            }

            #[inline]
            fn inverse(&self) -> Self {
                result_of!($inverse(self))
            }
        }
    };
}

field! {
    blst_fp, FP_ZERO, fp_equals,
    blst_fp_add, blst_fp_sub, blst_fp_mul, blst_fp_sqr, blst_fp_cneg, blst_fp_inverse
}

field! {
    blst_fp2, FP2_ZERO, fp2_equals,
    blst_fp2_add, blst_fp2_sub, blst_fp2_mul, blst_fp2_sqr, blst_fp2_cneg, blst_fp2_inverse
}
