//! Tests that span the modules, and the honest run that they share.

mod arithmetic;
mod compact;
mod rounds;
mod signatures;
mod statistics;

use std::sync::OnceLock;

use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use super::error::{Fault, FaultKind, InvalidSignature};
use super::nonce::{Committed, Rated};
use super::polynomial::Pair;
use super::profile::{Masking, Spec};
use super::verifier::Payload;
use super::*;
use crate::scheme::signers::Signers;
use crate::scheme::transcript::Transcript;

const COMMITTEE: [u8; 32] = [1; 32];
const RUN: [u8; 32] = [2; 32];
const PAYLOAD: Payload = [3; 80];
const COMPACT_SCHEMES: [Scheme; 2] = [Scheme::PlmsCompact, Scheme::ElmsCompact];
const SCHEMES: [Scheme; 4] = [
    Scheme::Plms,
    Scheme::Elms,
    Scheme::PlmsCompact,
    Scheme::ElmsCompact,
];
const MISMATCH: Result<(), InvalidSignature> = Err(InvalidSignature::Mismatch);
const PROFILES: [Profile; 5] = [
    Profile::STANDARD,
    Profile::PAPER_1,
    Profile::PAPER_2,
    Profile::PAPER_3,
    Profile::PAPER_4,
];

/// A ring far too small to be safe, on which the same code runs hundreds of times a second.
const fn toy(name: &'static str, challenge_weight: u32, masks: usize, masking: Masking) -> Spec {
    Spec {
        name,
        degree: 16,
        modulus: 134_136_833,
        root: 106_525_750,
        challenge_weight,
        compact_challenge_weight: Some(challenge_weight),
        masks,
        masking,
        max_signers: 5,
        ring: OnceLock::new(),
    }
}

static TOY_SPEC: Spec = toy("toy", 8, 16, Masking::Independent);
static TOY_SUMMED_SPEC: Spec = toy("toy-summed", 8, 4, Masking::Summed { mask_bound: 500 });
const TOY: Profile = Profile(&TOY_SPEC);
const TOY_SUMMED: Profile = Profile(&TOY_SUMMED_SPEC);

fn rng(seed: u64) -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(seed)
}

fn everyone(count: usize) -> Signers {
    Signers::of(count, 0..count)
}

fn context(profile: Profile, scheme: Scheme, signers: &Signers) -> Context<'_> {
    Context {
        profile,
        scheme,
        committee_id: &COMMITTEE,
        signers,
    }
}

/// The group in which all these keys sign.
fn group_of(scheme: Scheme, mut keys: Vec<PublicKey>, committee_id: &[u8; 32]) -> Group {
    keys.sort_by(|a, b| a.encode().cmp(b.encode()));
    let signers = everyone(keys.len());
    let context = Context {
        committee_id,
        ..context(keys[0].profile(), scheme, &signers)
    };
    Group::new(context, &keys).unwrap()
}

/// Signs outside the rounds, with any mask: z = mask + Σ c·u·secret, over the members given.
fn sign_as(group: &Group, secrets: &[(usize, &SecretKey)], mask: Pair) -> (Vec<u8>, Pair) {
    let (verifier, params) = (group.verifier(), group.params());
    let challenges = verifier.challenges(&PAYLOAD, &params.ring.image(&mask));
    let mut response = mask;
    for &(member, key) in secrets {
        let challenge = group.member_challenges(&challenges)[member];
        let mut term = key.expand().times(&params.challenge(challenge));
        if let Some(weight) = &group.members[member].weight {
            term = term.times(weight);
        }
        response.add(&term);
    }
    (verifier.encode_signature(&challenges, &response), response)
}

fn small_mask(seed: u64) -> Pair {
    sample::uniform_pair(16, 100, Transcript::sha256("test").number(seed))
}

fn signs_and_verifies(profile: Profile, scheme: Scheme, count: u8, len: usize) -> Vec<u8> {
    let committee = Committee::new(profile, scheme, count);
    let signature = committee.sign();
    assert_eq!(committee.group.verify(&PAYLOAD, &signature), Ok(()));
    assert_eq!(committee.group.verify(&[4; 80], &signature), MISMATCH);
    assert_eq!(signature.len(), len);
    signature
}

struct Committee {
    keys: Vec<SecretKey>,
    group: Group,
}

impl Committee {
    fn new(profile: Profile, scheme: Scheme, count: u8) -> Self {
        let key = |member| SecretKey::from_seed(profile, &[member; 32]);
        let mut keys: Vec<SecretKey> = (0..count).map(key).collect();
        keys.sort_by_cached_key(|key| key.public_key().encode().to_vec());
        let public_keys = keys.iter().map(|key| key.public_key()).collect();
        let group = group_of(scheme, public_keys, &COMMITTEE);
        Self { keys, group }
    }

    fn public_keys(&self) -> Vec<PublicKey> {
        self.group.members.iter().map(|m| m.key.clone()).collect()
    }

    /// Runs the first three rounds honestly.
    fn play(&self, number: u32) -> Played<'_> {
        let attempt = Attempt::new(&self.group, &PAYLOAD, &RUN, number);
        let signer = |key| Signer::new(&attempt, key).unwrap();
        let signers: Vec<Signer> = self.keys.iter().map(signer).collect();
        let rng = &mut rng(0);
        let (nonces, commitments): (Vec<_>, Vec<_>) = signers.iter().map(|s| s.commit(rng)).unzip();
        let reveal = |(signer, nonce)| Signer::reveal(signer, nonce, &commitments).unwrap();
        let (nonces, reveals): (Vec<_>, Vec<_>) = signers.iter().zip(nonces).map(reveal).unzip();
        let opening = attempt.open(&commitments, &reveals).unwrap();
        let rate = |(signer, nonce)| Signer::rate(signer, nonce, &opening).unwrap();
        let (nonces, bitmaps) = signers.iter().zip(nonces).map(rate).unzip();
        Played {
            attempt,
            signers,
            commitments,
            reveals,
            opening,
            nonces,
            bitmaps,
        }
    }

    fn sign(&self) -> Vec<u8> {
        let signature = (0..4).find_map(|number| {
            let played = self.play(number);
            let choice = played.choose(&played.bitmaps)?;
            Some(choice.combine(&played.responses(&choice)).unwrap())
        });
        signature.unwrap()
    }
}

struct Played<'a> {
    attempt: Attempt<'a>,
    signers: Vec<Signer<'a>>,
    commitments: Vec<Commitment>,
    reveals: Vec<Reveal>,
    opening: Opening<'a>,
    nonces: Vec<Nonce<Rated>>,
    bitmaps: Vec<Bitmap>,
}

impl Played<'_> {
    fn choose(&self, bitmaps: &[Bitmap]) -> Option<Choice<'_>> {
        match self.opening.choose(bitmaps).unwrap() {
            Outcome::Chosen(choice) => Some(choice),
            Outcome::Restart => None,
        }
    }

    /// A member's nonce as a later process would read it.
    fn stored_nonce(&self, member: usize) -> Nonce<Rated> {
        Nonce::decode(&self.nonces[member].encode()).unwrap()
    }

    fn responses(&self, choice: &Choice) -> Vec<Response> {
        let respond = |s: &Signer| s.respond(self.stored_nonce(s.member()), choice).unwrap();
        self.signers.iter().map(respond).collect()
    }
}
