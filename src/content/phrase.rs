//! Something to tell the player, before it is put into a language.
//!
//! `game/ui/language.rs` turns a phrase into text. `docs/text.md` explains the messages.

use super::Category;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    /// A message of `assets/text/en.ftl`, with the values of its variables. [`phrase!`] makes it.
    Message {
        id: &'static str,
        variables: Vec<(&'static str, Phrase)>,
    },
    /// English from a content file. A language replaces it if it has a message with this id.
    Content {
        id: String,
        english: String,
    },
    Number(f64),
    /// Text that is the same in every language, such as a seed or a path. It is also the word by
    /// which a message picks one of its variants.
    Verbatim(String),
}

/// Makes a [`Phrase::Message`], as in `phrase!("effect-heal", hearts = 2)`. A variable without a
/// value takes the local of its name. The id is a literal, so that a test can find every use.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::content::phrase::Phrase::Message {
            id: $id,
            variables: vec![$((
                stringify!($name),
                $crate::content::phrase::phrase!(@value $name $($value)?).into(),
            )),*],
        }
    };
}
pub(crate) use phrase;

impl Phrase {
    /// The text under one key of a content file. Its id is as in `monsters-rat-advice`.
    pub(crate) fn of_content(category: Category, id: &str, key: &str, english: &str) -> Self {
        Self::Content { id: format!("{category}-{id}-{key}"), english: english.to_owned() }
    }

    /// The `name` of a content file.
    pub(crate) fn name(category: Category, id: &str, english: &str) -> Self {
        Self::of_content(category, id, "name", english)
    }

    /// The items with commas between them.
    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let joined = items.into_iter().reduce(|first, second| phrase!("list-comma", first, second));
        joined.unwrap_or_default()
    }
}

/// No text at all.
impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<f32> for Phrase {
    /// Converts the number by way of its digits, because a cast would turn 0.3 into
    /// 0.30000001192092896.
    fn from(number: f32) -> Self {
        Self::Number(number.to_string().parse().expect("a printed number can be read"))
    }
}

macro_rules! from_whole_numbers {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Phrase {
            fn from(number: $whole) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_whole_numbers!(i8, u8, u16, i32, u32, usize);
