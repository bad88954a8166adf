//! A member who writes its own files, from the manual's encodings and with its real keys.

use bls12_381::G1Projective;
use bls12_381::hash_to_curve::{ExpandMsgXmd, HashToCurve};
use ed25519_dalek::{Signer, SigningKey};
use serde_json::{Value, json};

use crate::group::Group;
use crate::support::oracle::{Point, Scalar, Transcript};
use crate::support::sealed::open;
use crate::support::{bytes, hex, text};

/// The scalars s, r and u of each coefficient, for one `adaptive` key in G1.
pub type Polynomial = Vec<[Scalar; 3]>;

pub fn polynomial(threshold: u64, seed: u64) -> Polynomial {
    let draw = |degree, part| match (degree, part) {
        (0, 1 | 2) => Scalar::zero(),
        _ => Scalar::from(1000 * seed + 10 * degree + part + 1),
    };
    let coefficient = |degree| [0, 1, 2].map(|part| draw(degree, part));
    (0..threshold).map(coefficient).collect()
}

pub fn encode(scalar: Scalar) -> Vec<u8> {
    scalar.to_bytes().into_iter().rev().collect()
}

pub fn seal(identity: &Value, plaintext: &[u8]) -> Vec<u8> {
    let recipient: age::pq::Recipient = text(&identity["recipient"]).parse().unwrap();
    age::encrypt(&recipient, plaintext).unwrap()
}

/// A file under `keys/` in a member's store.
pub fn stored(group: &Group, name: &str, stem: &str) -> Value {
    let lock = String::from_utf8(group.read("lock.key")).unwrap();
    let own = open(&lock, &group.read(&format!("s/{name}/identity.age")));
    let own = String::from_utf8(own).unwrap();
    let file = group.read(&format!("s/{name}/keys/{stem}.age"));
    serde_json::from_slice(&open(&own, &file)).unwrap()
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn digest(round: u64, content: &Value) -> Vec<u8> {
    let tagged = |name| Transcript::new(&format!("sigfold/v1/dkg/{name}"));
    match round {
        1 => {
            let start = tagged("dealing")
                .bytes(bytes(&content["commitments"]))
                .bytes(bytes(&content["proof"]));
            each(&content["parcels"]).fold(start, |t, parcel| t.bytes(bytes(parcel)))
        }
        2 => {
            let start = tagged("report").number(each(&content["dealings"]).count() as u64);
            let cited = each(&content["dealings"]).fold(start, |t, it| {
                let t = t.number(number(&it["sender"])).bytes(bytes(&it["digest"]));
                t.bytes(bytes(&it["signature"]))
            });
            each(&content["complaints"]).fold(cited, |t, dealer| t.number(number(dealer)))
        }
        3 => each(&content["opened"]).fold(tagged("answer"), |t, it| {
            t.number(number(&it["member"])).bytes(bytes(&it["parcel"]))
        }),
        _ => {
            let start = tagged("result").bytes(bytes(&content["keys"]));
            each(&content["dealings"]).fold(start, |t, it| {
                t.number(number(&it["dealer"])).bytes(bytes(&it["digest"]))
            })
        }
    }
    .sha256()
}

pub struct Cheat<'a> {
    group: &'a Group,
    ceremony: Value,
    index: u64,
    secrets: Value,
}

impl<'a> Cheat<'a> {
    /// A member of the ceremony in `d`.
    pub fn new(group: &'a Group, name: &str) -> Self {
        let ceremony = group.read_json("d/ceremony.json");
        let own = each(&ceremony["members"]).find(|member| member["name"] == name);
        Self {
            group,
            index: number(&own.unwrap()["index"]),
            ceremony,
            secrets: stored(group, name, name),
        }
    }

    pub fn open(&self, parcel: &Value) -> Vec<u8> {
        open(text(&self.secrets["age_identity"]), &bytes(parcel))
    }

    pub fn send(&self, dir: &str, round: u64, content: Value) {
        let (file, kind) = [
            ("deal", "dealing"),
            ("report", "report"),
            ("answer", "answer"),
            ("confirm", "confirmation"),
        ][round as usize - 1];
        let signed = Transcript::new("sigfold/v1/dkg/message")
            .bytes(bytes(&self.ceremony["id"]))
            .number(round)
            .number(self.index)
            .bytes(digest(round, &content));
        let key = SigningKey::from_bytes(&bytes(&self.secrets["secret"]).try_into().unwrap());
        let message = json!({
            "type": format!("sigfold/dkg-{kind}"), "version": 1, "ceremony": self.ceremony["id"],
            "sender": self.index, "content": content,
            "signature": hex(key.sign(&signed.sha256()).to_bytes()),
        });
        let path = format!("{dir}/{file}-{}.json", self.index);
        self.group.write_json(&path, &message);
    }

    pub fn parcel(&self, polynomial: &Polynomial, member: u64) -> Vec<u8> {
        let mut parcel = bytes(&self.ceremony["id"]);
        parcel.extend([self.index, member].map(u64::to_be_bytes).concat());
        for part in 0..3 {
            let next = |sum, c: &[Scalar; 3]| sum * Scalar::from(member) + c[part];
            parcel.extend(encode(polynomial.iter().rfold(Scalar::zero(), next)));
        }
        parcel
    }

    /// A dealing that is true to the polynomial, except for the shares of the `victims`.
    pub fn dealing(&self, coefficients: &Polynomial, victims: &[u64]) -> Value {
        type Xmd = ExpandMsgXmd<sha2_for_bls12_381::Sha256>;
        let [h, v] = ["h", "v"].map(|name| {
            let tag = b"sigfold/v1/adaptive/generator";
            Point::G1(<G1Projective as HashToCurve<Xmd>>::hash_to_curve(
                [name],
                tag,
            ))
        });
        let g = Point::key_generator("bls");
        let commit = |&[s, r, u]: &[Scalar; 3]| (g * s + h * r + v * u).bytes();
        let commitments: Vec<u8> = coefficients.iter().flat_map(commit).collect();
        let nonce = Scalar::from(77);
        let challenge = Transcript::new("sigfold/v1/dkg/challenge")
            .bytes(bytes(&self.ceremony["id"]))
            .number(self.index)
            .bytes(g.bytes())
            .number(3)
            .number(number(&self.ceremony["threshold"]))
            .number(1)
            .bytes(&commitments)
            .bytes((g * nonce).bytes())
            .scalar();
        let short = Transcript::new("sigfold/v1/dkg/key-challenge").bytes(encode(challenge));
        let short = u128::from_be_bytes(short.number(0).sha256()[..16].try_into().unwrap());
        let short = Scalar::from_raw([short as u64, (short >> 64) as u64, 0, 0]);
        let proof = [challenge, nonce + short * coefficients[0][0]].map(encode);
        let other = polynomial(2, 99);
        let parcels = each(&self.ceremony["members"]).map(|member| {
            let index = number(&member["index"]);
            let dealt = [coefficients, &other][usize::from(victims.contains(&index))];
            hex(seal(member, &self.parcel(dealt, index)))
        });
        json!({
            "commitments": hex(commitments), "proof": hex(proof.concat()),
            "parcels": parcels.collect::<Vec<_>>(),
        })
    }

    /// Cites every dealing in `d`.
    pub fn report(&self, complaints: &[u64]) -> Value {
        let cite = |member: &Value| {
            let file = self
                .group
                .read_json(&format!("d/deal-{}.json", member["index"]));
            let digest = hex(digest(1, &file["content"]));
            json!({"sender": file["sender"], "digest": digest, "signature": file["signature"]})
        };
        let dealings: Vec<_> = each(&self.ceremony["members"]).map(cite).collect();
        json!({"dealings": dealings, "complaints": complaints})
    }

    pub fn answer(&self, polynomial: &Polynomial, member: u64) -> Value {
        json!({"opened": [{"member": member, "parcel": hex(self.parcel(polynomial, member))}]})
    }
}
