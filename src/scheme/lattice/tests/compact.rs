//! The rules that only the compact schemes have: buckets, hints and signer sets.

use super::super::buckets::Buckets;
use super::*;

#[test]
fn compact_signatures_have_the_sizes_in_the_manual() {
    for (scheme, count, len) in [
        (Scheme::PlmsCompact, 1, 4_896),
        (Scheme::PlmsCompact, 5, 6_304),
        (Scheme::PlmsCompact, 20, 7_808),
        (Scheme::ElmsCompact, 5, 7_200),
        (Scheme::ElmsCompact, 20, 8_224),
    ] {
        signs_and_verifies(Profile::STANDARD, scheme, count, len);
    }
}

#[test]
fn the_widest_responses_of_127_signers_add_up_and_verify() {
    let Committee { keys, group } = Committee::new(Profile::STANDARD, Scheme::PlmsCompact, 127);
    // The secrets shift each coefficient by at most 127·23.
    let edge = i32::try_from(group.params().signature_bound()).unwrap() - 127 * 23;
    let mask: Box<[i32]> = [edge, -edge].repeat(2048).into();
    let secrets = Vec::from_iter(keys.iter().enumerate());
    let (signature, _) = sign_as(&group, &secrets, Pair(mask.into()));
    assert_eq!(signature.len(), 12_512);
    assert_eq!(group.verify(&PAYLOAD, &signature), Ok(()));
}

#[test]
fn a_compact_scheme_takes_the_standard_profile_and_a_limited_number_of_signers() {
    for (scheme, max) in COMPACT_SCHEMES.into_iter().zip([127, 20]) {
        let error = |profile, signers| Params::new(profile, scheme, signers).err();
        assert_eq!(error(Profile::STANDARD, max), None);
        for signers in [0, max + 1] {
            let refused = SetupError::SignerCount { signers, max };
            assert_eq!(error(Profile::STANDARD, signers), Some(refused));
        }
        for &profile in &PROFILES[1..] {
            assert_eq!(
                error(profile, 1),
                Some(SetupError::NoCompactForm { profile })
            );
        }
    }
}

#[test]
fn a_hint_names_a_bucket_exactly_when_the_bucket_has_a_value_within_the_bound() {
    // With a bound of 7 there is room for 17 buckets, of which an even number must be taken.
    for (q, bound, count) in [(257, 3, 36), (257, 7, 16), (257, 63, 2), (97, 1, 32)] {
        let buckets = Buckets::new(q, bound as u32);
        assert_eq!(buckets.last() + 1, count);
        for near in 0..q {
            let in_reach = (0..=2 * bound).map(|step| (near + q - bound + step) % q * count / q);
            for hint in [0, 1] {
                let mut named = Vec::from_iter(in_reach.clone().filter(|it| it % 2 == hint));
                named.dedup();
                assert_eq!(Vec::from_iter(buckets.recover(near, hint)), named);
            }
        }
    }
}

#[test]
fn at_every_signer_count_the_edges_of_buckets_are_exact() {
    let q = Profile::STANDARD.0.modulus;
    let counts = |scheme: Scheme| (1..=scheme.max_signers()).map(move |count| (scheme, count));
    for (scheme, signers) in COMPACT_SCHEMES.into_iter().flat_map(counts) {
        let params = Params::new(Profile::STANDARD, scheme, signers).unwrap();
        let (buckets, b) = (
            params.buckets().unwrap(),
            u64::from(params.signature_bound()),
        );
        let m = buckets.last() + 1;
        assert!(m % 2 == 0 && q / m > 2 * b && q / (m + 2) <= 2 * b && b < 1 << 31);
        for bucket in [0, 1, 2, m / 3, m / 2, m - 2, m - 1] {
            let start = |it: u64| (u128::from(it) * u128::from(q)).div_ceil(m.into()) as u64;
            let (first, last) = (start(bucket), start(bucket + 1) - 1);
            assert_eq!([buckets.of(first), buckets.of(last)], [bucket; 2]);
            let is_recovered = |near: u64| buckets.recover(near % q, bucket % 2) == Some(bucket);
            assert!(is_recovered(first + q - b) && !is_recovered(first + q - b - 1));
            assert!(is_recovered(last + b) && !is_recovered(last + b + 1));
        }
    }
}

#[test]
fn a_hint_that_names_no_bucket_is_refused() {
    // On this ring, about one signature in 500 has a coefficient with only one bucket in reach.
    let Committee { keys, group } = Committee::new(TOY, Scheme::ElmsCompact, 5);
    let secrets = Vec::from_iter(keys.iter().enumerate());
    let is_met = (0..5000).any(|seed| {
        let (signature, _) = sign_as(&group, &secrets, small_mask(seed));
        let verdicts = Vec::from_iter((0..16).map(|bit| {
            let mut flipped = signature.clone();
            flipped[signature.len() - 2 + bit / 8] ^= 1 << (bit % 8);
            group.verify(&PAYLOAD, &flipped)
        }));
        assert!(verdicts.iter().all(Result::is_err));
        verdicts.contains(&Err(InvalidSignature::Hint))
    });
    assert!(is_met);
}

#[test]
fn a_signature_holds_for_one_set_of_signers() {
    for scheme in COMPACT_SCHEMES {
        let all = Committee::new(TOY, scheme, 4);
        let group = |members, places: &[usize]| {
            let signers = Signers::of(members, places.iter().copied());
            Group::new(context(TOY, scheme, &signers), &all.public_keys()).unwrap()
        };
        let secrets = [(0, &all.keys[1]), (1, &all.keys[3])];
        let (signature, _) = sign_as(&group(4, &[1, 3]), &secrets, small_mask(0));
        assert_eq!(group(4, &[1, 3]).verify(&PAYLOAD, &signature), Ok(()));
        assert_eq!(group(4, &[1, 2]).verify(&PAYLOAD, &signature), MISMATCH);
        // The same keys under a longer bitmap show that the bitmap itself is hashed.
        assert_eq!(group(9, &[1, 3]).verify(&PAYLOAD, &signature), MISMATCH);
    }
}

#[test]
fn an_aggregate_key_holds_for_one_bitmap() {
    let committee = Committee::new(TOY, Scheme::ElmsCompact, 2);
    let (key, signature) = (committee.group.aggregate_key().unwrap(), committee.sign());
    let verdicts = [[0, 1], [0, 2]].map(|places| {
        let signers = Signers::of(3, places);
        let key = AggregateKey::decode(context(TOY, Scheme::ElmsCompact, &signers), key.encode());
        key.unwrap().verify(&PAYLOAD, &signature)
    });
    assert_eq!(verdicts, [Ok(()), MISMATCH]);
}

#[test]
fn in_the_other_schemes_everyone_signs() {
    for scheme in [Scheme::Plms, Scheme::Elms] {
        let (keys, some) = (
            Committee::new(TOY, scheme, 3).public_keys(),
            Signers::of(3, [0, 2]),
        );
        let refused = Group::new(context(TOY, scheme, &some), &keys).err();
        assert_eq!(refused, Some(SetupError::NotEveryone));
    }
}
