//! `deepwarren check`

use std::io::{self, Write};

use clap::Args;

use super::{ConfigFlags, Failure, failure::tell};
use crate::{
    config::versions::{NEWEST, UPGRADE_NOTE},
    levels::{Scene, maze::MazeParams},
};

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    config: ConfigFlags,
}

impl Check {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let source = self.config.after(before).source()?;
        let config = source.load()?;
        if config.check_playable(Scene::Maze, []).is_err() {
            tell(format!(
                "note: this maze can be exported, but playing takes at most {} cells a side",
                MazeParams::PLAYABLE
            ));
        }
        if config.version < NEWEST {
            tell(format!("note: {UPGRADE_NOTE}"));
        }
        let name = source
            .path()
            .map_or("the default config".to_owned(), |path| path.display().to_string());
        Ok(writeln!(io::stdout(), "{name} is valid")?)
    }
}
