//! A second implementation, on the zkcrypto library and from the manual's encodings, to check the
//! binary against and to forge with.

pub use bls12_381::Scalar;
use bls12_381::hash_to_curve::{ExpandMsgXmd, HashToCurve};
use bls12_381::{G1Affine, G1Projective, G2Affine, G2Projective, pairing};
use serde_json::{Value, json};
use sha2::{Digest, Sha256, Sha512};

use super::{bytes, hex, text};

type Xmd = ExpandMsgXmd<sha2_for_bls12_381::Sha256>;

pub const BLS_TYPES: [&str; 2] = ["bls", "bls-min-sig"];

/// A point of either group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Point {
    G1(G1Projective),
    G2(G2Projective),
}

impl Point {
    pub fn decode(bytes: &[u8]) -> Self {
        match bytes.as_array() {
            Some(short) => Self::G1(G1Affine::from_compressed(short).unwrap().into()),
            None => Self::G2(
                G2Affine::from_compressed(bytes.as_array().unwrap())
                    .unwrap()
                    .into(),
            ),
        }
    }

    pub fn of(value: &Value) -> Self {
        Self::decode(&bytes(value))
    }

    pub fn bytes(self) -> Vec<u8> {
        match self {
            Self::G1(point) => G1Affine::from(point).to_compressed().into(),
            Self::G2(point) => G2Affine::from(point).to_compressed().into(),
        }
    }

    pub fn hex(self) -> String {
        hex(self.bytes())
    }

    /// The generator of the group that holds keys of this type.
    pub fn key_generator(key_type: &str) -> Self {
        match key_type {
            "bls" => Self::G1(G1Projective::generator()),
            _ => Self::G2(G2Projective::generator()),
        }
    }

    /// The IETF hash for keys of this type. `purpose` is `SIG` or `POP`.
    pub fn hash(key_type: &str, purpose: &str, message: &[u8]) -> Self {
        let tag = |group| format!("BLS_{purpose}_BLS12381{group}_XMD:SHA-256_SSWU_RO_POP_");
        match key_type {
            "bls" => Self::G2(HashToCurve::<Xmd>::hash_to_curve(
                [message],
                tag("G2").as_bytes(),
            )),
            _ => Self::G1(HashToCurve::<Xmd>::hash_to_curve(
                [message],
                tag("G1").as_bytes(),
            )),
        }
    }

    /// This point plus one of the curve whose order is prime to the subgroup's. No pairing can
    /// tell the two apart in G1; only a subgroup check can.
    pub fn outside_subgroup(self) -> Self {
        let on_curve = (1..=255).find_map(|x| {
            let mut encoded = vec![0; self.bytes().len()];
            (encoded[0], encoded[47]) = (0x80, x);
            match encoded.as_array() {
                Some(short) => G1Affine::from_compressed_unchecked(short)
                    .map(G1Projective::from)
                    .into_option()
                    .map(Self::G1),
                None => G2Affine::from_compressed_unchecked(encoded.as_array().unwrap())
                    .map(G2Projective::from)
                    .into_option()
                    .map(Self::G2),
            }
        });
        let point = on_curve.unwrap();
        // The scalar -1 is the integer r - 1, so this multiplies by r.
        self + point * -Scalar::one() + point
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::G1(a), Self::G1(b)) => Self::G1(a + b),
            (Self::G2(a), Self::G2(b)) => Self::G2(a + b),
            _ => panic!("points of different groups"),
        }
    }
}

impl std::ops::Mul<Scalar> for Point {
    type Output = Self;

    fn mul(self, factor: Scalar) -> Self {
        match self {
            Self::G1(point) => Self::G1(point * factor),
            Self::G2(point) => Self::G2(point * factor),
        }
    }
}

impl std::ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        std::ops::Add::add(self, other * -Scalar::one())
    }
}

/// The IETF proof-of-possession suite's Verify.
pub fn verifies(key: Point, message: &[u8], signature: Point) -> bool {
    let key_type = if matches!(key, Point::G1(_)) {
        "bls"
    } else {
        "bls-min-sig"
    };
    let pair = |a, b| match (a, b) {
        (Point::G1(p), Point::G2(q)) | (Point::G2(q), Point::G1(p)) => {
            pairing(&p.into(), &q.into())
        }
        _ => panic!("points of one group"),
    };
    pair(key, Point::hash(key_type, "SIG", message))
        == pair(Point::key_generator(key_type), signature)
}

pub fn sign(key_type: &str, secret: Scalar, message: &[u8]) -> Point {
    Point::hash(key_type, "SIG", message) * secret
}

/// A `public-key` document with a true proof of possession.
pub fn public_key(name: &str, key_type: &str, secret: Scalar) -> Value {
    let key = Point::key_generator(key_type) * secret;
    json!({
        "type": "sigfold/public-key", "version": 1, "name": name, "key_type": key_type,
        "public_key": key.hex(),
        "proof_of_possession": (Point::hash(key_type, "POP", &key.bytes()) * secret).hex(),
    })
}

/// Big-endian, as key files hold it.
pub fn secret_hex(secret: Scalar) -> String {
    hex(secret.to_bytes().into_iter().rev().collect::<Vec<_>>())
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    Sha256::digest(bytes).to_vec()
}

/// The encoding under every hash of sigfold's own.
pub struct Transcript(Vec<u8>);

impl Transcript {
    pub fn new(tag: &str) -> Self {
        Self(Vec::new()).bytes(tag)
    }

    pub fn bytes(self, field: impl AsRef<[u8]>) -> Self {
        let mut next = self.number(field.as_ref().len() as u64);
        next.0.extend(field.as_ref());
        next
    }

    pub fn number(mut self, field: u64) -> Self {
        self.0.extend(field.to_be_bytes());
        self
    }

    pub fn sha256(self) -> Vec<u8> {
        sha256(self.0)
    }

    /// SHA-512, read big-endian and reduced.
    pub fn scalar(self) -> Scalar {
        let mut wide: [u8; 64] = Sha512::digest(self.0).into();
        wide.reverse();
        Scalar::from_bytes_wide(&wide)
    }
}

/// Of an identity as a committee lists it.
pub fn fingerprint(identity: &Value) -> Vec<u8> {
    Transcript::new("sigfold/v1/identity/fingerprint")
        .bytes(bytes(&identity["public_key"]))
        .bytes(bytes(&identity["recipient_sha256"]))
        .sha256()
}

/// A committee with its id worked out again, as a forger would.
pub fn with_true_id(committee: &Value) -> Value {
    let optional = |value: &Value| {
        if value.is_null() {
            Vec::new()
        } else {
            bytes(value)
        }
    };
    let weight = |value: &Value| text(value).parse::<u128>().unwrap().to_be_bytes();
    let members = committee["members"].as_array().unwrap();
    let mut transcript = Transcript::new("sigfold/v1/committee/id")
        .bytes(text(&committee["scheme"]))
        .bytes(text(&committee["key_type"]))
        .bytes(committee["profile"].as_str().unwrap_or(""))
        .number(committee["epoch"].as_u64().unwrap())
        .bytes(text(&committee["context"]))
        .bytes(weight(&committee["quorum"]))
        .number(committee["threshold"].as_u64().unwrap_or(0))
        .bytes(optional(&committee["group_public_key"]))
        .number(members.len() as u64);
    for member in members {
        let fingerprint = member.get("identity").map(fingerprint);
        transcript = transcript
            .bytes(text(&member["name"]))
            .bytes(bytes(&member["public_key"]))
            .bytes(weight(&member["weight"]))
            .bytes(optional(&member["proof_of_possession"]))
            .bytes(optional(&member["randomized_public_key"]))
            .number(member["index"].as_u64().unwrap_or(0))
            .bytes(fingerprint.unwrap_or_default());
    }
    let mut copy = committee.clone();
    copy["id"] = hex(transcript.sha256()).into();
    copy
}

pub fn payload(committee: &Value, message: &[u8]) -> Vec<u8> {
    [
        b"sigfold/multisig".to_vec(),
        bytes(&committee["id"]),
        sha256(message),
    ]
    .concat()
}

/// A `threshold` committee on the polynomial with these coefficients, the secret first, and the
/// share of each member `m<index>`.
pub fn deal(key_type: &str, coefficients: &[Scalar], indices: &[u64]) -> (Value, Vec<Scalar>) {
    let at = |x: u64| {
        coefficients
            .iter()
            .rfold(Scalar::zero(), |sum, c| sum * Scalar::from(x) + c)
    };
    let key = |x| (Point::key_generator(key_type) * at(x)).hex();
    let member = |&x: &u64| json!({"name": format!("m{x}"), "public_key": key(x), "weight": "1", "index": x});
    let committee = json!({
        "type": "sigfold/committee", "version": 1, "scheme": "threshold", "key_type": key_type,
        "epoch": 0, "context": "", "quorum": coefficients.len().to_string(),
        "threshold": coefficients.len(), "group_public_key": key(0),
        "members": indices.iter().map(member).collect::<Vec<_>>(),
    });
    (
        with_true_id(&committee),
        indices.iter().map(|&x| at(x)).collect(),
    )
}
