//! `schema`, `completions` and `man`: what the program says about itself.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, roman};

use super::output::Output;
use crate::disk::{self, Access, Existing};
use crate::document::outcome::Status;
use crate::document::schema::{self, KINDS};
use crate::error::Result;

/// Print the JSON Schema of a kind of document or line
#[derive(Args)]
#[command(after_help = "Example:\n  sigfold schema certificate -o certificate.schema.json")]
pub struct Schema {
    /// A document's type, with or without `sigfold/`, or a kind of line
    #[arg(value_parser = kinds())]
    kind: String,
}

fn kinds() -> PossibleValuesParser {
    let kinds = KINDS.iter();
    PossibleValuesParser::new(kinds.map(|it| PossibleValue::new(it.name).alias(it.type_name)))
}

impl Schema {
    pub fn run(self, out: &mut Output<'_>) -> Result<()> {
        out.value(&schema::of(self.kind.trim_start_matches("sigfold/"))?)
    }
}

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:
  sigfold completions bash > ~/.local/share/bash-completion/completions/sigfold")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut root: clap::Command, out: &mut Output<'_>) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut root, "sigfold", &mut script);
        out.write(script)?;
        out.finish()
    }
}

/// Write a man page for every command
#[derive(Args)]
#[command(after_help = "Example:\n  sigfold man --out-dir ~/.local/share/man/man1")]
pub struct Man {
    /// Where to write them
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
}

impl Man {
    pub fn run(self, root: clap::Command, out: &mut Output<'_>) -> Result<()> {
        let mut root = root.disable_help_subcommand(true);
        root.build();
        disk::make_directory(&self.out_dir, Access::Ordinary)?;
        let mut wrote = Vec::new();
        write_pages(root, &self.out_dir, out.existing, &mut wrote)?;
        out.document(&Status::done(wrote))
    }
}

fn write_pages(
    command: clap::Command,
    directory: &Path,
    existing: Existing,
    wrote: &mut Vec<String>,
) -> Result<()> {
    for inner in command.get_subcommands() {
        // The global options are hidden on each command's page, and listed once on sigfold's own.
        let inner = inner.clone().mut_args(|arg| {
            let is_global = arg.is_global_set();
            arg.hide(is_global)
        });
        write_pages(inner, directory, existing, wrote)?;
    }
    let closing = closing_sections(&command);
    let page = clap_mangen::Man::new(command.after_help(None)).source("sigfold");
    let (path, mut text) = (directory.join(page.get_filename()), Vec::new());
    let rendered = page
        .render(&mut text)
        .and_then(|()| closing.to_writer(&mut text));
    rendered.map_err(disk::failed("write", &path))?;
    disk::write_file(&path, &text, Access::Ordinary, existing)?;
    wrote.push(path.display().to_string());
    Ok(())
}

fn after_help(command: &clap::Command) -> String {
    command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default()
}

/// Makes each paragraph after a command's help into a section of its man page, with its first line
/// as the heading. The lines are kept as they are, so that examples can be pasted.
fn closing_sections(command: &clap::Command) -> Roff {
    let mut roff = Roff::new();
    for paragraph in after_help(command).split("\n\n") {
        let mut lines = paragraph.lines();
        let heading = lines.next().unwrap_or_default().trim_end_matches(':');
        roff.control("SH", [&*heading.to_uppercase()])
            .control("nf", []);
        for line in lines {
            roff.text([roman(line.trim_start())]);
        }
        roff.control("fi", []);
    }
    if command.get_name() != "sigfold" {
        let pointer = "sigfold(1) gives the exit codes, and the options that every command takes.";
        roff.control("SH", ["SEE ALSO"]).text([roman(pointer)]);
    }
    roff
}

/// Parses the command line again to get clap's help or usage error with its examples unwrapped,
/// since a wrapped example cannot be pasted into a shell.
pub fn with_whole_examples(root: clap::Command, fault: clap::Error) -> clap::Error {
    // clap wraps all that it fills into a template, and leaves the template's own text alone.
    fn in_template(command: clap::Command) -> clap::Command {
        const USUAL: &str = "{about-with-newline}\n{usage-heading} {usage}\n\n{all-args}";
        let template = format!("{USUAL}\n\n{}", after_help(&command));
        command.help_template(template).mut_subcommands(in_template)
    }
    in_template(root).try_get_matches().err().unwrap_or(fault)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    /// Splits an example into the words that a shell would hand to the program. Each shell
    /// expansion, and the placeholder `ID`, becomes a made-up id.
    fn arguments(example: &str) -> Vec<String> {
        let words = example
            .split_whitespace()
            .take_while(|word| ![">", "|", "&", "#", "-y"].contains(word));
        let is_expanded = |word: &str| word.starts_with("\"$") || word == "ID";
        words
            .map(|word| {
                if is_expanded(word) {
                    "ab".repeat(32)
                } else {
                    word.into()
                }
            })
            .collect()
    }

    #[test]
    fn every_command_has_an_example_of_itself_that_parses() {
        let mut commands = vec![("sigfold".to_owned(), Cli::command())];
        while let Some((name, command)) = commands.pop() {
            let help = after_help(&command);
            let examples = help
                .lines()
                .map(str::trim)
                .filter(|line| line.starts_with("sigfold "));
            assert!(
                examples.clone().any(|example| example.starts_with(&name)),
                "{name}"
            );
            for example in examples {
                let outcome = Cli::command().try_get_matches_from(arguments(example));
                outcome.unwrap_or_else(|fault| panic!("{example}: {fault}"));
            }
            let inner = command.get_subcommands();
            commands.extend(inner.map(|it| (format!("{name} {}", it.get_name()), it.clone())));
        }
    }
}
