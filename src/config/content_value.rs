//! The value of a `content.*` key, before the reader of that content has checked it.

use toml_edit::Value;

/// A number, a switch, text or a list, as TOML in one fixed spelling. So `9`, `9.0` and `"9"` are
/// equal, as they are to the reader of a content file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ContentValue(String);

impl ContentValue {
    pub(crate) fn new(given: &Value) -> Self {
        Self(normalized(given).to_string())
    }

    /// Reads what follows the `=` of `--set`, from which a shell may have stripped the quotes.
    /// Returns `None` for a table.
    pub(super) fn from_flag(text: &str) -> Option<Self> {
        let text = text.trim();
        let list = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let value = match (text.parse::<Value>(), list, text.parse::<f64>()) {
            (Ok(Value::InlineTable(_)), ..) => return None,
            (Ok(value), ..) => value,
            (_, Some(items), _) => items.split(',').map(str::trim).collect(),
            (_, _, Ok(number)) if number.is_finite() => number.into(),
            _ => text.into(),
        };
        Some(Self::new(&value))
    }

    pub(crate) fn to_toml(&self) -> Value {
        self.0.parse().expect("it was written as TOML")
    }
}

fn normalized(given: &Value) -> Value {
    match given {
        Value::Integer(number) => (*number.value()).into(),
        Value::Float(number) => whole_if_possible(*number.value()),
        Value::Boolean(is_on) => (*is_on.value()).into(),
        Value::Array(list) => list.iter().map(normalized).collect(),
        Value::String(text) => {
            let text = text.value();
            // A name such as "007" would not come back from a number, so it stays text.
            let number = text.parse().ok().map(whole_if_possible);
            number.filter(|number| number.to_string() == *text).unwrap_or_else(|| text.into())
        }
        other => other.to_string().trim().into(),
    }
}

fn whole_if_possible(number: f64) -> Value {
    let whole = number as i32;
    if f64::from(whole) == number { i64::from(whole).into() } else { number.into() }
}
