//! `chain evm`: a certificate that has been verified, in the form that a contract takes.

use std::ffi::OsStr;

use crate::chain::evm::EvmInput;
use crate::document::choice::KeyType;
use crate::error::{Code, Result};
use crate::ops::input::message::MessageSource;
use crate::ops::verify;
use crate::signing::Checked;
use crate::signing::plain::{Claim, PlainKey};

pub fn evm_input(
    committee: &Checked,
    message: MessageSource,
    argument: &OsStr,
) -> Result<EvmInput> {
    let not_bls = || {
        let cause = format!(
            "EIP-2537 checks BLS signatures, and scheme {} makes none",
            committee.scheme
        );
        Code::UNSUPPORTED_SCHEME.because(cause)
    };
    if !matches!(committee.key_type, KeyType::Bls | KeyType::BlsMinSig) {
        return Err(not_bls());
    }
    let presented = verify::read_presented(argument)?;
    let message = message.read(Some(committee))?;
    let certificate = verify::as_certificate(committee, &message, presented)?;
    let (signers, claim) = verify::examine(committee, &message, &certificate)?;
    let claim = claim.ok_or_else(not_bls)?;
    claim.check()?;
    verify::check_quorum(committee, &signers)?;
    let Claim {
        key,
        message,
        signature,
        ..
    } = &claim;
    match key {
        PlainKey::MinPk(key) => EvmInput::new(committee.id, key, message, signature),
        PlainKey::MinSig(key) => EvmInput::new(committee.id, key, message, signature),
        PlainKey::Ed25519(_) => Err(not_bls()),
    }
}
