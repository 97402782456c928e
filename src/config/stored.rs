//! A config as a saved run holds it, for `#[serde(with)]`. It is read back by the config reader, so
//! it is checked, and stays readable as keys are added.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::config::Config;

pub(crate) fn serialize<S: Serializer>(config: &Config, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(config.to_lines())
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Config, D::Error> {
    Config::from_toml(&Vec::<String>::deserialize(deserializer)?.join("\n"))
        .map_err(D::Error::custom)
}
