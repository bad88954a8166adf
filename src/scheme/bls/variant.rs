//! The two placements: which group holds the keys, and the IETF domain tags that go with it.

use std::fmt::Debug;

use super::curve::{G1, G2, Generators, MillerProduct, Point};

/// A placement of keys and signatures in the two source groups of the pairing.
pub trait Variant: Copy + Debug + Eq + Send + Sync + 'static {
    type KeyPoint: Generators;
    type SignaturePoint: Point;

    const BASIC_TAG: &'static [u8];
    const POP_TAG: &'static [u8];
    const POSSESSION_TAG: &'static [u8];

    /// Runs the Miller loops of pairs that are each given as a key and a signature-group point.
    fn miller_product<'a>(
        pairs: impl IntoIterator<Item = (&'a Self::KeyPoint, &'a Self::SignaturePoint)>,
    ) -> MillerProduct;
}

/// Keys of 48 bytes in G1, signatures of 96 bytes in G2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinPk;

/// Keys of 96 bytes in G2, signatures of 48 bytes in G1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinSig;

impl Variant for MinPk {
    type KeyPoint = G1;
    type SignaturePoint = G2;

    const BASIC_TAG: &'static [u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_";
    const POP_TAG: &'static [u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
    const POSSESSION_TAG: &'static [u8] = b"BLS_POP_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

    fn miller_product<'a>(pairs: impl IntoIterator<Item = (&'a G1, &'a G2)>) -> MillerProduct {
        MillerProduct::of(pairs)
    }
}

impl Variant for MinSig {
    type KeyPoint = G2;
    type SignaturePoint = G1;

    const BASIC_TAG: &'static [u8] = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
    const POP_TAG: &'static [u8] = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_POP_";
    const POSSESSION_TAG: &'static [u8] = b"BLS_POP_BLS12381G1_XMD:SHA-256_SSWU_RO_POP_";

    fn miller_product<'a>(pairs: impl IntoIterator<Item = (&'a G2, &'a G1)>) -> MillerProduct {
        MillerProduct::of(pairs.into_iter().map(|(key, signature)| (signature, key)))
    }
}
