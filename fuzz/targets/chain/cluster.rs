//! The files of a cluster's ceremony, and the records of its nodes.

use base64ct::{Base64UrlUnpadded, Encoding};

use crate::targets::Case;
use crate::targets::fixtures::from_file;
use crate::targets::mutate::Shape;
use sigfold::internals::chain::charon::cluster::Cluster;
use sigfold::internals::chain::charon::enr::Enr;
use sigfold::internals::chain::charon::terms::Terms;
use sigfold::internals::document::Document;
use sigfold::internals::document::cluster::{Content, Message, Partials, Signatures};

const TERMS: &[u8] = include_bytes!("../../../tests/fixtures/v2/cluster.json");
const PARTIALS: &[u8] = include_bytes!("../../../tests/fixtures/v2/cluster-partials-1.json");
const SIGNATURES: &[u8] = include_bytes!("../../../tests/fixtures/v2/cluster-signatures-1.json");

/// The id is computed again, as a forger would. Terms that pass must pass again once written.
fn terms() -> Case {
    Case::json("cluster terms", vec![TERMS.into()], |input| {
        let Ok(cluster) = Cluster::new(Terms::parse(input).ok()?) else {
            return Some(false);
        };
        let again = from_file(&cluster.terms.to_bytes().unwrap(), Cluster::read);
        assert_eq!(again.unwrap().terms.id, cluster.terms.id);
        Some(true)
    })
}

/// Whatever passes as signed says what the sample says.
fn message<C: Content + 'static>(sample: &'static [u8]) -> Case {
    let sender = Terms::parse(TERMS).unwrap().members.remove(0);
    let signed = Message::<C>::parse(sample).unwrap().to_bytes().unwrap();
    Case::json(C::KIND, vec![sample.into()], move |input| {
        let message = Message::<C>::parse(input).ok()?;
        let is_signed = message.is_signed_by(sender.identity()?);
        assert!(!is_signed || message.to_bytes().unwrap() == signed);
        Some(is_signed)
    })
}

/// No change to a record's bytes gives another key's record.
fn record() -> Case {
    let sample: Enr = Message::<Partials>::parse(PARTIALS)
        .unwrap()
        .content
        .enr
        .parse()
        .unwrap();
    let bytes = Base64UrlUnpadded::decode_vec(&sample.text[4..]).unwrap();
    Case::new("node record", Shape::Bytes, vec![bytes], move |input| {
        let record = format!("enr:{}", Base64UrlUnpadded::encode_string(input)).parse::<Enr>();
        assert!(record.iter().all(|it| it.key == sample.key));
        Some(record.is_ok())
    })
}

pub fn cases() -> [Case; 4] {
    [
        terms(),
        message::<Partials>(PARTIALS),
        message::<Signatures>(SIGNATURES),
        record(),
    ]
}
