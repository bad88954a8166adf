//! A BLS signature as the precompiles of EIP-2537 take it.

use serde::Serialize;

use crate::codec::hex::{Digest, Hex};
use crate::document::Document;
use crate::error::Result;
use crate::scheme::bls::curve::{G1, Point, PointSum};
use crate::scheme::bls::keys::{Hashed, PublicKey, Signature};
use crate::scheme::bls::variant::Variant;
use crate::signing::plain::invalid_signature;

/// The zeros that go before a coordinate, which has 48 bytes where the precompiles take 64.
const PADDING: [u8; 16] = [0; 16];
const COORDINATE: usize = 48;

/// What a contract needs to check one certificate.
#[derive(Serialize)]
pub struct EvmInput {
    committee: Digest,
    payload_hex: Hex,
    dst: String,
    /// The signers' aggregate key. It and `signature` are compressed, as in every other document.
    aggregate_public_key: Hex,
    signature: Hex,
    key_point: Hex,
    signature_point: Hex,
    message_point: Hex,
    pairing_input: Hex,
}

impl Document for EvmInput {
    const KIND: &'static str = "evm-input";
}

impl EvmInput {
    /// Encodes a signature, which the caller has verified, for the pairing precompile. The type of
    /// `key` rules out the identity, under which the precompile would accept the identity as a
    /// signature on anything.
    pub fn new<V: Variant>(
        committee: Digest,
        key: &PublicKey<V>,
        payload: &[u8],
        signature: &Hex,
    ) -> Result<Self> {
        let decoded = Signature::<V>::decode(signature).ok_or_else(invalid_signature)?;
        let minus_generator = -<V::KeyPoint as Point>::Sum::from(V::KeyPoint::generator());
        let key_point = encode(key.point());
        let message_point = encode(Hashed::<V>::new(payload).point());
        let signature_point = encode(decoded.point());
        // The equation is e(key, message) e(-generator, signature) = 1, with G1 first in each pair.
        let pairs = [
            [key_point.clone(), message_point.clone()],
            [encode(&minus_generator.to_point()), signature_point.clone()],
        ];
        let g1_first = |[a, b]: [Vec<u8>; 2]| match V::KeyPoint::SIZE == G1::SIZE {
            true => [a, b],
            false => [b, a],
        };
        Ok(Self {
            committee,
            payload_hex: payload.into(),
            dst: String::from_utf8_lossy(V::POP_TAG).into(),
            aggregate_public_key: key.encode().into(),
            signature: signature.clone(),
            key_point: key_point.into(),
            signature_point: signature_point.into(),
            message_point: message_point.into(),
            pairing_input: pairs.map(g1_first).as_flattened().concat().into(),
        })
    }
}

/// Encodes a point other than the identity as the precompiles take it: x and then y, padded. In G2
/// each coordinate has two halves, and the precompiles take c0 first where the usual encoding has
/// c1.
fn encode<P: Point>(point: &P) -> Vec<u8> {
    let uncompressed = point.encode_uncompressed();
    let halves = uncompressed
        .chunks(P::SIZE)
        .flat_map(|it| it.rchunks(COORDINATE));
    halves.flat_map(|half| [&PADDING, half].concat()).collect()
}
