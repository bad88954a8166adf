//! BIP-39 mnemonics, and the validator keys that EIP-2333 and EIP-2334 derive from one.

use bip39::Language;
use blst::min_pk::SecretKey;
use unicode_normalization::UnicodeNormalization;
use zeroize::Zeroizing;

use super::password::{Password, gathered};
use crate::document::choice::KeyType;
use crate::document::secret::Secret;
use crate::error::{Code, Error, Result};

const PURPOSE: u32 = 12381;
const ETHEREUM: u32 = 3600;

/// Words of one list, with a true checksum.
pub struct Mnemonic(bip39::Mnemonic);

/// The node `m/12381/3600`, above every validator of a mnemonic.
pub struct Validators(SecretKey);

/// An English word is known by its first four letters, which is all that a steel backup holds.
fn completed(word: &str) -> &str {
    let list = Language::English.word_list().iter();
    let mut longer = list.filter(|listed| word.len() == 4 && listed.starts_with(word));
    longer.next().map_or(word, |listed| listed)
}

/// Of the lists' complaints, the one from the list that knew the most words.
fn closest(faults: Vec<bip39::Error>) -> Error {
    use bip39::Error::{BadWordCount, UnknownWord};
    let progress = |fault: &bip39::Error| match fault {
        UnknownWord(position) => *position,
        _ => usize::MAX,
    };
    Code::INVALID_MNEMONIC.because(match faults.into_iter().max_by_key(progress) {
        Some(BadWordCount(count)) => {
            format!("a mnemonic has 12, 15, 18, 21 or 24 words, and this has {count}")
        }
        Some(UnknownWord(position)) => format!("word {} is not in the word list", position + 1),
        _ => "the words fail their checksum".into(),
    })
}

impl Mnemonic {
    /// Case, numbering and punctuation are passed over: no list has a word with any of them.
    pub fn read(text: &str) -> Result<Self> {
        let text = gathered(|| text.nfkd().flat_map(char::to_lowercase));
        let words = text.split(|c: char| c.is_whitespace() || (c.is_ascii() && !c.is_alphabetic()));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let as_given = Zeroizing::new(words.join(" "));
        let in_full: Vec<&str> = words.into_iter().map(completed).collect();
        let in_full = Zeroizing::new(in_full.join(" "));
        // The seed depends on the words alone, so any list that takes them gives the same one.
        let readings = Language::ALL.iter().map(|&language| (language, &as_given));
        let mut faults = Vec::new();
        for (language, words) in readings.chain([(Language::English, &in_full)]) {
            match bip39::Mnemonic::parse_in_normalized(language, words) {
                Ok(mnemonic) => return Ok(Self(mnemonic)),
                Err(fault) => faults.push(fault),
            }
        }
        Err(closest(faults))
    }

    pub fn validators(&self, passphrase: Option<&Password>) -> Result<Validators> {
        let passphrase = gathered(|| passphrase.map_or("", Password::as_typed).nfkd());
        let seed = Zeroizing::new(self.0.to_seed_normalized(&passphrase));
        let master = SecretKey::derive_master_eip2333(&*seed);
        let master = master.map_err(|_| Code::INVALID_MNEMONIC.because("its seed is too short"))?;
        let purpose = master.derive_child_eip2333(PURPOSE);
        Ok(Validators(purpose.derive_child_eip2333(ETHEREUM)))
    }
}

impl Validators {
    fn withdrawal_node(&self, index: u32) -> SecretKey {
        self.0.derive_child_eip2333(index).derive_child_eip2333(0)
    }

    /// The key at `m/12381/3600/index/0`, to which credentials of type 0 commit.
    pub fn withdrawal_key(&self, index: u32) -> Result<Secret> {
        let bytes = Zeroizing::new(self.withdrawal_node(index).to_bytes());
        Secret::decode(KeyType::Bls, &*bytes)
    }

    /// The key at `m/12381/3600/index/0/0`, which signs the validator's duties.
    pub fn signing_key(&self, index: u32) -> Result<Secret> {
        let node = self.withdrawal_node(index).derive_child_eip2333(0);
        Secret::decode(KeyType::Bls, &*Zeroizing::new(node.to_bytes()))
    }
}
