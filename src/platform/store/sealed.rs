//! A part of a stored file that carries a checksum.
//!
//! A floor's tiles, doors and bodies must agree in too many ways to check one by one, and the rules
//! count on all of them. So any change to it counts as damage. Layout and line ends are no change.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::levels::scramble;

#[derive(Clone)]
pub(crate) struct Sealed<T>(pub(crate) T);

/// The contents of a sealed part, for a migration to change. `None` if they are damaged.
pub(crate) fn unseal(mut sealed: Value) -> Option<Value> {
    let contents = sealed.get_mut("contents")?.take();
    (sealed["checksum"] == checksum(&contents)).then_some(contents)
}

pub(crate) fn seal(contents: Value) -> Value {
    let mut sealed = json!({"checksum": checksum(&contents)});
    sealed["contents"] = contents;
    sealed
}

pub(super) fn checksum(contents: &Value) -> String {
    fn add(sum: u64, value: &Value) -> u64 {
        let add_text = |sum, text: &str| {
            text.bytes().fold(scramble(sum), |sum, byte| scramble(sum ^ u64::from(byte)))
        };
        match value {
            Value::Null => scramble(sum ^ 1),
            Value::Bool(is_on) => scramble(sum ^ (2 + u64::from(*is_on))),
            // Adding zero turns -0 into 0, as some tools do.
            Value::Number(number) => {
                scramble(sum ^ (number.as_f64().unwrap_or_default() + 0.0).to_bits() ^ 4)
            }
            Value::String(text) => add_text(sum ^ 5, text),
            Value::Array(list) => scramble(list.iter().fold(scramble(sum ^ 6), add)),
            // In any order of the keys.
            Value::Object(map) => {
                map.iter().map(|(key, it)| add(add_text(sum, key), it)).fold(7, u64::wrapping_add)
            }
        }
    }
    format!("{:016x}", add(0, contents))
}

impl<T: Serialize> Serialize for Sealed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let contents = serde_json::to_value(&self.0).map_err(serde::ser::Error::custom)?;
        seal(contents).serialize(serializer)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Sealed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let contents = unseal(Value::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("the checksum does not match"))?;
        T::deserialize(contents).map(Self).map_err(serde::de::Error::custom)
    }
}
