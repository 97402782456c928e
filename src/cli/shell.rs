//! `deepwarren completions`, `man` and `schema`: all made from the definitions that the program runs by.

use std::io::{self, Write};

use clap::{Args, Command, CommandFactory, builder::PossibleValuesParser};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};
use strum::VariantNames;

use super::{Arguments, Failure};
use crate::{
    config::{content_keys, keys::KEYS, schema::schema},
    content::Category,
};

#[derive(Args)]
pub(super) struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self) -> Result<(), Failure> {
        // The generator panics if it cannot write, as it could not to a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut offering_keys(Arguments::command()),
            "deepwarren",
            &mut script,
        );
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Offers the config's keys as the completions of `--set`.
fn offering_keys(command: Command) -> Command {
    let kinds = Category::VARIANTS.iter().map(|kind| format!("{}.{kind}.", content_keys::SECTION));
    let keys =
        PossibleValuesParser::new(KEYS.iter().map(|key| format!("{}=", key.name)).chain(kinds));
    let offer =
        |arg: clap::Arg| if arg.get_id() == "set" { arg.value_parser(keys.clone()) } else { arg };
    command.mut_args(offer).mut_subcommands(offering_keys)
}

/// Prints one page, with a section for each command and one for the config's keys.
pub(super) fn print_man_page() -> Result<(), Failure> {
    let (mut command, out) =
        (Arguments::command().disable_help_subcommand(true), &mut io::stdout().lock());
    command.build();
    let page = Man::new(command.clone()).section("6").manual("Games");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;

    Roff::new().control("SH", ["COMMANDS"]).to_writer(out)?;
    for command in command.get_subcommands() {
        let (page, mut sections) = (Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut sections)?;
        page.render_description_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        Roff::new().control("SS", [command.get_name()]).to_writer(out)?;
        // The sections become paragraphs of this command's own section.
        for line in String::from_utf8_lossy(&sections).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }

    let mut rest = Roff::new();
    rest.control("SH", ["CONFIG KEYS"]);
    for key in KEYS {
        rest.control("TP", [])
            .text([bold(key.name)])
            .text([roman(format!("{} ({})", key.help, key.kind))]);
    }
    rest.control("TP", []).text([bold(content_keys::PATTERN)]).text([roman(format!(
        "{}, as in {}",
        content_keys::HELP,
        content_keys::EXAMPLE
    ))]);
    rest.control("SH", ["EXIT STATUS"]);
    rest.text([roman(
        "0 when done, 1 when it could not be done, and 2 for bad arguments or a bad config.",
    )]);
    Ok(rest.to_writer(out)?)
}

pub(super) fn print_schema() -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{:#}", schema(Category::VARIANTS))?)
}
