//! Writing a backup. The store's lock is held for one file or one piece of the journal at a time,
//! and never while anything is written, so a backup does not hold up signing.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use zeroize::Zeroizing;

use super::saved::Saved;
use crate::codec::hex::Hex;
use crate::codec::sealed::{self, AnyRecipient};
use crate::error::{Code, Error, Result};
use crate::runtime::parallel;
use crate::store::seal::{Seal, warn_if_mixed};
use crate::store::{Entry, Unlocked, is_about_lock};
use crate::ui::Ui;

/// The most recipients of a backup. They must fit in an age header that can be read again.
const MAX_RECIPIENTS: usize = 32;
const ENTRIES_AT_ONCE: usize = 64;

/// What a backup lacks because it is damaged in the store.
#[derive(Default)]
pub struct Omissions {
    pub entries: Vec<(Entry, Error)>,
    pub journal: Option<Error>,
}

/// The files of one entry, decrypted.
struct Files {
    secret: Zeroizing<Vec<u8>>,
    committee: Option<Vec<u8>>,
}

impl Files {
    fn saved(&self, entry: &Entry) -> Result<Saved<'_>> {
        let damaged = |_| Code::STORE_DAMAGED.because("it is not JSON");
        let raw = |bytes| serde_json::from_slice(bytes).map_err(damaged);
        Ok(Saved {
            name: entry.name.to_string(),
            secret: raw(&self.secret)?,
            committee: self.committee.as_deref().map(raw).transpose()?,
        })
    }
}

/// Lets age write to a function whose errors are this program's own.
struct Sink<F>(F);

impl<F: FnMut(&[u8]) -> Result<()>> Write for Sink<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let outcome = self.0(bytes).map_err(|fault| io::Error::other(fault.message()));
        outcome.map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn unwritten(cause: impl ToString) -> Error {
    Code::IO.because(cause.to_string())
}

/// Writes JSON text, with the commas between the items of each list.
struct JsonWriter<W> {
    stream: W,
    separator: &'static str,
}

impl<W: Write> JsonWriter<W> {
    fn text(&mut self, text: &str) -> Result<()> {
        self.separator = "";
        self.stream.write_all(text.as_bytes()).map_err(unwritten)
    }

    fn item(&mut self, item: &impl Serialize) -> Result<()> {
        self.text(self.separator)?;
        self.separator = ",";
        serde_json::to_writer(&mut self.stream, item).map_err(unwritten)
    }
}

impl Unlocked {
    /// Gives `sink` an encrypted backup of every sound key, share and journal record, and returns
    /// what was left out as damaged.
    ///
    /// The backup is encrypted to `recipients` if there are any. Otherwise it is encrypted to the
    /// store's own credential, and unless that is a passphrase, to the recovery recipients too.
    pub fn backup(
        &self,
        recipients: &[AnyRecipient],
        sink: impl FnMut(&[u8]) -> Result<()>,
        ui: &dyn Ui,
    ) -> Result<Omissions> {
        let stream = self
            .encryptor(recipients, ui)?
            .wrap_output(BufWriter::new(Sink(sink)));
        let mut json = JsonWriter {
            stream: stream.map_err(unwritten)?,
            separator: "",
        };
        json.text(r#"{"type":"sigfold/backup","version":1,"entries":["#)?;
        let entries = self.write_entries(&mut json, ui)?;
        // The journal comes second, so that it has the records of every key that was saved.
        json.text(r#"],"journal":["#)?;
        ui.start("Saving the journal", 0);
        let save = |(record, value)| json.item(&(Hex(record), Hex(value)));
        let journal = self.store.copy_journal(save)?;
        json.text("]")?;
        if !entries.is_empty() {
            json.text(r#","omitted":"#)?;
            json.item(&Vec::from_iter(
                entries.iter().map(|(entry, _)| entry.name.as_str()),
            ))?;
        }
        if journal.is_some() {
            json.text(r#","journal_damaged":true"#)?;
        }
        json.text("}\n")?;
        let finished = json.stream.finish().and_then(|mut rest| rest.flush());
        finished.map_err(unwritten)?;
        Ok(Omissions { entries, journal })
    }

    fn encryptor(&self, recipients: &[AnyRecipient], ui: &dyn Ui) -> Result<age::Encryptor> {
        if recipients.len() > MAX_RECIPIENTS {
            let cause = format!("a backup is past the limit of {MAX_RECIPIENTS} recipients");
            return Err(Code::OVER_LIMIT.because(cause));
        }
        if !recipients.is_empty() {
            warn_if_mixed(recipients, "the backup", ui);
            return sealed::encryptor(recipients.iter().map(|it| it as _));
        }
        let recovery = match self.seal {
            Seal::Identities(_) => self.recovery_recipients()?,
            Seal::Passphrase(_) => Vec::new(),
        };
        warn_if_mixed(self.seal.recipients().chain(&recovery), "the backup", ui);
        self.seal.encrypt(&recovery, |all| sealed::encryptor(all))
    }

    /// Writes each sound entry, and gives the others with their faults.
    fn write_entries(
        &self,
        json: &mut JsonWriter<impl Write>,
        ui: &dyn Ui,
    ) -> Result<Vec<(Entry, Error)>> {
        let (mut omitted, mut seen) = (self.store.lost_entries()?, HashSet::new());
        let mut pending = self.store.entries()?;
        while !pending.is_empty() {
            let mut has_moved = false;
            ui.start("Saving keys", pending.len());
            for piece in pending.chunks(ENTRIES_AT_ONCE) {
                self.store.let_writers_pass()?;
                let read = parallel::map(piece, 4, |entry| self.sound_files(entry));
                for (entry, files) in piece.iter().zip(read) {
                    match files {
                        Ok(files) => json.item(&files.saved(entry)?)?,
                        Err(fault) if fault.code() == Code::NO_SUCH_KEY => {
                            has_moved = true;
                            continue;
                        }
                        Err(fault) if is_about_lock(&fault) => return Err(fault),
                        Err(fault) => omitted.push((entry.clone(), fault)),
                    }
                    seen.insert(entry.clone());
                }
                ui.advance(piece.len());
            }
            // A key that vanished may have been renamed, so the store is listed again.
            pending.clear();
            if has_moved {
                pending = self.store.entries()?;
                pending.retain(|entry| !seen.contains(entry));
            }
        }
        Ok(omitted)
    }

    fn sound_files(&self, entry: &Entry) -> Result<Files> {
        let committee = entry.share_in.map(|_| self.store.public_half(entry));
        let files = Files {
            secret: self.plaintext(entry)?,
            committee: committee.transpose()?,
        };
        let checked = files.saved(entry).and_then(|saved| saved.open());
        checked.map_err(|fault| self.store.damaged(entry.secret_path(), &fault))?;
        Ok(files)
    }
}
