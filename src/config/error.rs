//! What the user is told when a config is refused.

use std::fmt;

/// A refused config: the cause, the place, and a way out.
#[derive(Clone, Debug, PartialEq)]
pub struct ConfigError {
    cause: String,
    place: Option<String>,
    help: String,
}

impl ConfigError {
    pub(crate) fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: None, help: help.into() }
    }

    pub(crate) fn at(self, place: impl ToString) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "error: {}", self.cause)?;
        if let Some(place) = &self.place {
            writeln!(f, "  --> {place}")?;
        }
        write!(f, "help: {}", self.help)
    }
}

impl std::error::Error for ConfigError {}

/// The user's own text, made safe to quote on one line.
pub(crate) fn shortened(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut letters =
        text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let short: String = letters.by_ref().take(LONGEST).collect();
    if letters.next().is_some() { short + "…" } else { short }
}
