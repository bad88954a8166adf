use super::dealing::Fault;
use super::*;
use crate::scheme::bls::curve::{G1, Generators, Point, PointSum, Scalar, SecretScalar};
use crate::scheme::bls::keys::{Hashed, Signature};
use crate::scheme::bls::sharing::tests::{SCHEMES, SPARSE, index, members, policy, rng, split};
use crate::scheme::bls::sharing::{Index, Policy, Scheme, Share, SharedKey, SharingError};
use crate::scheme::bls::threshold::Signing;
use crate::scheme::bls::threshold::tests::{ID, MESSAGE, partials};
use crate::scheme::bls::variant::{MinPk, MinSig, Variant};

const KEYS: usize = 2;

fn seed(dealer: Index) -> Seed {
    Seed::random(&mut rng(dealer.get()))
}

fn small_plan(id: u8) -> Plan<MinPk> {
    Plan::generate([id; 32], policy(Scheme::Adaptive, 3, 1..=4), KEYS).unwrap()
}

fn encoded<V: Variant>(plan: &Plan<V>, dealer: u64, old_shares: &[Share]) -> EncodedDealing {
    let dealer = index(dealer);
    Dealer::new(plan, dealer, &seed(dealer), old_shares)
        .unwrap()
        .dealing()
}

fn dealing(plan: &Plan<MinPk>, dealer: u64) -> Dealing<MinPk> {
    Dealing::decode(plan, index(dealer), &encoded(plan, dealer, &[])).unwrap()
}

fn parcel(plan: &Plan<MinPk>, dealer: u64, recipient: u64) -> Parcel {
    let seed = seed(index(dealer));
    Dealer::new(plan, index(dealer), &seed, &[])
        .unwrap()
        .parcel_for(index(recipient))
        .unwrap()
}

fn fault(plan: &Plan<MinPk>, dealer: u64, encoded: &EncodedDealing) -> Option<Fault> {
    Dealing::decode(plan, index(dealer), encoded).err()
}

struct Outcome<V: Variant> {
    keys: Vec<SharedKey<V>>,
    /// By member, then by key.
    shares: Vec<Vec<Share>>,
}

/// A whole ceremony in which the given dealers, with their old shares, qualify.
fn run<V: Variant>(plan: &Plan<V>, qualified: &[(Index, &[Share])]) -> Outcome<V> {
    let seeds: Vec<Seed> = qualified.iter().map(|dealer| seed(dealer.0)).collect();
    let (mut dealers, mut dealings) = (Vec::new(), Vec::new());
    for (&(index, old_shares), seed) in qualified.iter().zip(&seeds) {
        let dealer = Dealer::new(plan, index, seed, old_shares).unwrap();
        dealings.push(Dealing::decode(plan, index, &dealer.dealing()).unwrap());
        dealers.push(dealer);
    }
    let keys = plan
        .shared_keys(&dealings.iter().rev().collect::<Vec<_>>())
        .unwrap();
    for key in &keys {
        let (scheme, threshold) = (plan.policy.scheme(), plan.policy.threshold());
        assert!(SharedKey::new(scheme, threshold, *key.group_key(), members(key)).is_ok());
    }
    let shares = plan.policy.indices().iter().map(|&member| {
        let deliver = |(dealer, &(from, _)): (&Dealer<V>, _)| {
            let bytes = dealer.parcel_for(member).unwrap().encode();
            Parcel::decode(plan, from, member, &bytes).unwrap()
        };
        let parcels: Vec<Parcel> = dealers.iter().zip(qualified).map(deliver).collect();
        let received: Vec<_> = dealings.iter().zip(&parcels).collect();
        assert_eq!(wrong_dealers(&received, &mut rng(5)), []);
        plan.final_shares(member, &parcels.iter().collect::<Vec<_>>(), &keys)
            .unwrap()
    });
    Outcome {
        shares: shares.collect(),
        keys,
    }
}

fn signature<V: Variant>(outcome: &Outcome<V>, key: usize) -> Signature<V> {
    let partials = partials(&outcome.keys[key], outcome.shares.iter().map(|of| &of[key]));
    let signing = Signing::new(&outcome.keys[key], &ID, MESSAGE);
    assert!(!signing.judge(&partials, &mut rng(6)).contains(&false));
    signing.combine(&partials[1..]).unwrap()
}

fn generate_and_reshare<V: Variant>(scheme: Scheme) {
    let plan = Plan::<V>::generate([1; 32], policy(scheme, 3, SPARSE), KEYS).unwrap();
    let qualified: Vec<_> = plan.dealers[1..].iter().map(|&i| (i, &[][..])).collect();
    let old = run(&plan, &qualified);
    assert_ne!(old.keys[0].group_key(), old.keys[1].group_key());

    let dealers = &plan.dealers[1..];
    let plan = Plan::reshare([2; 32], policy(scheme, 4, 1..=7), old.keys.clone(), dealers).unwrap();
    let new = run(
        &plan,
        &[1, 3, 4].map(|i| (index(SPARSE[i]), &old.shares[i][..])),
    );
    for key in 0..KEYS {
        let signed = signature(&old, key);
        assert!(
            old.keys[key]
                .group_key()
                .verifies(&Hashed::new(MESSAGE), &signed)
        );
        assert_eq!(new.keys[key].group_key(), old.keys[key].group_key());
        assert_eq!(signature(&new, key), signed);
    }

    // Index 2 is in both committees.
    let mut mixed = partials(&new.keys[0], new.shares[..4].iter().map(|of| &of[0]));
    mixed[1] = partials(&old.keys[0], &old.shares[0][..1])[0];
    let signing = Signing::new(&new.keys[0], &ID, MESSAGE);
    assert_eq!(
        signing.judge(&mixed, &mut rng(6)),
        [true, false, true, true]
    );
    assert_eq!(signing.combine(&mixed), Err(SharingError::WrongResult));
}

#[test]
fn a_key_made_three_of_five_signs_alike_after_a_reshare_to_four_of_seven() {
    SCHEMES.into_iter().for_each(generate_and_reshare::<MinPk>);
    generate_and_reshare::<MinSig>(Scheme::Adaptive);
    generate_and_reshare::<MinSig>(Scheme::Threshold);
}

#[test]
fn a_seed_gives_one_dealing_and_shares_nothing_between_ceremonies_or_dealers() {
    let (here, there, seed) = (small_plan(1), small_plan(2), seed(index(1)));
    let saved = Seed::decode(seed.as_bytes()).unwrap();
    let deal = |plan, dealer, seed| {
        Dealer::new(plan, index(dealer), seed, &[])
            .unwrap()
            .dealing()
    };
    assert_eq!(deal(&here, 1, &seed), deal(&here, 1, &saved));

    let other = Seed::random(&mut rng(99));
    let all = [
        (&here, 1, &seed),
        (&there, 1, &seed),
        (&here, 2, &seed),
        (&here, 1, &other),
    ];
    let all = all
        .map(|(plan, dealer, seed)| deal(plan, dealer, seed).commitments)
        .concat();
    let points: std::collections::HashSet<_> = all.chunks(48).collect();
    assert_eq!(points.len(), 4 * KEYS * 3);
    let scalars = parcel(&here, 1, 2).encode();
    let scalars: std::collections::HashSet<_> = scalars[48..].chunks(32).collect();
    assert_eq!(scalars.len(), KEYS * 3);
}

#[test]
fn a_dealing_cannot_be_replayed_or_changed() {
    let (plan, honest) = (small_plan(1), encoded(&small_plan(1), 1, &[]));
    assert_eq!(fault(&plan, 1, &honest), None);
    assert_eq!(fault(&small_plan(2), 1, &honest), Some(Fault::InvalidProof));
    assert_eq!(fault(&plan, 2, &honest), Some(Fault::InvalidProof));
    assert_eq!(fault(&plan, 5, &honest), Some(Fault::NotADealer));

    let changed = |change: fn(&mut EncodedDealing)| {
        let mut dealing = honest.clone();
        change(&mut dealing);
        fault(&plan, 1, &dealing).unwrap()
    };
    assert_eq!(
        changed(|d| d.commitments.extend_from_within(..96)),
        Fault::CommitmentCount
    );
    assert_eq!(
        changed(|d| d.commitments.truncate(4 * 48)),
        Fault::CommitmentCount
    );
    assert_eq!(
        changed(|d| d.commitments.copy_within(48..96, 96)),
        Fault::InvalidProof
    );
    assert_eq!(changed(|d| d.proof.clear()), Fault::InvalidProof);
    let outside_subgroup = |d: &mut EncodedDealing| {
        d.commitments[48..96].fill(0);
        d.commitments[48] = 0x80;
        d.commitments[95] = 4;
        assert!(bool::from(
            bls12_381::G1Affine::from_compressed_unchecked(
                d.commitments[48..96].try_into().unwrap()
            )
            .is_some()
        ));
    };
    assert_eq!(changed(outside_subgroup), Fault::InvalidPoint);
}

/// A dealing of dealer 1 with an honest proof for the base-g part of its constant terms.
/// `extra(key, degree)` is added to each commitment.
fn crafted(plan: &Plan<MinPk>, extra: impl Fn(usize, usize) -> G1) -> EncodedDealing {
    let secret = SecretScalar::random(&mut rng(8));
    let honest = G1::generator().times_secret(&secret);
    let commit = |place| {
        honest
            .plus_point(&extra(place / 3, place % 3))
            .to_point()
            .encode()
    };
    let commitments: Vec<u8> = (0..3 * KEYS).flat_map(commit).collect();
    let statement = knowledge::Statement {
        plan,
        dealer: index(1),
        commitments: &commitments,
    };
    let proof = statement.prove(&[&secret; KEYS], &seed(index(1)));
    EncodedDealing { commitments, proof }
}

#[test]
fn a_constant_term_with_r_or_u_has_no_proof() {
    let plan = small_plan(1);
    for base in &G1::commitment_bases()[1..] {
        let times = |factor: Scalar| base.times(factor).to_point();
        let (zero, one) = (Scalar::ZERO, Scalar::from(1));
        for constants in [[zero, zero], [one, zero], [zero, one], [one, -one]] {
            let extra = |key, degree| times(if degree == 0 { constants[key] } else { one });
            let expected = (constants != [zero; 2]).then_some(Fault::InvalidProof);
            assert_eq!(fault(&plan, 1, &crafted(&plan, extra)), expected);
        }
    }
}

#[test]
fn dealings_that_lower_the_degree_or_zero_a_value_give_no_key() {
    let plan = small_plan(1);
    let mut dealings = [1, 2, 3].map(|dealer| dealing(&plan, dealer));
    // Changes the last dealing so that key 1 has these commitments in sum.
    let mut refusal = |logs: [Scalar; 3]| {
        for (place, log) in (3..).zip(logs) {
            let others = G1::sum(dealings[..2].iter().map(|d| &d.commitments[place]));
            dealings[2].commitments[place] = (G1::generator().times(log) - others).to_point();
        }
        plan.shared_keys(&dealings.each_ref()).err()
    };
    let unusable = |cause| Some(DkgError::UnusableKey { key: 1, cause });
    let [zero, one, six] = [0, 1, 6].map(Scalar::from);
    assert_eq!(refusal([one, one, one]), None);
    assert_eq!(
        refusal([one, one, zero]),
        unusable(SharingError::ThresholdOverstated)
    );
    assert_eq!(
        refusal([zero, one, one]),
        unusable(SharingError::IdentityGroupKey)
    );
    assert_eq!(
        refusal([-six, one, one]),
        unusable(SharingError::IdentityShare(index(2)))
    );
}

fn shift(parcel: &mut Parcel, key: usize, part: usize, by: Scalar) {
    let mut bytes = parcel.shares[key].encode();
    let scalar = &mut bytes[32 * part..][..32];
    scalar.copy_from_slice(&(Scalar::decode(scalar).unwrap() + by).encode());
    parcel.shares[key] = Share::decode(&bytes).unwrap();
}

#[test]
fn wrong_shares_name_their_dealers_even_when_they_cancel() {
    let (plan, one) = (small_plan(1), Scalar::from(1));
    let dealings = [1, 2, 3, 4].map(|dealer| dealing(&plan, dealer));
    let named = |parcels: &[Parcel; 4]| {
        let received: Vec<_> = dealings.iter().zip(parcels).collect();
        let named = wrong_dealers(&received, &mut rng(5));
        let refused = received
            .iter()
            .filter(|(dealing, parcel)| !dealing.accepts(parcel));
        assert!(
            refused
                .map(|(dealing, _)| dealing.dealer())
                .eq(named.iter().copied())
        );
        named
    };
    let honest = || [1, 2, 3, 4].map(|dealer| parcel(&plan, dealer, 3));
    assert_eq!(named(&honest()), []);
    for part in 0..3 {
        let mut parcels = honest();
        for (dealer, key, by) in [(0, 1, one), (1, 1, -one), (3, 0, one), (3, 1, -one)] {
            shift(&mut parcels[dealer], key, part, by);
        }
        assert_eq!(named(&parcels), [1, 2, 4].map(index));
    }
    let mut parcels = honest();
    parcels[0].dealer = index(2);
    parcels[1].ceremony = [2; 32];
    parcels[2].shares.pop();
    assert_eq!(named(&parcels), [1, 2, 3].map(index));
}

#[test]
fn a_parcel_is_read_only_at_its_address() {
    let plan = small_plan(1);
    let mut bytes = parcel(&plan, 1, 2).encode();
    let reads = |plan, dealer, recipient, bytes: &[u8]| {
        Parcel::decode::<MinPk>(plan, index(dealer), index(recipient), bytes).is_some()
    };
    let other = small_plan(2);
    assert!(reads(&plan, 1, 2, &bytes));
    assert!(!reads(&other, 1, 2, &bytes));
    assert!(!reads(&plan, 3, 2, &bytes));
    assert!(!reads(&plan, 1, 3, &bytes));
    assert!(!reads(&plan, 1, 2, &bytes[..48 + 96]));
    bytes[47] = 5;
    assert!(!reads(&plan, 1, 5, &bytes));
    let seed = seed(index(1));
    assert!(
        Dealer::new(&plan, index(1), &seed, &[])
            .unwrap()
            .parcel_for(index(5))
            .is_none()
    );
}

#[test]
fn the_result_needs_enough_distinct_dealers_and_their_right_shares() {
    let plan = small_plan(1);
    let [a, b, c] = &[1, 2, 3].map(|dealer| dealing(&plan, dealer));
    let too_few = Some(DkgError::Dealers(SharingError::TooFew {
        needed: 3,
        found: 2,
    }));
    let repeated = Some(DkgError::Dealers(SharingError::RepeatedIndex(index(1))));
    let misdirected = Some(DkgError::Misdirected(index(3)));
    assert_eq!(plan.shared_keys(&[a, b]).err(), too_few);
    assert_eq!(plan.shared_keys(&[a, b, a]).err(), repeated);
    assert_eq!(
        plan.shared_keys(&[a, b, &dealing(&small_plan(2), 3)]).err(),
        misdirected
    );

    let keys = plan.shared_keys(&[a, b, c]).unwrap();
    let [a, b] = &[1, 2].map(|dealer| parcel(&plan, dealer, 4));
    let with = |third: Parcel| plan.final_shares(index(4), &[a, b, &third], &keys).err();
    assert_eq!(with(parcel(&plan, 3, 4)), None);
    assert_eq!(with(parcel(&plan, 3, 1)), misdirected);
    assert_eq!(with(parcel(&small_plan(2), 3, 4)), misdirected);
    assert_eq!(with(parcel(&plan, 4, 4)), Some(DkgError::WrongFinalShares));
}

#[test]
fn a_reshare_deals_the_old_share_and_nothing_else() {
    let (old, shares) = split::<MinPk>(&policy(Scheme::Adaptive, 2, 1..=3));
    let reshare = |key: &SharedKey<MinPk>| {
        let new = policy(Scheme::Adaptive, 3, 1..=3);
        Plan::reshare([1; 32], new, vec![key.clone()], &[1, 2].map(index)).unwrap()
    };
    let (plan, seed) = (reshare(&old), seed(index(1)));
    let refusal = |dealer, shares| Dealer::new(&plan, index(dealer), &seed, shares).err();
    assert_eq!(
        refusal(1, &shares[1..2]),
        Some(DkgError::WrongOldShares(index(1)))
    );
    assert_eq!(refusal(1, &[]), Some(DkgError::WrongOldShares(index(1))));
    assert_eq!(
        refusal(3, &shares[2..]),
        Some(DkgError::NotADealer(index(3)))
    );

    let mut honest = encoded(&plan, 1, &shares[..1]);
    assert_eq!(fault(&plan, 2, &honest), Some(Fault::NotTheOldShare));
    honest.proof.push(0);
    assert_eq!(fault(&plan, 1, &honest), Some(Fault::InvalidProof));

    let other_key = *old.public_share(index(3)).unwrap();
    let false_key = SharedKey::assume_checked(Scheme::Adaptive, 2, other_key, members(&old));
    let plan = reshare(&false_key.unwrap());
    let dealings = [(1, &shares[..1]), (2, &shares[1..2])].map(|(dealer, share)| {
        Dealing::decode(&plan, index(dealer), &encoded(&plan, dealer, share)).unwrap()
    });
    let moved = DkgError::UnusableKey {
        key: 0,
        cause: SharingError::WrongResult,
    };
    assert_eq!(plan.shared_keys(&dealings.each_ref()).err(), Some(moved));
}

#[test]
fn a_plan_is_within_the_limits() {
    let found = |threshold, members, keys| match Plan::<MinPk>::generate(
        ID,
        policy(Scheme::Threshold, threshold, 1..=members),
        keys,
    ) {
        Ok(_) => None,
        Err(DkgError::OverLimit { found, .. }) => Some(found),
        Err(_) => Some(0),
    };
    assert_eq!(found(10, 100, 1000), None);
    assert_eq!(found(256, 256, 15), None);
    assert_eq!(found(2, 257, 1), Some(257));
    assert_eq!(found(2, 2, 1001), Some(1001));
    assert_eq!(found(10, 101, 1000), Some(1_010_000));
    assert_eq!(found(2, 2, 0), Some(0));
}

#[test]
fn a_reshare_plan_fits_its_old_keys() {
    let of = |scheme, threshold| policy(scheme, threshold, 1..=3);
    let refusal = |new: Scheme, old: &[Policy], dealers: &[u64]| {
        let old = old.iter().map(|policy| split::<MinPk>(policy).0).collect();
        let dealers: Vec<Index> = dealers.iter().copied().map(index).collect();
        Plan::reshare(ID, of(new, 3), old, &dealers).err()
    };
    let (plain, old) = (
        Scheme::Threshold,
        &[of(Scheme::Threshold, 2), of(Scheme::Threshold, 3)],
    );
    assert_eq!(refusal(Scheme::ThresholdZk, &old[..1], &[3, 1]), None);
    assert_eq!(
        refusal(Scheme::Adaptive, &old[..1], &[1, 2]),
        Some(DkgError::SchemeChange)
    );
    assert_eq!(refusal(plain, old, &[1, 2, 3]), Some(DkgError::MixedKeys));
    assert_eq!(refusal(plain, &[], &[1, 2]), Some(DkgError::NoKeys));
    assert_eq!(
        refusal(plain, &old[..1], &[1, 4]),
        Some(DkgError::NotADealer(index(4)))
    );
    let too_few = DkgError::Dealers(SharingError::TooFew {
        needed: 2,
        found: 1,
    });
    assert_eq!(refusal(plain, &old[..1], &[1]), Some(too_few));
}
