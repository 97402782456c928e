//! A condition on one of a level's figures, such as `route_length>120`, and how it is read.

use std::{
    cmp::Ordering::{self, Equal, Greater, Less},
    fmt,
};

use super::{
    ConfigError, shortened,
    suggestions::{near_match, suggest_or_list},
};
use crate::levels::{Level, Scene, figures::Metric};

/// Each comparison sign, with the orderings of a figure and a bound that satisfy it. The longer
/// signs come first, so that `<=` is not read as `<`.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Condition {
    metric: &'static Metric,
    sign: &'static str,
    allowed: &'static [Ordering],
    bound: u32,
}

impl Condition {
    /// Reads a figure of the scene, a sign and a value. A name may be spelled as `sweep` prints it.
    pub(crate) fn parse(text: &str, scene: Scene) -> Result<Self, ConfigError> {
        let metrics = Metric::of(scene);
        let (name, rest) = text.split_at(text.find(['<', '>', '=', '!']).unwrap_or(text.len()));
        let names = || metrics.iter().map(|metric| metric.name);
        let meant = near_match(name, names());
        let metric = metrics.iter().find(|it| Some(it.name) == meant).unwrap_or(&metrics[0]);
        let example = format!("'{}>={}'", metric.name, metric.ranks.get(1).unwrap_or(&"3"));
        let Some((sign, allowed)) = SIGNS.into_iter().find(|(sign, _)| rest.starts_with(sign))
        else {
            return Err(ConfigError::new(
                format!("`{}` compares nothing", shortened(text)),
                format!("use <, <=, =, !=, >= or >, in quotes in a shell, as in {example}"),
            ));
        };
        if name.trim().to_lowercase().replace([' ', '-'], "_") != metric.name {
            return Err(ConfigError::new(
                format!("a {scene} has no figure `{}`", shortened(name)),
                suggest_or_list(name, names(), "figures", '`'),
            ));
        }
        let value = rest[sign.len()..].trim();
        let (bound, expected) = match metric.ranks {
            [] => (value.parse().ok(), format!("a whole number from 0 to {}", u32::MAX)),
            ranks => (
                (0..).zip(ranks).find(|(_, rank)| rank.eq_ignore_ascii_case(value)).map(|it| it.0),
                format!("one of {}", ranks.join(", ")),
            ),
        };
        bound.map(|bound| Self { metric, sign, allowed, bound }).ok_or_else(|| {
            ConfigError::new(
                format!("{} cannot be compared with `{}`", metric.name, shortened(value)),
                format!("use {expected}, as in {example}"),
            )
        })
    }

    /// Reads conditions that are separated by commas or `and`. Quotes from a shell are ignored.
    pub(crate) fn parse_list(text: &str, scene: Scene) -> Result<Vec<Self>, ConfigError> {
        let text = text.to_lowercase().replace(" and ", ",").replace("--where", ",");
        let text = text.replace(['\'', '"'], "");
        let parts = text.split(',').filter(|part| !part.trim().is_empty());
        parts.map(|part| Self::parse(part, scene)).collect()
    }

    /// Whether a level meets the condition. It must be of the scene that the condition was read for.
    pub(crate) fn holds(&self, level: &Level) -> bool {
        self.allowed.contains(&self.metric.measure(level).value.cmp(&self.bound))
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.metric.name, self.sign)?;
        match self.metric.ranks.get(self.bound as usize) {
            Some(rank) => f.write_str(rank),
            None => self.bound.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Seed};

    #[test]
    fn each_sign_compares_as_it_reads() {
        let config = Config::from_toml("maze = { width = 4, height = 1 }").unwrap();
        let six_steps = config.generate(Scene::Maze, &Seed::new(1)).unwrap();
        for (sign, expected) in [
            ("<", [false, false, true]),
            ("<=", [false, true, true]),
            ("=", [false, true, false]),
            ("==", [false, true, false]),
            ("!=", [true, false, true]),
            (">=", [true, true, false]),
            (">", [true, false, false]),
        ] {
            let parse =
                |bound| Condition::parse(&format!(" Route length {sign} {bound}"), Scene::Maze);
            assert_eq!(
                [5, 6, 7].map(|bound| parse(bound).unwrap().holds(&six_steps)),
                expected,
                "{sign}"
            );
        }
    }

    #[test]
    fn a_rank_is_named_by_its_word() {
        let parse = |text| Condition::parse(text, Scene::Minefield);
        assert_eq!(
            parse("hardest_deduction >= Count").unwrap().to_string(),
            "hardest_deduction>=count"
        );
        assert!(parse("hardest_deduction=2").unwrap_err().to_string().contains("single, overlap"));
    }

    #[test]
    fn a_refusal_names_what_would_work() {
        for (text, help) in [
            ("route_lenght>120", "did you mean `route_length`?"),
            ("lock=3", "did you mean `locks`?"),
            ("=3", "the figures are route_length, loops"),
            ("locks", "in quotes in a shell, as in 'locks>=3'"),
            ("", "compares nothing"),
            ("locks!3", "compares nothing"),
            ("locks=", "a whole number"),
            ("locks=>2", "a whole number"),
            ("locks>-1", "a whole number"),
            ("locks>2½", "a whole number"),
        ] {
            let message = Condition::parse(text, Scene::Dungeon).unwrap_err().to_string();
            assert!(message.contains(help), "{text} gave {message}");
        }
    }
}
