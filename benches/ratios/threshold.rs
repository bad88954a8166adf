//! Threshold signing and the DKG, against blst's own API.

use std::hint::black_box;
use std::time::Duration;

use blst::{BLST_ERROR::BLST_SUCCESS, MultiPoint};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::report::{Report, Target};
use crate::timing::{medians, on_threads, time_once, times_in_turn};
use sigfold::internals::scheme::bls::dkg::{
    Dealer, Dealing, EncodedDealing, Parcel, Plan, Seed, wrong_dealers,
};
use sigfold::internals::scheme::bls::keys::SecretKey;
use sigfold::internals::scheme::bls::sharing::{
    Index, Policy, Scheme, Share, SharedKey, coefficients_at_zero,
};
use sigfold::internals::scheme::bls::threshold::{EncodedPartial, Partial, Signing};
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig, Variant};

const ID: [u8; 32] = [1; 32];
const MESSAGE: &[u8] = &[2; 32];

/// The baselines in one placement.
trait Stock: Variant {
    const KEYS: &str;

    fn signing(key: &SecretKey) -> impl FnMut();

    /// Verifies each partial, interpolates with one multi-scalar product, and verifies the result.
    fn combining(key: &SharedKey<Self>, partials: &[Encoded]) -> impl FnMut();

    /// Decompresses each commitment and checks its subgroup.
    fn time_decoding(dealings: &[EncodedDealing]) -> Duration;
}

macro_rules! stock {
    ($variant:ty, $module:ident, $keys:literal, $key_size:literal) => {
        impl Stock for $variant {
            const KEYS: &str = $keys;

            fn signing(key: &SecretKey) -> impl FnMut() {
                let key = blst::$module::SecretKey::from_bytes(&*key.encode()).unwrap();
                move || _ = black_box(key.sign(MESSAGE, Self::POP_TAG, &[]).compress())
            }

            fn combining(key: &SharedKey<Self>, partials: &[Encoded]) -> impl FnMut() {
                use blst::$module::{PublicKey, Signature};
                let read = |bytes: Vec<u8>| PublicKey::key_validate(&bytes).unwrap();
                let shares: Vec<_> = key.members().map(|(_, key)| read(key.encode())).collect();
                let group_key = read(key.group_key().encode());
                let verified = |signature: Signature, key: &PublicKey| {
                    let outcome = signature.verify(false, MESSAGE, Self::POP_TAG, &[], key, false);
                    assert_eq!(outcome, BLST_SUCCESS);
                    signature
                };
                let signers: Vec<Index> = partials.iter().map(|p| p.signer).collect();
                move || {
                    let decode =
                        |p: &Encoded| Signature::sig_validate(&p.signature, false).unwrap();
                    let pairs = partials.iter().map(decode).zip(&shares);
                    let valid: Vec<_> =
                        pairs.map(|(partial, key)| verified(partial, key)).collect();
                    let weights = coefficients_at_zero(&signers);
                    let little_endian = weights.iter().flat_map(|w| w.encode().into_iter().rev());
                    let sum = valid.mult(&little_endian.collect::<Vec<u8>>(), 255);
                    black_box(verified(sum.to_signature(), &group_key).compress());
                }
            }

            fn time_decoding(dealings: &[EncodedDealing]) -> Duration {
                let points = dealings
                    .iter()
                    .flat_map(|d| d.commitments.chunks($key_size));
                let decode = |bytes| blst::$module::PublicKey::key_validate(bytes).unwrap();
                time_once(|| points.map(decode).collect::<Vec<_>>())
            }
        }
    };
}

stock!(MinPk, min_pk, "keys in G1", 48);
stock!(MinSig, min_sig, "keys in G2", 96);

struct Encoded {
    signer: Index,
    signature: Vec<u8>,
    proof: Option<Vec<u8>>,
}

pub fn run(report: &mut Report) {
    sign::<MinPk>(report);
    sign::<MinSig>(report);
    combine::<MinPk>(report);
    combine::<MinSig>(report);
}

pub fn run_dkg(report: &mut Report) {
    dkg::<MinPk>(report);
    dkg::<MinSig>(report);
}

fn rng() -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(5)
}

fn name(scheme: Scheme) -> &'static str {
    match scheme {
        Scheme::Adaptive => "adaptive",
        Scheme::Threshold => "threshold",
        Scheme::ThresholdZk => "threshold-zk",
    }
}

fn policy(scheme: Scheme, threshold: usize, members: u64) -> Policy {
    Policy::new(scheme, threshold, (1..=members).filter_map(Index::new)).unwrap()
}

fn split<V: Variant>(policy: &Policy) -> (SharedKey<V>, Vec<Share>) {
    let rng = &mut rng();
    SharedKey::split(&SecretKey::generate(rng), policy, rng).unwrap()
}

fn encode<V: Variant>(signer: Index, partial: Partial<V>) -> Encoded {
    Encoded {
        signer,
        signature: partial.signature().encode(),
        proof: partial.encode_proof(),
    }
}

/// A process builds tables for g, h and v after some thirty signatures, so the first twenty show
/// what a process that signs once pays. No group before this one uses those bases.
fn sign<V: Stock>(report: &mut Report) {
    let (key, shares) = split::<V>(&policy(Scheme::Adaptive, 2, 2));
    let signer = key.policy().indices()[0];
    let holder = key.holder(signer, &shares[0]).unwrap();
    let rng = &mut rng();
    let secret = SecretKey::generate(rng);
    let mut plain = V::signing(&secret);
    let mut partial = || _ = black_box(encode(signer, holder.sign(&ID, MESSAGE, rng)));
    let first = (0..20).map(|_| [time_once(&mut partial), time_once(&mut plain)]);
    let first = medians(&first.collect::<Vec<_>>());
    let later = times_in_turn([&mut partial, &mut plain]);
    for (when, [ours, plain]) in [("before its tables", first), ("with its tables", later)] {
        let job = format!("adaptive: sign {when} / a plain signature ({})", V::KEYS);
        report.ratio(&job, ours, plain, Target::Within(4.5));
    }
}

/// The indices have gaps, as those of the members who answer first usually do.
fn partials<V: Variant>(scheme: Scheme, count: usize) -> (SharedKey<V>, Vec<Encoded>) {
    let indices = (1..).step_by(2).take(count).filter_map(Index::new);
    let (key, shares) = split::<V>(&Policy::new(scheme, count, indices).unwrap());
    let rng = &mut rng();
    let sign = |(&index, share)| {
        encode(
            index,
            key.holder(index, share).unwrap().sign(&ID, MESSAGE, rng),
        )
    };
    let partials = key
        .policy()
        .indices()
        .iter()
        .zip(&shares)
        .map(sign)
        .collect();
    (key, partials)
}

fn combining<V: Variant>(key: &SharedKey<V>, encoded: &[Encoded]) -> impl FnMut() {
    let mut rng = rng();
    move || {
        let partials = encoded.iter().map(|it| {
            Some(EncodedPartial {
                signer: it.signer,
                signature: it.signature.as_slice().into(),
                proof: it.proof.as_deref(),
            })
        });
        let signing = Signing::new(key, &ID, MESSAGE);
        let valid = signing.valid_partials(&Vec::from_iter(partials), &mut rng);
        black_box(signing.combine(valid.iter().flatten()).unwrap().encode());
    }
}

fn combine<V: Stock>(report: &mut Report) {
    use Scheme::{Adaptive, Threshold, ThresholdZk};
    let cases = [
        (Threshold, 65),
        (Threshold, 650),
        (ThresholdZk, 65),
        (Adaptive, 65),
    ];
    let cases = cases.map(|(scheme, count)| partials::<V>(scheme, count));
    let [a, b, c, d] = &mut cases
        .each_ref()
        .map(|(key, encoded)| combining(key, encoded));
    let stock = &mut V::combining(&cases[0].0, &cases[0].1);
    let [ours, one_by_one, large, with_proofs, adaptive] = times_in_turn([a, stock, b, c, d]);

    let job = format!("threshold: combine 65 / one by one ({})", V::KEYS);
    report.ratio(&job, ours, one_by_one, Target::Faster(5.0));
    let job = format!("threshold: combine 650 / 65 ({})", V::KEYS);
    report.ratio(&job, large, ours, Target::Within(12.0));
    for (scheme, time) in [(ThresholdZk, with_proofs), (Adaptive, adaptive)] {
        let job = format!(
            "{}: combine 65 / threshold one by one ({})",
            name(scheme),
            V::KEYS
        );
        report.ratio(&job, time, one_by_one, Target::Shown);
    }
}

/// `adaptive` is the dearest scheme to deal. Each side takes seconds.
fn dkg<V: Stock>(report: &mut Report) {
    let scheme = Scheme::Adaptive;
    let policy = policy(scheme, 5, 7);
    let members = policy.indices();
    let plan = Plan::<V>::generate(ID, policy.clone(), 1000).unwrap();
    let (member, rng) = (members[6], &mut rng());
    let (mut dealings, mut parcels) = (Vec::new(), Vec::new());
    for &index in members {
        let seed = Seed::random(rng);
        let dealer = Dealer::new(&plan, index, &seed, &[]).unwrap();
        dealings.push(dealer.dealing());
        parcels.push(dealer.parcel_for(member).unwrap().encode().to_vec());
    }
    let steps = || time_once(|| all_steps(&plan, members, member, &dealings, &parcels));
    // The shorter jobs run on both sides of the longest, to meet the same spells of the machine.
    let shorter = || [V::time_decoding(&dealings), on_threads(2, steps)];
    let (before, ours, after) = (shorter(), steps(), shorter());
    let [decoding, two] = [0, 1].map(|job| (before[job] + after[job]) / 2);
    let job = format!("{} DKG, 5 of 7, 1,000 keys, {}", name(scheme), V::KEYS);
    report.ratio(
        &format!("{job} / decoding once"),
        ours,
        decoding,
        Target::Within(4.0),
    );
    report.two_threads(&job, ours, two);
}

/// One member's mathematics when nobody complains. Its steps are separate processes that keep
/// no points between them, so the report and the confirmation each decode afresh. The end, and
/// every poll in between, uses what the member's state holds.
fn all_steps<V: Variant>(
    plan: &Plan<V>,
    members: &[Index],
    member: Index,
    dealings: &[EncodedDealing],
    parcels: &[Vec<u8>],
) -> impl Sized {
    let read_dealings = || -> Vec<Dealing<V>> {
        let each = members.iter().zip(dealings);
        each.map(|(&dealer, bytes)| Dealing::decode(plan, dealer, bytes).unwrap())
            .collect()
    };
    let read_parcels = || -> Vec<Parcel> {
        let each = members.iter().zip(parcels);
        each.map(|(&dealer, bytes)| Parcel::decode(plan, dealer, member, bytes).unwrap())
            .collect()
    };

    let seed = Seed::random(&mut rng());
    let dealer = Dealer::new(plan, member, &seed, &[]).unwrap();
    let send = |&to: &Index| dealer.parcel_for(to).unwrap().encode();
    let dealt = (dealer.dealing(), Vec::from_iter(members.iter().map(send)));

    let (public, secret) = (read_dealings(), read_parcels());
    let received = Vec::from_iter(public.iter().zip(&secret));
    assert_eq!(wrong_dealers(&received, &mut rng()), []);

    let keys = plan.shared_keys(&Vec::from_iter(&read_dealings())).unwrap();
    let shares = plan.final_shares(member, &Vec::from_iter(&read_parcels()), &keys);
    let public_shares = keys.iter().flat_map(SharedKey::members);
    let encoded = Vec::from_iter(public_shares.map(|(_, share)| share.encode()));
    (dealt, shares.unwrap(), encoded)
}
