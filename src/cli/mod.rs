//! The command line: one file for each command.

#[cfg(feature = "game")]
mod bench;
mod check;
mod content;
#[cfg(feature = "game")]
mod data;
mod failure;
mod generate;
mod init;
mod inputs;
#[cfg(feature = "game")]
mod link;
mod options;
mod play;
mod player;
#[cfg(feature = "game")]
mod playtest;
#[cfg(feature = "game")]
mod replay;
mod shell;
mod subject;
mod sweep;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use failure::Failure;
use options::ConfigFlags;

/// A dungeon crawler whose levels are generated to be winnable, and retuned by saving a file.
///
/// Without a command, it opens the game.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    play: play::Play,
    #[command(flatten)]
    config: ConfigFlags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print or save a level or a floor of a run, without a window
    Generate(generate::Generate),
    /// Validate the config, the presets, the mods and replaced art
    Check(check::Check),
    /// List the heroes, monsters, relics and all other content, or print one thing's file
    Content(content::ShowContent),
    /// Write the commented default config; never overwrites
    Init(init::Init),
    /// Check every promise over a range of seeds, and print what the levels are like
    Sweep(sweep::Sweep),
    /// Have a bot play a range of seeds with the real physics, without a window
    #[cfg(feature = "game")]
    Playtest(playtest::Playtest),
    /// Watch a recording of a run, or check that it plays out the same
    #[cfg(feature = "game")]
    Replay(replay::Replay),
    /// Export or import all that the game stores for a player, as one file
    #[cfg(feature = "game")]
    Data(data::Data),
    /// Measure the CPU time of a frame and of a tick on this machine, or what the camera shows
    #[cfg(feature = "game")]
    Bench(bench::Bench),
    /// Print a script that completes commands, flags and config keys in a shell
    Completions(shell::Completions),
    /// Print the manual page
    Man,
    /// Print a JSON Schema of the config, by which editors complete and check it
    Schema,
}

impl Command {
    fn reads_config(&self) -> bool {
        match self {
            Self::Init(_) | Self::Completions(_) | Self::Man | Self::Schema => false,
            #[cfg(feature = "game")]
            Self::Bench(_) => false,
            _ => true,
        }
    }
}

/// Runs the `deepwarren` command with this process's arguments.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     deepwarren::run()
/// }
/// ```
pub fn run() -> ExitCode {
    #[cfg(feature = "game")]
    if let Some(page) = crate::platform::web_page() {
        link::play(page);
        return ExitCode::SUCCESS;
    }
    let Arguments { play, config, command } = Arguments::parse();
    let result = match command {
        None => play.run(config),
        Some(_) if play.is_given() => Err(Failure::usage(
            "--scene, --autoplay, --record and --screenshot are for playing",
            "leave out the command, or leave out the flag",
        )),
        Some(command) if !command.reads_config() && config != ConfigFlags::default() => {
            Err(Failure::usage(
                "this command reads no config",
                "leave out --config, --mods, --seed, --set and --level",
            ))
        }
        Some(Command::Generate(command)) => command.run(config),
        Some(Command::Check(command)) => command.run(config),
        Some(Command::Content(command)) => command.run(config),
        Some(Command::Init(command)) => command.run(),
        Some(Command::Sweep(command)) => command.run(config),
        #[cfg(feature = "game")]
        Some(Command::Playtest(command)) => command.run(config),
        #[cfg(feature = "game")]
        Some(Command::Replay(command)) => command.run(config),
        #[cfg(feature = "game")]
        Some(Command::Data(command)) => command.run(config),
        #[cfg(feature = "game")]
        Some(Command::Bench(command)) => command.run(),
        Some(Command::Completions(command)) => command.run(),
        Some(Command::Man) => shell::print_man_page(),
        Some(Command::Schema) => shell::print_schema(),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
