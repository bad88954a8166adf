//! Checking signatures and certificates, and describing documents.

pub mod batch;
mod certificate;
pub mod inspect;
pub mod plain;

pub use self::certificate::*;
