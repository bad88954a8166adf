//! CometBFT commits: whether a validator set committed a block.
//!
//! The header must hash to the block id that the votes sign, and must name the verifier's own
//! validator set. More than two thirds of that set's power must then have voted for the block. The
//! votes may have their own signatures, or share one half-aggregate.

pub mod commit;
pub mod pages;
pub mod validators;
mod wire;

use serde::Serialize;

use self::commit::{Flag, SignedHeader};
use self::validators::ValidatorSet;
use super::bytes::Fixed;
use super::report::{Report, all_pass, same_hash};
use crate::codec::hex::Hex;
use crate::codec::number::Weight;
use crate::error::{Code, Locate, Result, abridged};
use crate::runtime::progress::Silent;
use crate::scheme::ed25519::aggregate::HalfAggregate;
use crate::scheme::ed25519::statement::Signed;
use crate::scheme::ed25519::{batch, zip215};
use crate::scheme::verdicts;

/// A vote that was cast, in the form of an input line for `sigfold half-aggregate`.
#[derive(Serialize)]
pub struct Cast {
    pub index: usize,
    pub validator_address: Fixed<20>,
    block_id_flag: Flag,
    voting_power: Weight,
    public_key: Fixed<32>,
    message_hex: Hex,
    signature: Option<Fixed<64>>,
    /// Whether the vote's signature passes the stricter rule that half-aggregation needs, and not
    /// only ZIP-215.
    #[serde(skip)]
    pub is_foldable: bool,
}

impl Cast {
    pub fn signed(&self) -> Option<Signed> {
        Some(Signed::new(
            &self.public_key.0,
            &self.message_hex,
            &self.signature?.0,
        ))
    }
}

/// The votes of the validators who were not absent, each with the bytes that it should have signed.
fn cast_votes(signed: &SignedHeader, set: &ValidatorSet) -> Result<Vec<Cast>> {
    let votes = &signed.commit.signatures;
    if votes.len() != set.validators.len() {
        let cause = format!(
            "it has {} votes for {} validators",
            votes.len(),
            set.validators.len()
        );
        return Err(Code::WRONG_VALIDATORS.because(cause));
    }
    let mut cast = Vec::new();
    for (index, (vote, validator)) in votes.iter().zip(&set.validators).enumerate() {
        let place = format!("vote {index}");
        let signature = vote.signature.as_ref().filter(|bytes| !bytes.0.is_empty());
        let address = vote.validator_address.as_deref().unwrap_or_default();
        if vote.block_id_flag == Flag::Absent {
            if signature.is_some() || !address.is_empty() {
                let error =
                    Code::INVALID_SIGNATURE.because("it is marked absent, and is not empty");
                return Err(error.with_hint("Get a fresh copy.").at(place));
            }
            continue;
        }
        if address != validator.address.0 {
            let cause = format!("it is not in the name of validator {}", validator.address);
            return Err(Code::WRONG_VALIDATORS.because(cause).at(place));
        }
        cast.push(Cast {
            index,
            validator_address: validator.address,
            block_id_flag: vote.block_id_flag,
            voting_power: Weight(validator.power.into()),
            public_key: validator.key,
            message_hex: signed.sign_bytes(vote).at(&place)?.into(),
            signature: signature
                .map(|bytes| Fixed::of(&bytes.0))
                .transpose()
                .at(&place)?,
            is_foldable: false,
        });
    }
    Ok(cast)
}

/// Checks each vote by its own signature, or else by the half-aggregate. As on a full node, one
/// invalid vote fails the commit, even a vote for no block.
fn check_signatures(cast: &mut [Cast], aggregate: Option<&HalfAggregate>) -> Result<()> {
    let (mut whole, folded): (Vec<_>, Vec<_>) = cast
        .iter_mut()
        .partition(|vote| vote.signature.is_some() || aggregate.is_none());
    let signed = whole.iter().map(|vote| vote.signed());
    let verdicts = verdicts::for_each(signed, |signed| batch::judge(signed, &Silent));
    let each = whole.iter_mut().zip(verdicts).map(|(vote, is_foldable)| {
        vote.is_foldable = is_foldable;
        // CometBFT's rule is ZIP-215, which accepts every signature that the batch does. So only
        // those that the batch refused are checked again under it.
        let is_valid = vote.signature.is_some_and(|signature| {
            is_foldable || zip215::verifies(&vote.public_key.0, &vote.message_hex, &signature.0)
        });
        (vote.validator_address, is_valid)
    });
    all_pass(
        Code::INVALID_SIGNATURE,
        "the vote is not valid for validator",
        each,
    )?;

    let Some(aggregate) = aggregate else {
        return Ok(());
    };
    let statements = folded.iter().enumerate();
    let statements: Option<Vec<_>> = statements
        .map(|(at, vote)| aggregate.statement(at, &vote.public_key.0, &vote.message_hex))
        .collect();
    match statements.is_some_and(|statements| aggregate.verifies(&statements, &Silent)) {
        true => Ok(()),
        false => {
            Err(Code::INVALID_SIGNATURE.because("the half-aggregate is not valid for its votes"))
        }
    }
}

/// Verifies a commit, and gives the votes that were cast. `aggregate` is the decoded
/// `half_aggregate` of a compressed commit.
pub fn verify(
    signed: &SignedHeader,
    aggregate: Option<&HalfAggregate>,
    set: &ValidatorSet,
    chain_id: Option<&str>,
    report: &mut Report,
) -> Result<Vec<Cast>> {
    let SignedHeader { header, commit, .. } = signed;
    if commit.height != header.height {
        let cause = "its header and its commit are for different heights";
        return Err(Code::HASH_MISMATCH.because(cause));
    }
    report.check(
        "block_hash",
        same_hash("block hash", &commit.block_id.hash, &header.hash().0),
    )?;
    let named = set.check_is_named(&header.validators_hash, header.height);
    report.check("validators_hash", named)?;

    let mut cast = cast_votes(signed, set)?;
    let outcome = check_signatures(&mut cast, aggregate);
    report.check(
        "signatures",
        outcome.map_err(|fault| fault.with_hint("Get a fresh copy.")),
    )?;

    let for_block = cast
        .iter()
        .filter(|vote| vote.block_id_flag == Flag::ForBlock);
    let power: u128 = for_block.map(|vote| vote.voting_power.0).sum();
    if 3 * power <= 2 * set.power {
        let cause = format!(
            "the block has power {power} of {}, not above two thirds",
            set.power
        );
        return Err(Code::BELOW_QUORUM
            .because(cause)
            .with_hint("Get the commit from another node."));
    }
    report.checked.push("voting_power");
    report.check_against("chain_id", chain_id, |expected| {
        let fault = format!("it is not for chain {expected}, but for");
        let stated = &header.chain_id;
        all_pass(
            Code::WRONG_NETWORK,
            &fault,
            [(abridged(stated), stated == expected)],
        )
    })?;
    report.not_checked.extend(["block_contents", "freshness"]);
    report.fact("chain_id", &header.chain_id);
    report.fact("height", header.height);
    report.fact("time", &header.time);
    report.fact("block_hash", &commit.block_id.hash);
    report.fact("count", cast.len());
    report.fact("weight", Weight(power));
    report.fact("quorum", Weight(2 * set.power / 3 + 1));
    Ok(cast)
}
