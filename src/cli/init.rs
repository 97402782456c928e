//! `deepwarren init`

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::{Failure, failure::tell};
use crate::config::Config;

#[derive(Args)]
pub(super) struct Init {
    /// Where to write it
    #[arg(default_value = "assets/config.toml")]
    file: PathBuf,
}

impl Init {
    pub(super) fn run(self) -> Result<(), Failure> {
        let path = &self.file;
        let failed = |error: io::Error| Failure::from(error).writing(path);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let mut file = fs::File::create_new(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Failure::Failed(format!(
                "{} exists already; move it away or name another file",
                path.display()
            )),
            _ => failed(error),
        })?;
        file.write_all(Config::default().to_commented_toml().as_bytes())
            .inspect_err(|_| _ = fs::remove_file(path))
            .map_err(failed)?;
        tell(format!("wrote {}", path.display()));
        Ok(())
    }
}
