//! Finding each file's password: the flag first, then the signer's configuration and files nearby,
//! then one prompt for the rest.

use std::path::{Path, PathBuf};

use super::found::ListedPassword;
use super::layout;
use crate::codec::hex::Hex;
use crate::disk::Source;
use crate::error::Result;
use crate::keyfile::password::Password;
use crate::ui::Ui;

pub const FLAG: &str = "--keystore-password-file";

/// Reads a password from a file. Import and export both use this, so that they read a file alike.
pub fn read(source: &Source) -> Result<Password> {
    Password::from_file(&source.read_secret("password", 64 << 10)?, source)
}

pub struct Passwords<'a> {
    ui: &'a dyn Ui,
    /// The path in `--keystore-password-file`: one file, or a directory with a file for each
    /// keystore.
    given: Option<PathBuf>,
    /// The password for all the files that have none of their own. It is kept once obtained, since
    /// a pipe can be read only once and a person should be asked only once.
    common: Option<Result<Password>>,
}

impl<'a> Passwords<'a> {
    pub fn new(ui: &'a dyn Ui, given: Option<PathBuf>) -> Self {
        Self {
            ui,
            given,
            common: None,
        }
    }

    pub fn of_keystore(
        &mut self,
        file: &Path,
        public_key: Option<&Hex>,
        listed: Option<ListedPassword>,
    ) -> Result<Password> {
        let found = match (&self.given, listed) {
            (Some(given), _) if given.is_dir() => layout::password_in(given, file, public_key),
            (None, Some(ListedPassword::Text(password))) => return Ok(password),
            (None, Some(ListedPassword::File(path))) => Some(path),
            (None, None) if file.is_file() => layout::password_near(file, public_key),
            _ => None,
        };
        found.map_or_else(|| self.common(), |path| read(&Source::found(&path)))
    }

    pub fn common(&mut self) -> Result<Password> {
        let obtain = || match self.given.as_deref().filter(|given| !given.is_dir()) {
            Some(file) => read(&Source::named(file)),
            None => (self.ui.ask_secret("Password of the key file", FLAG)).map(Password::typed),
        };
        self.common.get_or_insert_with(obtain).clone()
    }
}
