//! `deepwarren data`

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{ConfigFlags, Failure, failure::tell};
use crate::{
    config::write::quoted,
    game::PlayerData,
    platform::{disk, store::Store},
};

#[derive(Args)]
pub(super) struct Data {
    #[command(subcommand)]
    direction: Direction,
}

#[derive(Subcommand)]
enum Direction {
    /// Write the settings, profile, records, saved runs, recordings, config and presets to one file
    Export { file: PathBuf },
    /// Replace them with those in such a file, after making a backup
    Import { file: PathBuf },
}

impl Data {
    pub(super) fn run(self, flags: ConfigFlags) -> Result<(), Failure> {
        let source = flags.source()?;
        let mut store = Store::in_usual_folders().ok_or_else(|| {
            Failure::Failed("there is no home folder to hold the data".to_owned())
        })?;
        match self.direction {
            Direction::Export { file } => {
                let data = PlayerData::gather(&store, Some(&source))?;
                disk::write(&file, &data.to_bytes()?)
                    .map_err(|error| Failure::Io(error).writing(&file))?;
                tell(format!("wrote {}: {}", file.display(), data.describe().english()));
            }
            Direction::Import { file } => {
                let data = PlayerData::read(&file)?;
                let backup = data.import(&mut store, Some(&source))?;
                tell(format!("imported {}", data.describe().english()));
                let backup = quoted(&backup.to_string_lossy()).to_string();
                tell(format!("to go back: deepwarren data import {backup}"));
            }
        }
        Ok(())
    }
}
