//! Signing changes of withdrawal credentials with a mnemonic's withdrawal keys.
//!
//! Those keys own the stake, so they are derived, used and wiped, and never reach the store.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use crate::chain::bytes::Fixed;
use crate::chain::ethereum::address::Address;
use crate::chain::ethereum::bls_change::{Change, ChangeMessage, credentials_of};
use crate::chain::ethereum::network::Network;
use crate::chain::ethereum::validators::Validators;
use crate::chain::ethereum::{MAX_VALIDATORS, ValidatorKey};
use crate::codec::number::Integer;
use crate::document::choice::Suite;
use crate::document::secret::Secret;
use crate::error::{Code, Result, counted, some_of};
use crate::keyfile::mnemonic::Validators as KeyTree;
use crate::ops::Env;
use crate::ops::keys::mnemonic;
use crate::runtime::parallel;
use crate::signing::plain;

/// How many of a mnemonic's indices are derived in parallel before the search checks whether it has
/// found every listed validator.
const INDICES_AT_ONCE: u32 = 32;

/// Which validators change their credentials.
pub enum Selection {
    One {
        /// The validator's place in the mnemonic.
        index: u32,
        validator_index: Integer,
        credentials: Option<Fixed<32>>,
    },
    /// Every listed validator that belongs to the mnemonic. The search starts at index `first` of
    /// the mnemonic, and ends after `gap` indices in a row that match no listed validator.
    Listed {
        validators: Validators,
        first: u32,
        gap: u32,
    },
}

/// The public signing key and the withdrawal credentials that one index of the mnemonic gives.
#[derive(Clone, Copy)]
struct Derived {
    index: u32,
    signing_key: ValidatorKey,
    credentials: Fixed<32>,
}

impl Derived {
    fn at(tree: &KeyTree, index: u32) -> Result<Self> {
        let public = |secret: Result<Secret>| Fixed::of(&secret?.public_key());
        Ok(Self {
            index,
            signing_key: public(tree.signing_key(index))?,
            credentials: credentials_of(&public(tree.withdrawal_key(index))?),
        })
    }

    /// Fails if the validator's `stated` credentials are not those that this index gives. The chain
    /// ignores a change that is signed by the wrong key, and the owner would believe it made.
    fn check(&self, validator: Integer, stated: Option<Fixed<32>>) -> Result<()> {
        let Some(stated) = stated.filter(|stated| *stated != self.credentials) else {
            return Ok(());
        };
        let cause = match stated.0 {
            [0, ..] => format!(
                "validator {validator} has the credentials 0x{stated}, and index {} of the mnemonic gives 0x{}",
                self.index, self.credentials
            ),
            _ => format!(
                "the credentials of validator {validator} are not of type 00, and cannot be changed"
            ),
        };
        Err(Code::CREDENTIALS_MISMATCH
            .because(cause)
            .blaming([validator]))
    }
}

/// Finds the mnemonic's index for each listed validator, by the validator's credentials or else by
/// its signing key. The credentials come first because one withdrawal key may stand behind many
/// validators.
fn search(
    env: &Env<'_>,
    tree: &KeyTree,
    validators: &Validators,
    first: u32,
    gap: u32,
) -> Result<BTreeMap<Integer, Derived>> {
    let mut by_credentials = HashMap::<_, Vec<_>>::new();
    for &validator in validators.key_of.keys() {
        if let Some(credentials) = validators.credentials_of(validator)? {
            by_credentials
                .entry(credentials)
                .or_default()
                .push(validator);
        }
    }
    let (mut found, mut next, mut end) = (BTreeMap::new(), first, first.saturating_add(gap));
    let mut by_key_alone = BTreeMap::new();
    env.ui.start("Searching the mnemonic", 0);
    while next < end && found.len() < validators.key_of.len() {
        let indices = Vec::from_iter(next..end.min(next.saturating_add(INDICES_AT_ONCE)));
        for derived in parallel::map(&indices, 4, |&index| Derived::at(tree, index)) {
            let derived = derived?;
            next = derived.index + 1;
            let mut owned = by_credentials
                .remove(&derived.credentials)
                .unwrap_or_default();
            let signed_for = validators.index_of.get(&derived.signing_key).copied();
            if signed_for.is_some() || !owned.is_empty() {
                end = next.saturating_add(gap);
            }
            if let Some(validator) = signed_for {
                match validators.credentials_of(validator)? {
                    // The match by signing key is only a fallback, since a later index may still
                    // give this validator's withdrawal key.
                    Some(Fixed([0, ..])) => drop(by_key_alone.insert(validator, derived)),
                    _ => owned.push(validator),
                }
            }
            found.extend(owned.into_iter().map(|validator| (validator, derived)));
        }
        env.ui.advance(indices.len());
    }
    by_key_alone.append(&mut found);
    Ok(by_key_alone)
}

/// Finds the listed validators whose credentials the mnemonic can change, and warns of those that
/// it leaves out.
fn listed(
    env: &Env<'_>,
    tree: &KeyTree,
    validators: &Validators,
    first: u32,
    gap: u32,
) -> Result<BTreeMap<Integer, Derived>> {
    let found = search(env, tree, validators, first, gap)?;
    let hint = "Check the mnemonic and its passphrase. --index and --gap say where it is searched.";
    if found.is_empty() {
        let error = Code::NOT_A_MEMBER.because("none of the listed validators is the mnemonic's");
        return Err(error.with_hint(hint));
    }
    let pass_over = |mut left: Vec<Integer>, why: &str, hint: Option<&str>| {
        left.sort_unstable();
        if !left.is_empty() {
            let cause = format!(
                "no change for {} {why}: {}",
                counted(left.len(), "validator"),
                some_of(&left)
            );
            env.ui.warn(
                &Code::IGNORED_INPUT
                    .because(cause)
                    .or_hint(hint)
                    .blaming(left),
            );
        }
    };
    let foreign = validators
        .key_of
        .keys()
        .filter(|it| !found.contains_key(it));
    pass_over(
        foreign.copied().collect(),
        "not found in the mnemonic",
        Some(hint),
    );
    let (mut due, mut done) = (BTreeMap::new(), Vec::new());
    for (validator, derived) in found {
        match validators.credentials_of(validator)? {
            Some(Fixed([1 | 2, ..])) => done.push(validator),
            stated => {
                derived.check(validator, stated)?;
                due.insert(validator, derived);
            }
        }
    }
    pass_over(done, "with an address already", None);
    match due.len() {
        0 => Err(Code::CREDENTIALS_MISMATCH
            .because("all of the mnemonic's validators in the list withdraw to an address already")
            .with_hint("An address can never be changed.")),
        1..=MAX_VALIDATORS => Ok(due),
        _ => Err(Code::OVER_LIMIT.because(format!(
            "it is past the limit of {MAX_VALIDATORS} validators"
        ))),
    }
}

/// Describes the changes for the user to confirm, a line for each validator. The summary comes
/// last, where a long list of validators cannot push it off the screen.
fn in_words(due: &BTreeMap<Integer, Derived>, address: Address, network: &Network) -> Vec<String> {
    let each = due.iter().map(|(validator, it)| {
        format!(
            "Validator {validator}, index {} of the mnemonic, credentials 0x{}",
            it.index, it.credentials
        )
    });
    let summary = [
        format!(
            "Change of credentials for {} on {}",
            counted(due.len(), "validator"),
            network.name
        ),
        format!("Withdrawal address, which can never be changed again: {address}"),
    ];
    each.chain(summary).collect()
}

/// Signs a change for each selected validator, once the user has confirmed it. Wherever a
/// validator's present credentials are known, the mnemonic must give them.
pub fn sign(
    env: &Env<'_>,
    words: &Path,
    passphrase_file: Option<&Path>,
    selection: &Selection,
    network: &Network,
    address: Address,
) -> Result<Vec<Change>> {
    env.refuse_pins("a change of credentials is signed by a mnemonic's key")?;
    if address.is_zero() {
        return Err(Code::UNSAFE_TERMS.because("nobody can spend from the zero address"));
    }
    let tree = mnemonic::read(env, words, passphrase_file)?;
    let due = match *selection {
        Selection::One {
            index,
            validator_index,
            credentials,
        } => {
            let derived = Derived::at(&tree, index)?;
            derived.check(validator_index, credentials)?;
            BTreeMap::from([(validator_index, derived)])
        }
        Selection::Listed {
            ref validators,
            first,
            gap,
        } => listed(env, &tree, validators, first, gap)?,
    };
    env.ui
        .confirm(&in_words(&due, address, network), "Sign this change?")?;
    env.ui.start("Signing", due.len());
    let changes = parallel::map(&Vec::from_iter(due), 4, |(validator_index, derived)| {
        let key = tree.withdrawal_key(derived.index)?;
        let message = ChangeMessage {
            validator_index: *validator_index,
            from_bls_pubkey: Fixed::of(&key.public_key())?,
            to_execution_address: address.0,
        };
        let signature = plain::sign(&key, Suite::BlsPop, &message.signing_root(network).0);
        let signature = Fixed::of(&signature.unwrap_or_default())?;
        env.ui.advance(1);
        Ok(Change { message, signature })
    });
    changes.into_iter().collect()
}
