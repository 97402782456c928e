//! What older releases stored still means what it meant.

mod added_keys;
mod config;
mod level_json;
