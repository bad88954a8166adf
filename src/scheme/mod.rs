//! These modules hold the mathematics of the signature schemes. Nothing here touches a file, the
//! clock, the environment or a terminal, and randomness is always an argument.

pub mod bisect;
pub mod bls;
pub mod ed25519;
pub mod lattice;
pub mod payload;
pub mod secp256k1;
pub mod signers;
pub mod transcript;
pub mod verdicts;
