//! Keys, groups, and every check of the verifier.

use sha2::{Digest, Sha256};

use super::super::polynomial::Element;
use super::*;

fn assert_frozen(signatures: &[Vec<u8>], digest: &str) {
    let found = const_hex::encode(Sha256::digest(signatures.concat()));
    assert_eq!(found, digest, "an encoding or a hash has changed");
}

#[test]
fn standard_plms_signs_with_1_2_5_and_20() {
    let signatures = [(1, 9_248), (2, 10_304), (5, 11_936), (20, 14_464)]
        .map(|(count, len)| signs_and_verifies(Profile::STANDARD, Scheme::Plms, count, len));
    assert_frozen(
        &signatures,
        "0848b8f4440e452693ebeb5f8c63c37012d1a3968ce8b4becab08bc89554e46f",
    );
}

#[test]
fn standard_elms_signs_with_1_2_5_and_20() {
    let signatures = [(1, 11_808), (2, 12_832), (5, 14_368), (20, 16_416)]
        .map(|(count, len)| signs_and_verifies(Profile::STANDARD, Scheme::Elms, count, len));
    assert_frozen(
        &signatures,
        "72d84815e0ad952fb06590f90880ae3251d9e0f5cf54673a9dd25d3576cb70a4",
    );
}

#[test]
fn each_paper_profile_signs_with_5() {
    let cases = PROFILES[1..].iter().zip([2_720, 2_848, 5_536, 5_792]);
    let sign = |(&profile, len)| signs_and_verifies(profile, Scheme::Plms, 5, len);
    assert_frozen(
        &cases.map(sign).collect::<Vec<_>>(),
        "8c233194ff089cdae146a24355b0e329e4141fae977b1f49907e59607854f51a",
    );
}

#[test]
fn a_public_key_has_one_encoding_and_one_profile() {
    for (profile, len) in PROFILES
        .into_iter()
        .zip([10_752, 1_728, 1_792, 3_584, 3_712])
    {
        let secret = SecretKey::generate(profile, &mut rng(0));
        let key = secret.public_key();
        let restored = SecretKey::from_seed(profile, secret.seed());
        assert_eq!(restored.public_key(), key);
        assert_eq!(key.encode().len(), len);
        for other in PROFILES {
            let decoded = PublicKey::decode(other, key.encode());
            assert!(decoded == (other == profile).then(|| key.clone()));
        }
        let constant = |value| {
            let element = Element(vec![value; profile.0.degree]);
            PublicKey::decode(profile, &pack::encode_element(profile.0, &element))
        };
        assert!(constant(profile.0.modulus - 1).is_some());
        assert!(constant(profile.0.modulus).is_none());
        assert!(constant(0).is_none());
    }
    let secret = |profile| SecretKey::from_seed(profile, &[0; 32]).expand().0;
    assert!(secret(Profile::PAPER_1) != secret(Profile::PAPER_2));
}

#[test]
fn a_group_refuses_repeated_unsorted_and_foreign_keys() {
    let [a, b] = Committee::new(TOY, Scheme::Plms, 2)
        .public_keys()
        .try_into()
        .unwrap();
    let foreign = SecretKey::from_seed(TOY_SUMMED, &[0; 32]).public_key();
    let error = |keys: Vec<PublicKey>| {
        Group::new(context(TOY, Scheme::Plms, &everyone(2)), &keys)
            .err()
            .unwrap()
    };
    assert_eq!(
        error(vec![b, a.clone()]),
        SetupError::KeyOrder { member: 1 }
    );
    assert_eq!(
        error(vec![a.clone(), a.clone()]),
        SetupError::KeyOrder { member: 1 }
    );
    assert!(matches!(
        error(vec![a, foreign]),
        SetupError::OtherProfile { member: 1, .. }
    ));
}

#[test]
fn any_change_to_a_signature_fails() {
    for scheme in SCHEMES {
        let committee = Committee::new(TOY, scheme, 3);
        let signature = committee.sign();
        let verify = |signature: &[u8]| committee.group.verify(&PAYLOAD, signature);
        assert_eq!(verify(&signature), Ok(()));
        for place in 0..signature.len() {
            let mut changed = signature.clone();
            changed[place] ^= 1 << (place % 8);
            assert!(verify(&changed).is_err(), "byte {place}");
        }
        let expected = signature.len();
        for found in [0, expected - 1, expected + 1] {
            let mut resized = signature.clone();
            resized.resize(found, 0);
            assert_eq!(
                verify(&resized),
                Err(InvalidSignature::Length { expected, found })
            );
        }
    }
}

#[test]
fn another_committee_fails() {
    for scheme in SCHEMES {
        let committee = Committee::new(TOY, scheme, 3);
        let signature = committee.sign();
        // A new epoch changes the id alone.
        let next_epoch = group_of(scheme, committee.public_keys(), &[9; 32]);
        assert_eq!(next_epoch.verify(&PAYLOAD, &signature), MISMATCH);
        let mut keys = committee.public_keys();
        keys[2] = SecretKey::from_seed(TOY, &[9; 32]).public_key();
        let other_member = group_of(scheme, keys, &COMMITTEE);
        assert_eq!(other_member.verify(&PAYLOAD, &signature), MISMATCH);
    }
}

#[test]
fn the_aggregate_key_verifies_alone_and_binds_its_fields() {
    assert!(
        Committee::new(TOY, Scheme::Plms, 1)
            .group
            .aggregate_key()
            .is_none()
    );
    let committee = Committee::new(TOY, Scheme::Elms, 3);
    let (key, signature) = (committee.group.aggregate_key().unwrap(), committee.sign());
    let decode = |profile, count, committee_id| {
        let signers = everyone(count);
        let context = Context {
            committee_id,
            ..context(profile, Scheme::Elms, &signers)
        };
        AggregateKey::decode(context, key.encode()).unwrap()
    };
    assert_eq!(
        decode(TOY, 3, &COMMITTEE).verify(&PAYLOAD, &signature),
        Ok(())
    );
    assert_eq!(
        decode(TOY, 3, &[9; 32]).verify(&PAYLOAD, &signature),
        MISMATCH
    );

    // Another count changes the packing, so repack: then only the hash stands in the way.
    let bound = |count: u32| count * (2 * 16 * 64 * count - 64);
    let response = pack::decode_pair(TOY.0, &signature[32..], bound(3)).unwrap();
    let repacked = [&signature[..32], &pack::encode_pair(&response, bound(4))].concat();
    assert_eq!(
        decode(TOY, 4, &COMMITTEE).verify(&PAYLOAD, &repacked),
        MISMATCH
    );

    static TWIN: Spec = toy("twin", 8, 16, Masking::Independent);
    let twin = decode(Profile(&TWIN), 3, &COMMITTEE);
    assert_eq!(twin.verify(&PAYLOAD, &signature), MISMATCH);

    let error = |scheme, key| AggregateKey::decode(context(TOY, scheme, &everyone(3)), key).err();
    let zero = vec![0; key.encode().len()];
    assert_eq!(
        error(Scheme::Elms, &zero),
        Some(SetupError::InvalidAggregateKey)
    );
    assert_eq!(
        error(Scheme::Plms, key.encode()),
        Some(SetupError::NoAggregateKey)
    );
}

#[test]
fn a_missing_signer_fails() {
    for scheme in SCHEMES {
        let Committee { keys, group } = Committee::new(TOY, scheme, 3);
        let verdict =
            |secrets: &[_]| group.verify(&PAYLOAD, &sign_as(&group, secrets, small_mask(0)).0);
        let everyone: Vec<_> = keys.iter().enumerate().collect();
        assert_eq!(verdict(&everyone), Ok(()));
        for absent in 0..3 {
            let mut present = everyone.clone();
            present.remove(absent);
            assert_eq!(verdict(&present), MISMATCH);
        }
    }
}

#[test]
fn every_challenge_is_checked() {
    // Anyone can answer a challenge of their own choosing: they put -c·key into the image.
    let schemes = [Scheme::Plms, Scheme::PlmsCompact];
    for (scheme, absent, present) in schemes.into_iter().flat_map(|it| [(it, 0, 1), (it, 1, 0)]) {
        let Committee { keys, group } = Committee::new(TOY, scheme, 2);
        let (verifier, params) = (group.verifier(), group.params());
        let (chosen, mut response) = ([7; 32], small_mask(0));
        let image = verifier.implied_image(&response, [(&chosen, &verifier.keys[absent])]);
        let mut challenges = verifier.challenges(&PAYLOAD, &image);
        challenges[absent] = chosen;
        let challenge = params.challenge(challenges[present]);
        response.add(&keys[present].expand().times(&challenge));
        let signature = verifier.encode_signature(&challenges, &response);
        assert_eq!(group.verify(&PAYLOAD, &signature), MISMATCH);
    }
}

#[test]
fn a_coefficient_one_past_the_bound_fails_an_otherwise_valid_signature() {
    for scheme in SCHEMES {
        let Committee { keys, group } = Committee::new(TOY, scheme, 2);
        let everyone: Vec<_> = keys.iter().enumerate().collect();
        let bound = group.params().signature_bound() as i32;
        let verdict_with = |place: usize, value: i32| {
            let found = (0..).find_map(|seed| {
                let mut mask = small_mask(seed);
                mask.0[place] = value;
                let (signature, response) = sign_as(&group, &everyone, mask);
                (response.0[place] == value).then_some(signature)
            });
            group.verify(&PAYLOAD, &found.unwrap())
        };
        // A compact signature has only the first half of the response.
        for place in [0, if scheme.is_compact() { 15 } else { 31 }] {
            assert_eq!(verdict_with(place, bound), Ok(()));
            assert_eq!(
                verdict_with(place, bound + 1),
                Err(InvalidSignature::OutOfBound)
            );
        }
    }
}

#[test]
fn a_rogue_key_that_cancels_an_honest_one_fails() {
    let ring = TOY.ring();
    let [honest, own] = [0, 1].map(|seed| SecretKey::from_seed(TOY, &[seed; 32]));
    let (honest, mut rogue) = (honest.public_key(), own.public_key().element().clone());
    // The two keys sum to one whose secret is known. That would sign for both, if they shared a
    // challenge and a weight.
    ring.subtract(&mut rogue, honest.element());
    let keys = vec![honest, PublicKey::from_element(TOY, rogue)];
    for scheme in SCHEMES {
        let group = group_of(scheme, keys.clone(), &COMMITTEE);
        for member in 0..2 {
            let (signature, _) = sign_as(&group, &[(member, &own)], small_mask(0));
            assert_eq!(group.verify(&PAYLOAD, &signature), MISMATCH);
        }
    }
}
