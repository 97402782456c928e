//! Turns a [`Phrase`] into text, with the Fluent messages of the player's language.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use crate::content::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ENGLISH.clone());
}

pub(crate) const ENGLISH_MESSAGES: &str = include_str!("../../../assets/text/en.ftl");

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    Language::new("en", ENGLISH_MESSAGES).unwrap_or_else(|error| panic!("en.ftl: {error}"))
});

/// The language that the player reads. Where it lacks a message, the English one is shown.
#[derive(Resource, Clone)]
pub(crate) struct Language(Arc<FluentBundle<FluentResource>>);

impl Language {
    /// Loads a language. `code` is as in `en` or `pt-BR`, and decides the plural forms. `messages`
    /// is the text of an `.ftl` file.
    pub(crate) fn new(code: &str, messages: &str) -> Result<Self, String> {
        let code: LanguageIdentifier = code.parse().map_err(|error| format!("{code}: {error}"))?;
        let messages = FluentResource::try_new(messages.to_owned())
            .map_err(|(_, errors)| errors[0].to_string())?;
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource(messages).map_err(|errors| errors[0].to_string())?;
        Ok(Self(Arc::new(bundle)))
    }

    /// The text of a message. `None` if there is no such message, or if it names something that
    /// does not exist.
    fn format(&self, id: &str, variables: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.0.format_pattern(self.0.get_message(id)?.value()?, variables, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// Turns phrases into text. It is implemented by the language, and by a world that holds it.
pub(crate) trait Say {
    fn say(&self, phrase: &Phrase) -> String;
}

impl Say for Language {
    fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message { id, variables } => {
                let value = |phrase: &Phrase| match phrase {
                    Phrase::Number(number) => FluentValue::from(*number),
                    _ => FluentValue::from(self.say(phrase)),
                };
                let variables: FluentArgs =
                    variables.iter().map(|(name, phrase)| (*name, value(phrase))).collect();
                let text = self.format(id, Some(&variables));
                let text = text.or_else(|| ENGLISH.format(id, Some(&variables)));
                debug_assert!(text.is_some(), "en.ftl cannot word {phrase:?}");
                text.unwrap_or_else(|| (*id).to_owned())
            }
            Phrase::Content { id, english } => {
                self.format(id, None).unwrap_or_else(|| english.clone())
            }
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) => text.clone(),
        }
    }
}

impl Say for World {
    fn say(&self, phrase: &Phrase) -> String {
        self.resource::<Language>().say(phrase)
    }
}

/// The text of one message, as in `say!(world, "ending-score", score = 90)`. After the language or
/// the world, it takes what `phrase!` takes.
macro_rules! say {
    ($language:expr, $($message:tt)+) => {
        $language.say(&$crate::content::phrase::phrase!($($message)+))
    };
}
pub(crate) use say;

impl Phrase {
    /// The text for a command or a log, which are always in English.
    pub(crate) fn english(&self) -> String {
        ENGLISH.say(self)
    }
}
