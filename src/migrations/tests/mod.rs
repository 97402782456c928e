//! What older releases stored still means what it meant.

mod config;
mod level_json;
