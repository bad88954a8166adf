//! One signature for many certificates on different payloads (Galindo and Liu, section 5).

use std::collections::HashSet;

use crate::runtime::parallel;
use crate::scheme::bls::batch::miller_product;
use crate::scheme::bls::curve::MillerProduct;
use crate::scheme::bls::keys::{Hashed, PublicKey, Signature, minus_generator};
use crate::scheme::bls::variant::Variant;
use crate::scheme::payload::Payload;

/// Verifies one aggregate signature on many statements, as the paper's VerifyAgg does. The
/// statements may be added a few at a time.
#[derive(Default)]
pub struct Verifier {
    payloads: HashSet<Payload>,
    product: MillerProduct,
}

impl Verifier {
    /// Adds statements, each a payload under its signers' aggregate key. The error is the position
    /// in `statements` of a payload that was given before. With a repeated payload, one committee's
    /// key could be chosen to cancel another's: Definition 5.2 needs them distinct, and the printed
    /// algorithm does not check it.
    pub fn add<V: Variant>(&mut self, statements: &[(PublicKey<V>, Payload)]) -> Result<(), usize> {
        if let Some(repeated) = statements.iter().position(|s| !self.payloads.insert(s.1)) {
            return Err(repeated);
        }
        let pairs = parallel::map(statements, 4, |(key, payload)| {
            (*key.point(), *Hashed::<V>::new(payload.as_bytes()).point())
        });
        self.product = [self.product, miller_product::<V>(&pairs)]
            .into_iter()
            .product();
        Ok(())
    }

    pub fn accepts<V: Variant>(self, signature: &Signature<V>) -> bool {
        let closing = V::miller_product([(&minus_generator::<V>(), signature.point())]);
        let whole: MillerProduct = [self.product, closing].into_iter().product();
        !self.payloads.is_empty() && whole.finish().is_one()
    }
}
