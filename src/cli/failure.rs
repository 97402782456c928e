//! How a command fails, and the exit status that goes with it.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::{config::ConfigError, export::ExportError};

pub(super) enum Failure {
    /// The arguments or the config are bad, which is exit status 2.
    Refused(ConfigError),
    /// The command could not be carried out, which is exit status 1.
    Failed(String),
    Io(io::Error),
}

impl Failure {
    pub(super) fn usage(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Refused(ConfigError::new(cause, help))
    }

    /// Makes the failure for art that cannot be used, which is neither a bad argument nor a bad
    /// config.
    pub(super) fn art(error: ConfigError) -> Self {
        Self::Failed(error.without_heading())
    }

    /// Names the file that an I/O error is about.
    pub(super) fn writing(self, path: &Path) -> Self {
        match self {
            Self::Io(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Self::Failed(format!("cannot write {}: {error}", path.display()))
            }
            other => other,
        }
    }

    pub(super) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => (format!("error: cannot write the output: {error}"), 1),
            Self::Failed(cause) => (format!("error: {cause}"), 1),
            Self::Refused(error) => (error.to_string(), 2),
        };
        tell(message);
        ExitCode::from(status)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody listens.
pub(super) fn tell(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

impl From<ConfigError> for Failure {
    fn from(error: ConfigError) -> Self {
        Self::Refused(error)
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::Refused(error) => Self::Refused(error),
            ExportError::Io(error) => Self::Io(error),
            ExportError::File { path, error } => Self::Io(error).writing(&path),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
