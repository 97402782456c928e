//! Writes levels out, one file for each format.

pub(crate) mod ascii;
pub(crate) mod job;
pub(crate) mod json;
pub(crate) mod png;
pub(crate) mod sheet;
pub(crate) mod tableau;
pub(crate) mod text;
pub(crate) mod tmx;

/// The colours of the locks, in the order of their doors.
pub(crate) const LOCK_COLOURS: [&str; 4] = ["gold", "blue", "red", "green"];
