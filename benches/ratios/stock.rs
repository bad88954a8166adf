//! Baselines: what a careful user would write on blst's own interface. Like sigfold's side, each
//! starts from bytes where the row says so, and checks every subgroup.

use blst::BLST_ERROR::BLST_SUCCESS;
use blst::{MultiPoint, blst_scalar};
use rand_core::Rng;
use sha2::{Digest, Sha256};

use sigfold::internals::document::choice::KeyType;
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig, Variant};

/// A key, a message and a signature.
pub type Triple<'a> = (&'a [u8], &'a [u8], &'a [u8]);

pub trait Stock: Variant {
    const NAME: &'static str;
    const KEY_TYPE: KeyType;
    type Key: Copy + Send + Sync;
    type Signature: Copy;

    fn key(bytes: &[u8]) -> Option<Self::Key>;
    fn signature(bytes: &[u8]) -> Option<Self::Signature>;
    /// Decompresses a signature and leaves its subgroup unchecked.
    fn point(bytes: &[u8]) -> Option<Self::Signature>;
    fn is_in_subgroup(signature: &Self::Signature) -> bool;
    fn verifies(key: &Self::Key, message: &[u8], tag: &[u8], signature: &Self::Signature) -> bool;
    fn sum(signatures: &[Self::Signature]) -> Self::Signature;
    fn sum_keys(keys: &[Self::Key]) -> Self::Key;
    /// `verify_multiple_aggregate_signatures`, with 64-bit weights.
    fn all_verify(claims: &[(&Self::Key, &[u8], &Self::Signature)], rng: &mut impl Rng) -> bool;
    /// One multiplication for each term, or one multi-scalar product, with `bits` bits a factor.
    fn weigh(
        signatures: &[Self::Signature],
        factors: &[u8],
        bits: usize,
        at_once: bool,
    ) -> Self::Signature;
    fn weigh_keys(keys: &[Self::Key], factors: &[u8], bits: usize, at_once: bool) -> Self::Key;

    fn verifies_bytes((key, message, signature): Triple<'_>, tag: &[u8]) -> bool {
        let decoded = Self::key(key).zip(Self::signature(signature));
        decoded.is_some_and(|(key, signature)| Self::verifies(&key, message, tag, &signature))
    }
}

macro_rules! weigh {
    ($name:ident, $item:ty, $sum:ty, $finish:ident) => {
        fn $name(items: &[$item], factors: &[u8], bits: usize, at_once: bool) -> $item {
            if at_once {
                return items.mult(factors, bits).$finish();
            }
            let each = items.chunks(1).zip(factors.chunks(bits.div_ceil(8)));
            let products = each.map(|(item, factor)| item.mult(factor, bits));
            let sum = products.reduce(|mut sum: $sum, term| {
                sum.add_aggregate(&term);
                sum
            });
            sum.expect("some terms").$finish()
        }
    };
}

macro_rules! stock {
    ($variant:ident, $module:ident, $name:literal, $key_type:ident) => {
        impl Stock for $variant {
            const NAME: &'static str = $name;
            const KEY_TYPE: KeyType = KeyType::$key_type;
            type Key = blst::$module::PublicKey;
            type Signature = blst::$module::Signature;

            fn key(bytes: &[u8]) -> Option<Self::Key> {
                Self::Key::key_validate(bytes).ok()
            }

            fn signature(bytes: &[u8]) -> Option<Self::Signature> {
                Self::Signature::sig_validate(bytes, false).ok()
            }

            fn point(bytes: &[u8]) -> Option<Self::Signature> {
                Self::Signature::uncompress(bytes).ok()
            }

            fn is_in_subgroup(signature: &Self::Signature) -> bool {
                signature.subgroup_check()
            }

            fn verifies(
                key: &Self::Key,
                message: &[u8],
                tag: &[u8],
                signature: &Self::Signature,
            ) -> bool {
                signature.verify(false, message, tag, &[], key, false) == BLST_SUCCESS
            }

            fn sum(signatures: &[Self::Signature]) -> Self::Signature {
                signatures.add().to_signature()
            }

            fn sum_keys(keys: &[Self::Key]) -> Self::Key {
                keys.add().to_public_key()
            }

            fn all_verify(
                claims: &[(&Self::Key, &[u8], &Self::Signature)],
                rng: &mut impl Rng,
            ) -> bool {
                let weight = |_| {
                    let mut weight = blst_scalar::default();
                    rng.fill_bytes(&mut weight.b[..8]);
                    weight
                };
                let weights: Vec<blst_scalar> = claims.iter().map(weight).collect();
                let (keys, messages, signatures): (Vec<_>, Vec<_>, Vec<_>) =
                    claims.iter().copied().collect();
                let outcome = Self::Signature::verify_multiple_aggregate_signatures(
                    &messages,
                    Self::POP_TAG,
                    &keys,
                    false,
                    &signatures,
                    false,
                    &weights,
                    64,
                );
                outcome == BLST_SUCCESS
            }

            weigh!(
                weigh,
                Self::Signature,
                blst::$module::AggregateSignature,
                to_signature
            );
            weigh!(
                weigh_keys,
                Self::Key,
                blst::$module::AggregatePublicKey,
                to_public_key
            );
        }
    };
}
stock!(MinPk, min_pk, "keys in G1", Bls);
stock!(MinSig, min_sig, "keys in G2", BlsMinSig);

/// The coefficients of Boneh, Drijvers and Neven for one signer set, of 128 or 255 bits.
pub fn coefficients(keys: &[Vec<u8>], bits: usize) -> Vec<u8> {
    let set = Sha256::digest(keys.concat());
    let of_key = |key: &Vec<u8>| {
        let mut hash = Sha256::new()
            .chain_update(set)
            .chain_update(key)
            .finalize()
            .to_vec();
        // Below the group order, as a reduced hash would be.
        hash[31] &= 0x3f;
        hash.truncate(bits.div_ceil(8));
        hash
    };
    keys.iter().flat_map(of_key).collect()
}
