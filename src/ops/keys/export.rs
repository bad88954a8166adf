//! Writing stored keys and shares for other tools.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use zeroize::Zeroizing;

use super::import::passwords;
use super::lookup;
use crate::codec::hex::Hex;
use crate::disk::{self, Access, Existing, Source};
use crate::document::choice::KeyType;
use crate::document::committee::Committee;
use crate::document::key::PublicKeyDocument;
use crate::document::name::KeyName;
use crate::document::outcome::Status;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result, codes, counted, some_of};
use crate::keyfile::Format;
use crate::keyfile::eip2335::{self, Described};
use crate::keyfile::kdf::Kdf;
use crate::keyfile::password::{Form, Password};
use crate::ops::Env;
use crate::ops::store::departure;
use crate::runtime::parallel;
use crate::runtime::random::os_rng;
use crate::signing::MemberSecret;
use crate::store::signer::StoredKey;
use crate::store::{KeyKind, Unlocked};

codes! {
    UNENCRYPTED_EXPORT = "unencrypted_export", Refused,
        "Pass --unencrypted, and send it to a file with -o or to a pipe.";
    UNEXPORTABLE_SHARE = "unexportable_share", Refused,
        "Sign with sigfold. `sigfold store backup` keeps a copy of the share.";
    OTHER_KEY_FILES = "other_key_files", Warning,
        "Whatever loads the directory will sign with those too. Move them away, unless you mean it to.";
}

pub struct Request {
    pub name: KeyName,
    pub format: Format,
    pub committees: Vec<PathBuf>,
    pub allow_unencrypted: bool,
    pub password_file: Option<PathBuf>,
}

/// A key or share to export. It is found before the store is unlocked, so a mistake costs no prompt.
enum Chosen {
    Key(KeyName, Box<PublicKeyDocument>),
    Share(StoredKey, Box<Committee>),
}

struct Opened {
    name: KeyName,
    secret: Secret,
    described: Described,
}

/// Fails unless the committee's shares are ordinary BLS keys, which a key file can hold.
pub fn check_shares_are_keys(committee: &Committee) -> Result<()> {
    crate::signing::threshold::sharing_scheme(committee.scheme)?;
    if !committee.scheme.has_exportable_shares() {
        let cause = "an adaptive share is three scalars, and no key file holds one";
        return Err(Code::UNEXPORTABLE_SHARE.because(cause));
    }
    Ok(())
}

impl Chosen {
    fn key_type(&self) -> KeyType {
        match self {
            Self::Key(_, public) => public.key_type,
            Self::Share(_, committee) => committee.key_type,
        }
    }

    /// The public keys under which the journal may hold slot records for this key or share.
    fn guarded_keys(&self) -> Vec<Hex> {
        match self {
            Self::Key(_, public) => vec![public.public_key.clone()],
            Self::Share(stored, committee) => {
                let keys = committee
                    .group_public_key
                    .iter()
                    .chain([&stored.holder_key]);
                keys.cloned().collect()
            }
        }
    }

    fn open(&self, unlocked: &Unlocked) -> Result<Opened> {
        let (name, secret, described) = match self {
            Self::Key(name, public) => {
                let described = match unlocked.store.kind_of(&public.public_key)? {
                    KeyKind::Share => Described::Share,
                    KeyKind::Whole => Described::Whole,
                    KeyKind::Unmarked => Described::Unmarked,
                };
                (name, unlocked.key(name, &public.public_key)?, described)
            }
            Self::Share(stored, committee) => (
                &stored.entry.name,
                share_as_key(stored, committee, unlocked)?,
                Described::Share,
            ),
        };
        let name = name.clone();
        Ok(Opened {
            name,
            secret,
            described,
        })
    }
}

/// Opens a share as an ordinary key, and compares it with the holder's public share.
fn share_as_key(stored: &StoredKey, committee: &Committee, unlocked: &Unlocked) -> Result<Secret> {
    let open = stored.open(unlocked, Some(committee))?;
    let position = stored.position_in(committee, &open);
    let secret = match open.secret {
        MemberSecret::Key(secret) => Some(secret),
        MemberSecret::Share(share) => Secret::decode(committee.key_type, &share.encode()).ok(),
    };
    let is_members = |secret: &Secret| {
        position.is_some() && committee.position_of_key(&secret.public_key()) == position
    };
    let damaged = || format!("the {} does not match its public share", stored.entry);
    secret
        .filter(is_members)
        .ok_or_else(|| Code::STORE_DAMAGED.because(damaged()))
}

impl Request {
    /// Finds the keys or shares to export, and makes every check that needs no secret.
    fn choose(&self, env: &Env<'_>) -> Result<Vec<Chosen>> {
        if self.password_file.is_some() && self.format != Format::Eip2335 {
            return Err(Code::USAGE.because(format!("{} is for eip2335", passwords::FLAG)));
        }
        let chosen = match self.committees.is_empty() {
            true => self.keys(env)?,
            false => self.shares(env)?,
        };
        chosen
            .iter()
            .try_for_each(|it| self.format.check_takes(it.key_type()))?;
        if self.format != Format::Eip2335 && !self.allow_unencrypted {
            let cause = format!("format {} holds the secret in the clear", self.format);
            return Err(Code::UNENCRYPTED_EXPORT.because(cause));
        }
        Ok(chosen)
    }

    fn keys(&self, env: &Env<'_>) -> Result<Vec<Chosen>> {
        let store = env.store()?;
        let names = lookup::keys_named(env, std::slice::from_ref(&self.name))?;
        let key = |name| {
            store
                .public_key(&name)
                .map(|public| Chosen::Key(name, public.into()))
        };
        names.into_iter().map(key).collect()
    }

    fn shares(&self, env: &Env<'_>) -> Result<Vec<Chosen>> {
        let set = env.committee_set(&self.committees)?;
        set.warn_of_missing(env);
        env.store()?.link_shares_of(&self.name)?;
        let share = |(source, committee): (Source, Committee)| {
            check_shares_are_keys(&committee).at(&source)?;
            let stored = lookup::of_name(env.store()?, &self.name, &committee).at(&source)?;
            Ok(Chosen::Share(stored, committee.into()))
        };
        set.committees.into_iter().map(share).collect()
    }

    fn chosen_password(&self, env: &Env<'_>) -> Result<Password> {
        let password = match &self.password_file {
            Some(file) => passwords::read(&Source::named(file))?,
            None => {
                let ask = |prompt| env.ui.ask_secret(prompt, passwords::FLAG);
                let typed = ask("New keystore password")?;
                if typed != ask("The same again")? {
                    let error = Code::WRONG_PASSWORD.because("the two passwords differ");
                    return Err(error.with_hint("Nothing was written. Try again."));
                }
                Password::typed(typed)
            }
        };
        password.check_is_plain()?;
        if password.in_form(Form::Standard).is_empty() {
            let error = Code::EMPTY.because("the keystore's password is empty");
            return Err(error.with_hint("Choose a long one."));
        }
        Ok(password)
    }
}

fn open_all(env: &Env<'_>, chosen: &[Chosen]) -> Result<Vec<Opened>> {
    let unlocked = env.unlock()?;
    let opened: Vec<Opened> = chosen
        .iter()
        .map(|it| it.open(&unlocked))
        .collect::<Result<_>>()?;
    let shares = opened
        .iter()
        .filter(|it| it.described == Described::Share)
        .count();
    if shares > 0 {
        let shares = counted(shares, "threshold share");
        let cause = format!("exporting {shares}, which can sign only behind middleware");
        env.ui.warn(&Code::THRESHOLD_SHARE.because(cause));
    }
    let guarded = BTreeSet::from_iter(chosen.iter().flat_map(Chosen::guarded_keys));
    departure::warn_of_guards(env, &Vec::from_iter(guarded))?;
    Ok(opened)
}

/// Encrypts the keys under one salt, so that writing or reading them all costs one run of the KDF.
fn keystores(keys: &[Opened], kdf: &Kdf, password: &Password) -> Result<Vec<String>> {
    let derived = kdf.derive(&password.in_form(Form::Standard))?;
    let write =
        |key: &Opened| eip2335::write(&key.secret, key.described, kdf, &derived, &mut os_rng());
    keys.iter().map(write).collect()
}

/// Gives the export as pieces of text, for one file or pipe.
pub fn to_stream(env: &Env<'_>, request: &Request) -> Result<Vec<Zeroizing<String>>> {
    let chosen = request.choose(env)?;
    if chosen.len() > 1 && request.format != Format::Hex {
        let cause = format!("there are {} keys, and a file holds one", chosen.len());
        return Err(Code::USAGE
            .because(cause)
            .with_hint("Pass --out-dir, or name one key."));
    }
    if request.format == Format::Eip2335 {
        let password = request.chosen_password(env)?;
        let kdf = Kdf::for_chosen_password(&mut os_rng());
        let files = keystores(&open_all(env, &chosen)?, &kdf, &password)?;
        return Ok(files.into_iter().map(Zeroizing::new).collect());
    }
    let write = |key: &Opened| request.format.write_clear(&key.secret, key.name.as_str());
    open_all(env, &chosen)?.iter().map(write).collect()
}

/// The names of one key's files, in the order of writing: no keystore is ever without its password.
fn file_names(format: Format, number: usize) -> Vec<String> {
    match format {
        Format::Eip2335 => ["txt", "json"]
            .map(|end| format!("keystore-{number}.{end}"))
            .into(),
        Format::Cometbft | Format::Solana => vec![format!("key-{number}.json")],
        _ => vec![format!("key-{number}.{format}")],
    }
}

/// The contents of every file, in the order of [`file_names`].
fn contents(
    env: &Env<'_>,
    format: Format,
    keys: &[Opened],
    password: Option<Password>,
) -> Result<Vec<Zeroizing<String>>> {
    let beside = |files: Vec<String>, password: &Password| -> Vec<_> {
        let pair = |file| [password.as_typed().into(), file].map(Zeroizing::new);
        files.into_iter().flat_map(pair).collect()
    };
    if let Some(password) = password {
        let kdf = Kdf::for_chosen_password(&mut os_rng());
        return Ok(beside(keystores(keys, &kdf, &password)?, &password));
    }
    let ui = env.ui;
    ui.start("Writing keys", keys.len());
    let files = parallel::map(keys, 1, |key| {
        ui.advance(1);
        if format != Format::Eip2335 {
            return Ok(vec![format.write_clear(&key.secret, key.name.as_str())?]);
        }
        let password = Password::random(&mut os_rng());
        let kdf = Kdf::for_random_password(&mut os_rng());
        Ok(beside(
            keystores(std::slice::from_ref(key), &kdf, &password)?,
            &password,
        ))
    });
    Ok(files
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect())
}

/// Warns of key files in the directory that are numbered past this export's last. An earlier export
/// of more keys leaves such files, and they look like part of this one.
fn warn_of_other_keys(env: &Env<'_>, format: Format, directory: &Path, count: usize) -> Result<()> {
    let is_beyond = |name: &String| {
        let number = name.split(['-', '.']).nth(1).and_then(|it| it.parse().ok());
        number.is_some_and(|it| it >= count && file_names(format, it).last() == Some(name))
    };
    let present = disk::list(directory)?;
    let names = present
        .iter()
        .filter_map(|it| Some(it.file_name()?.to_str()?.to_owned()));
    let others = Vec::from_iter(names.filter(is_beyond));
    if !others.is_empty() {
        let cause = format!("it also holds {}, from another export", some_of(&others));
        let warning = Code::OTHER_KEY_FILES.because(cause).blaming(others);
        env.ui.warn(&warning.at(directory.display()));
    }
    Ok(())
}

/// Writes each key to files of its own.
pub fn to_directory(
    env: &Env<'_>,
    request: &Request,
    directory: &Path,
    existing: Existing,
) -> Result<Status> {
    let chosen = request.choose(env)?;
    let names = (0..chosen.len()).flat_map(|number| file_names(request.format, number));
    let paths: Vec<PathBuf> = names.map(|name| directory.join(name)).collect();
    // Every path is checked before any file is written, since a new password file beside an old
    // keystore would lock its owner out.
    for path in &paths {
        if existing == Existing::Keep && disk::exists(path)? {
            return Err(Code::OUTPUT_EXISTS.because(format!("{} exists", path.display())));
        }
    }
    let password = request
        .password_file
        .as_ref()
        .map(|_| request.chosen_password(env));
    let password = password.transpose()?;
    let keys = open_all(env, &chosen)?;
    let files = contents(env, request.format, &keys, password)?;
    disk::make_directory(directory, Access::Private)?;
    let per_key = file_names(request.format, 0).len();
    for (paths, texts) in paths.chunks(per_key).zip(files.chunks(per_key)) {
        disk::write_set(paths, texts, Access::Private, existing)?;
    }
    warn_of_other_keys(env, request.format, directory, keys.len())?;
    let count = counted(keys.len(), "key");
    env.ui
        .note(&format!("Wrote {count} to {}", directory.display()));
    Ok(Status::done(
        paths
            .iter()
            .map(|path| path.display().to_string())
            .collect(),
    ))
}
