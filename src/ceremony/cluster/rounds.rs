//! Checking each round's messages, and folding them into the lock.

use super::files::{Files, Flow};
use crate::chain::charon::cluster::Cluster;
use crate::chain::charon::enr::Enr;
use crate::chain::charon::lock::Lock;
use crate::chain::charon::unsigned::UnsignedLock;
use crate::chain::report::all_pass;
use crate::codec::hex::{Digest, Hex};
use crate::document::cluster::{Content, Partials, Signatures};
use crate::error::{Code, Result};
use crate::runtime::parallel;
use crate::runtime::progress::{Progress, Silent};
use crate::runtime::random::os_rng;
use crate::scheme::bls::batch::{self, Claim};
use crate::scheme::bls::curve::{Assurance, G1, G2, Point, PointSum};
use crate::scheme::bls::keys::{Hashed, PublicKey, Signature};
use crate::scheme::bls::sharing::{SharedKey, interpolate};
use crate::scheme::bls::variant::MinPk;
use crate::scheme::secp256k1;
use crate::signing::{KeyCheck, threshold};

/// How many validators' partials go into one batch check, between two reports of progress.
const VALIDATORS_AT_ONCE: usize = 128;

/// The lock as round 1 gives it, and the keys under which round 2 must sign it.
pub struct Draft {
    pub lock: UnsignedLock,
    /// The digests of the round 1 messages from which the lock was made.
    sources: Vec<Digest>,
    records: Vec<Enr>,
    /// For each member, the sum of its public shares.
    share_sums: Vec<Option<PublicKey<MinPk>>>,
}

/// Fails if any member's entry in `passes` is false, and blames those members. The blame is fair
/// because their identities signed the faulty messages.
fn all_members_pass(
    cluster: &Cluster,
    code: Code,
    fault: &str,
    passes: impl IntoIterator<Item = bool>,
) -> Result<()> {
    let names = cluster.terms.members.iter().map(|member| &member.name);
    all_pass(code, fault, names.zip(passes)).map_err(|error| match code {
        Code::CLUSTER_DISPUTED => error,
        _ => error.with_hint(
            "Keep the directory as evidence, and start a new one once that is explained.",
        ),
    })
}

/// Parses each member's node record, and takes only one that charon is known to load: a plain one,
/// or one of the previous lock. With any other, one member could let the rest fund a cluster that
/// no node can start.
fn checked_records(cluster: &Cluster, messages: &[&Partials]) -> Result<Vec<Enr>> {
    let records = Vec::from_iter(messages.iter().map(|it| it.enr.parse::<Enr>()));
    let kept = cluster.previous_records();
    let is_loadable =
        |record: &Enr| record.is_plain() || kept.iter().any(|it| it.text == record.text);
    let are_valid = records.iter().map(|it| it.as_ref().is_ok_and(is_loadable));
    all_members_pass(
        cluster,
        Code::INVALID_KEY,
        "the ENR is not valid for",
        are_valid,
    )?;
    let records = Vec::from_iter(records.into_iter().flatten());
    let is_own = |record: &Enr| records.iter().filter(|it| it.key == record.key).count() == 1;
    // Both members are named when two announce one node key. A record is public, so these files
    // cannot tell its owner from whoever copied it.
    let fault = "one node key is announced, perhaps by its owner and a copier, by each of";
    all_members_pass(
        cluster,
        Code::INVALID_KEY,
        fault,
        records.iter().map(is_own),
    )?;
    Ok(records)
}

/// Interpolates a validator's signature from the partials of its first members, as many as the
/// threshold. The caller has verified every partial.
fn interpolated(key: &SharedKey<MinPk>, partials: &[Option<Signature<MinPk>>]) -> Hex {
    let policy = key.policy();
    let indices = policy
        .indices()
        .get(..policy.threshold())
        .unwrap_or_default();
    let points = partials.iter().flatten().map(Signature::point);
    interpolate(indices, &Vec::from_iter(points.take(indices.len())))
        .encode()
        .into()
}

/// Checks every partial, in batches, and gives the validators' signatures in the partials' order.
fn combine(
    cluster: &Cluster,
    keys: &[SharedKey<MinPk>],
    messages: &[&Partials],
    progress: &dyn Progress,
) -> Result<Vec<Hex>> {
    let validators = cluster
        .terms
        .validators
        .iter()
        .zip(keys)
        .zip(&cluster.operations);
    let roots = validators.flat_map(|((validator, key), &operations)| {
        operations.actions().map(|it| {
            (
                key,
                it.signing_root(validator.group_public_key, &cluster.terms.network),
            )
        })
    });
    let roots = Vec::from_iter(roots.enumerate());
    let fault = "a partial is missing, or not valid, from";
    let are_whole = messages
        .iter()
        .map(|it| it.partials.len() == roots.len() * G2::SIZE);
    all_members_pass(cluster, Code::INVALID_SIGNATURE, fault, are_whole)?;

    let mut signatures = Vec::new();
    progress.start("Combining partials", roots.len());
    for piece in roots.chunks(2 * VALIDATORS_AT_ONCE) {
        let hashed = parallel::map(piece, 2, |(_, (_, root))| Hashed::new(&root.0));
        let claims = piece
            .iter()
            .zip(&hashed)
            .flat_map(|(&(place, (key, _)), message)| {
                key.members().zip(messages).map(move |((_, key), sent)| {
                    let signature = sent.partials.chunks(G2::SIZE).nth(place)?.into();
                    Some(Claim {
                        key,
                        message,
                        signature,
                    })
                })
            });
        let valid =
            batch::valid_signatures(&Vec::from_iter(claims), Assurance::OneRun, &mut os_rng());
        let members = messages.len();
        let of_member = |member| {
            valid
                .iter()
                .skip(member)
                .step_by(members)
                .all(Option::is_some)
        };
        all_members_pass(
            cluster,
            Code::INVALID_SIGNATURE,
            fault,
            (0..members).map(of_member),
        )?;
        let by_root = Vec::from_iter(piece.iter().zip(valid.chunks(members)));
        signatures.extend(parallel::map(&by_root, 2, |((_, (key, _)), partials)| {
            interpolated(key, partials)
        }));
        progress.advance(piece.len());
    }
    Ok(signatures)
}

impl Draft {
    pub fn new(files: &Files<'_>, progress: &dyn Progress) -> Flow<Self> {
        let cluster = files.cluster;
        let messages = files.partials.complete(&cluster.terms)?;
        let records = checked_records(cluster, &messages)?;
        progress.start("Checking shares", cluster.committees.len());
        let keys = parallel::map(&cluster.committees, 4, |committee| {
            progress.advance(1);
            threshold::load::<MinPk>(committee, KeyCheck::Full(&Silent))
        });
        let keys = keys.into_iter().collect::<Result<Vec<_>>>()?;
        let signatures = combine(cluster, &keys, &messages, progress)?;
        progress.start("Checking the lock", 0);
        let share_sums = (0..messages.len()).map(|member| {
            let shares = keys
                .iter()
                .filter_map(|key| Some(key.members().nth(member)?.1.point()));
            PublicKey::from_point(G1::sum(shares).to_point())
        });
        Ok(Self {
            lock: cluster.lock(&records, signatures.as_chunks().0)?,
            sources: messages.iter().map(|it| it.digest()).collect(),
            share_sums: share_sums.collect(),
            records,
        })
    }

    /// Whether round 1 of these files would give this draft again.
    pub fn is_of(&self, files: &Files<'_>) -> bool {
        let messages = files.partials.complete(&files.cluster.terms);
        messages.is_ok_and(|all| {
            all.iter()
                .map(|it| it.digest())
                .eq(self.sources.iter().copied())
        })
    }

    /// Checks the signatures that are here, and gives the lock once every member's is.
    pub fn finish(&self, files: &Files<'_>) -> Flow<Lock> {
        let (cluster, hash) = (files.cluster, self.lock.hash());
        files.signatures.check_nobody_signed_twice()?;
        let members = cluster.terms.members.iter();
        let present = Vec::from_iter(members.map(|it| files.signatures.from(it.index)));
        let agree = present
            .iter()
            .map(|it| it.is_none_or(|it| it.lock_hash == hash));
        let fault = format!("the files here give lock {hash}, and another was signed by");
        all_members_pass(cluster, Code::CLUSTER_DISPUTED, &fault, agree)?;

        let (message, mut by_shares) = (Hashed::<MinPk>::new(&hash.0), Vec::new());
        let mut is_valid = |signed: &Signatures, record: &Enr, sum: &Option<PublicKey<MinPk>>| {
            let signature = Signature::decode(&signed.share_signature);
            by_shares.extend(signature);
            sum.zip(signature)
                .is_some_and(|(key, it)| key.verifies(&message, &it))
                && secp256k1::PublicKey::recover(&hash.0, &signed.node_signature)
                    == Some(record.key)
        };
        let each = present.iter().zip(&self.records).zip(&self.share_sums);
        let are_valid =
            each.map(|((signed, record), sum)| signed.is_none_or(|it| is_valid(it, record, sum)));
        all_members_pass(
            cluster,
            Code::INVALID_SIGNATURE,
            "the signature on the lock is not valid for",
            are_valid,
        )?;

        let all = files.signatures.complete(&cluster.terms)?;
        let by_nodes = all.iter().map(|it| it.node_signature.clone()).collect();
        Ok(self
            .lock
            .signed(Signature::sum(&by_shares).encode().into(), by_nodes))
    }
}
