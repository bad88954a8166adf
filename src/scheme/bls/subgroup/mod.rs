//! Galindo and Liu, *Robust Subgroup Multi-Signatures for Consensus*,
//! <https://eprint.iacr.org/2020/1478>. Schemes `rsmsp`, `rsmsp-zk`, `pop` and `pop-zk`.
//!
//! Members sign without knowing who else will. The combiner checks each partial and leaves out the
//! bad ones, so one cheat cannot spoil the result. The paper's gtag is the committee's id, which
//! enters every signature through the [`Payload`](crate::scheme::payload::Payload).
//!
//! | The paper | Here |
//! |---|---|
//! | KeyGen | `SecretKey::generate` and `SecretKey::prove_possession`, in [`super::keys`] |
//! | GroupSet | `Draft::computed_id` in `document::committee`; [`pop::ProvenKey::check_all`] |
//! | Sign | [`SecretKey::sign`](super::keys::SecretKey::sign), on the payload |
//! | KeyAgg of RSMSP (4.1) | [`rsmsp::Coefficients::aggregate_key`] |
//! | KeyAgg of RSMS-pop (4.3) | [`Summable::aggregate_key`](super::summable::Summable::aggregate_key) |
//! | Combine: the checks | [`super::batch::valid_signatures`], or [`zk::PartialStatement::is_proved_by`] |
//! | Combine: the product | [`rsmsp::Coefficients::combine`], or [`Signature::sum`](super::keys::Signature::sum) |
//! | VerifyMul | [`PublicKey::verifies`](super::keys::PublicKey::verifies), under KeyAgg's key |
//! | PrEq, VerEq (2.3) | [`dleq::Statement::prove`], [`dleq::Statement::is_proved_by`] |
//! | Sign of the -zk schemes (4.2, 4.4) | [`zk::PartialStatement::prove`] |
//! | Compress (5.1), Aggregate (5.2) | [`Signature::sum`](super::keys::Signature::sum) |
//! | VerifyAgg (5.2) | [`aggregate::Verifier`] |
//!
//! `signing::multisig` calls these in order for a committee.

pub mod aggregate;
pub mod dleq;
pub mod pop;
pub mod rsmsp;
pub mod zk;
