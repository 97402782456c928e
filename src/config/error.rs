//! What the user is told when a config is refused.

use std::{collections::HashSet, fmt};

use crate::{levels::minefield::NoFairBoard, platform::assets::Unusable};

/// A refused config: for each mistake in it, the cause, the place, and how to fix it.
#[derive(Clone, Debug, PartialEq)]
pub struct ConfigError(Vec<Mistake>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Mistake {
    cause: String,
    place: Option<String>,
    help: String,
}

impl ConfigError {
    pub(crate) fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self(vec![Mistake { cause: cause.into(), place: None, help: help.into() }])
    }

    /// Says where the first mistake is, such as a line of a file or a flag.
    pub(crate) fn at(mut self, place: impl ToString) -> Self {
        self.0[0].place = Some(place.to_string());
        self
    }

    /// Says which thing the first mistake is in, where that has no line of its own.
    pub(crate) fn about(mut self, thing: &str) -> Self {
        self.0[0].cause.insert_str(0, &format!("{thing}: "));
        self
    }

    /// Joins errors into one that lists each mistake once. Returns `Ok` if there are none.
    pub(crate) fn combine(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let mut seen = HashSet::new();
        let mistakes = errors.into_iter().flat_map(|error| error.0);
        let mistakes: Vec<_> = mistakes.filter(|mistake| seen.insert(mistake.clone())).collect();
        if mistakes.is_empty() { Ok(()) } else { Err(Self(mistakes)) }
    }

    /// The text without `error:`, for a message that has a heading of its own.
    pub(crate) fn without_heading(&self) -> String {
        self.to_string().replacen("error: ", "", 1)
    }

    /// The first mistake and a count of the rest, for where there is little room.
    pub(crate) fn summary(&self) -> String {
        match self.0.len() - 1 {
            0 => self.to_string(),
            more => format!("{}\n{more} more: `deepwarren check` lists them", self.0[0]),
        }
    }
}

impl From<Unusable> for ConfigError {
    fn from(Unusable { path, cause, help }: Unusable) -> Self {
        Self::new(cause, help).at(path.display())
    }
}

impl From<NoFairBoard> for ConfigError {
    fn from(error: NoFairBoard) -> Self {
        Self::new(error.to_string(), "lower minefield.mines")
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "error: {}", self.cause)?;
        if let Some(place) = &self.place {
            // A file's name may hold control characters, which a terminal would obey.
            writeln!(f, "  --> {}", place.replace(char::is_control, " "))?;
        }
        write!(f, "help: {}", self.help.replace(char::is_control, " "))
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for ConfigError {}
