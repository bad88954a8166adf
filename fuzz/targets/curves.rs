//! Points, scalars, proofs, bitmaps, dealings, parcels and half-aggregates.

use curve25519_dalek::edwards::CompressedEdwardsY;

use super::Case;
use super::fixtures::{
    MESSAGE, bls_key, canonical, ed25519_key, index, rng, split, two_of_three, unforgeable,
};
use sigfold::internals::runtime::progress::Silent;
use sigfold::internals::scheme::bls::curve::{G1, G2, Point, Scalar, SecretScalar};
use sigfold::internals::scheme::bls::dkg::{
    Dealer, Dealing, EncodedDealing, Parcel, Plan, Seed, wrong_dealers,
};
use sigfold::internals::scheme::bls::keys::{PublicKey, SecretKey};
use sigfold::internals::scheme::bls::sharing::{Scheme, Share};
use sigfold::internals::scheme::bls::subgroup::dleq::Proof;
use sigfold::internals::scheme::bls::threshold::{EncodedPartial, Partial, Signing};
use sigfold::internals::scheme::bls::variant::{MinPk, MinSig};
use sigfold::internals::scheme::ed25519::aggregate::{
    CoefficientBits, Form, GroupSize, HalfAggregate, Repetitions,
};
use sigfold::internals::scheme::ed25519::statement::Signed;
use sigfold::internals::scheme::ed25519::{batch, keys as ed25519, zip215};
use sigfold::internals::scheme::signers::Signers;

pub fn cases() -> Vec<Case> {
    let scalars = |count: usize| vec![vec![1; 32 * count], vec![0x73; 32 * count]];
    let g1 = Vec::from_iter((1..5).map(|n| bls_key(n).public_key::<MinPk>().encode()));
    let g2 = Vec::from_iter((1..5).map(|n| bls_key(n).public_key::<MinSig>().encode()));
    let edwards = Vec::from_iter((1..5).map(|n| ed25519_key(n).public_key().encode().to_vec()));
    let mut cases = vec![
        canonical("G1 point", g1, |bytes| {
            let point = G1::decode(bytes)?;
            assert_eq!(
                PublicKey::<MinPk>::decode(bytes).is_none(),
                point.is_identity()
            );
            Some(point.encode())
        }),
        canonical("G2 point", g2, |bytes| Some(G2::decode(bytes)?.encode())),
        canonical("scalar", scalars(1), |bytes| {
            Some(Scalar::decode(bytes)?.encode().to_vec())
        }),
        canonical("secret scalar", scalars(1), |bytes| {
            let scalar = SecretScalar::decode(bytes)?;
            assert_eq!(SecretKey::decode(bytes).is_none(), scalar.is_zero());
            Some(scalar.encode().to_vec())
        }),
        canonical("share", [scalars(1), scalars(3)].concat(), |bytes| {
            Some(Share::decode(bytes)?.encode().to_vec())
        }),
        canonical("equality proof", scalars(2), |bytes| {
            Some(Proof::decode(bytes)?.encode())
        }),
        canonical("bitmap", vec![vec![0x55, 0x05]], |bytes| {
            let signers = Signers::decode(bytes, 11)?;
            assert!(signers.count() > 0);
            Some(Signers::of(11, signers.positions()).bitmap().to_vec())
        }),
        canonical("Ed25519 key", edwards, |bytes| {
            let encoded = CompressedEdwardsY(ed25519::PublicKey::decode(bytes)?.encode());
            let point = encoded.decompress().unwrap();
            assert!(!point.is_small_order());
            Some(point.compress().0.to_vec())
        }),
        ed25519_signature(),
        half_aggregate("half-aggregate", Form::Plain(CoefficientBits::Bits128)),
        half_aggregate(
            "tight half-aggregate",
            Form::Tight(Repetitions::new(32).unwrap()),
        ),
        half_aggregate(
            "half-aggregate in groups",
            Form::Grouped(Repetitions::new(32).unwrap(), GroupSize::new(1).unwrap()),
        ),
        partial("threshold-zk partial", Scheme::ThresholdZk),
        partial("adaptive partial", Scheme::Adaptive),
    ];
    cases.extend(dealing_and_parcel());
    cases
}

/// A batch gives the verdict of a single check, and ZIP-215 accepts all that they do.
fn ed25519_signature() -> Case {
    let signer = ed25519_key(1);
    let sample = [&signer.public_key().encode()[..], &signer.sign(MESSAGE)].concat();
    unforgeable("Ed25519 signature", sample, |bytes| {
        let (key, signature) = bytes.split_first_chunk()?;
        let signature = signature.as_array()?;
        let decoded = ed25519::PublicKey::decode(key);
        let alone = decoded.is_some_and(|key| key.verifies(MESSAGE, signature));
        let batched = batch::judge(&[Signed::new(key, MESSAGE, signature); 3], &Silent);
        assert_eq!(batched, [alone; 3]);
        assert!(zip215::verifies(key, MESSAGE, signature) >= alone);
        Some(alone)
    })
}

fn half_aggregate(name: &str, form: Form) -> Case {
    let keys = [1, 2].map(|n| ed25519_key(n).public_key().encode());
    let signed = |n: u8| {
        Signed::new(
            &keys[usize::from(n) - 1],
            MESSAGE,
            &ed25519_key(n).sign(MESSAGE),
        )
    };
    let sample = HalfAggregate::make(form, &[1, 2].map(signed), &Silent).unwrap();
    unforgeable(name, sample.as_bytes().into(), move |bytes| {
        let aggregate = HalfAggregate::decode(form, 2, bytes.into()).ok()?;
        let statements = [0, 1].map(|at| aggregate.statement(at, &keys[at], MESSAGE).unwrap());
        Some(aggregate.verifies(&statements, &Silent))
    })
}

fn partial(name: &str, scheme: Scheme) -> Case {
    let (key, shares) = split::<MinSig>(scheme);
    let holder = key.holder(index(1), &shares[0]).unwrap();
    let encode =
        |it: &Partial<MinSig>| [it.signature().encode(), it.encode_proof().unwrap()].concat();
    let sample = encode(&holder.sign(&[0; 32], MESSAGE, &mut rng()));
    unforgeable(name, sample, move |bytes| {
        let (signature, proof) = bytes.split_at_checked(G1::SIZE)?;
        let encoded = EncodedPartial {
            signer: index(1),
            signature: signature.into(),
            proof: Some(proof),
        };
        let signing = Signing::new(&key, &[0; 32], MESSAGE);
        let valid = signing.valid_partials(&[Some(encoded)], &mut rng())[0];
        Some(valid.inspect(|it| assert_eq!(encode(it), bytes)).is_some())
    })
}

fn dealing_and_parcel() -> [Case; 2] {
    let plan = || Plan::<MinPk>::generate([1; 32], two_of_three(Scheme::Adaptive), 2).unwrap();
    let (first, second, seed) = (plan(), plan(), Seed::random(&mut rng()));
    let dealer = Dealer::new(&first, index(1), &seed, &[]).unwrap();
    let (encoded, parcel) = (dealer.dealing(), dealer.parcel_for(index(2)).unwrap());
    let dealing = Dealing::decode(&first, index(1), &encoded).unwrap();
    let sample = [encoded.commitments, encoded.proof].concat();
    [
        unforgeable("dealing", sample, move |bytes| {
            let (commitments, proof) = bytes.split_at_checked(4 * G1::SIZE)?;
            let (commitments, proof) = (commitments.into(), proof.into());
            let decoded = Dealing::decode(&first, index(1), &EncodedDealing { commitments, proof });
            decoded.ok().map(|_| true)
        }),
        unforgeable("parcel", parcel.encode().to_vec(), move |bytes| {
            let parcel = Parcel::decode(&second, index(1), index(2), bytes)?;
            assert_eq!(*parcel.encode(), bytes);
            let is_right = wrong_dealers(&[(&dealing, &parcel)], &mut rng()).is_empty();
            assert_eq!(dealing.accepts(&parcel), is_right);
            Some(is_right)
        }),
    ]
}
