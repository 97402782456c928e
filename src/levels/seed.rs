//! Seeds, and the random streams drawn from them.

use std::fmt;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The random generator of every pass. Its output is the same on every platform.
pub(crate) type Dice = Xoshiro256PlusPlus;

/// Any text. The same seed and config give the same level on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(String);

impl Seed {
    /// What made-up seeds are spelled with: nothing that can be misread, as `l` for `1`.
    pub(crate) const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

    /// The seed with this text.
    pub fn new(text: impl ToString) -> Self {
        Self(text.to_string())
    }

    /// The seed's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Makes up a short seed that is easy to type.
    pub(crate) fn roll(dice: &mut impl RngExt) -> Self {
        let letter = |_| Self::ALPHABET[dice.random_range(0..Self::ALPHABET.len())] as char;
        Self((0..6).map(letter).collect())
    }

    /// Another seed that follows from this one, such as the next level's.
    pub(crate) fn derive(&self, purpose: &str) -> Self {
        Self::roll(&mut self.stream(purpose))
    }

    /// The seed whose closing number is `step` higher. One without a number counts as ending in 0.
    pub(crate) fn stepped(&self, step: i64) -> Self {
        let stem = self.0.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let digits = &self.0[stem.len()..];
        match digits.parse::<u64>().unwrap_or(0).saturating_add_signed(step) {
            0 if !stem.is_empty() => Self::new(stem),
            number if digits.starts_with('0') => {
                Self(format!("{stem}{number:00$}", digits.len().min(20)))
            }
            number => Self(format!("{stem}{number}")),
        }
    }

    /// A random stream of its own for one pass, so that no pass disturbs another.
    pub(crate) fn stream(&self, pass: &str) -> Dice {
        Dice::seed_from_u64(self.number(pass))
    }

    /// FNV-1a over the text and the purpose, parted by a byte that UTF-8 never holds.
    pub(crate) fn number(&self, purpose: &str) -> u64 {
        // Text that looks the same is one seed, however an editor composed its accents and spaces.
        let text: String = self.0.nfkc().collect();
        let bytes = text.bytes().chain([0xff]).chain(purpose.bytes());
        scramble(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Spreads every bit of a number over all the others (the SplitMix64 finaliser).
pub(crate) fn scramble(mut n: u64) -> u64 {
    n = (n ^ (n >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    n = (n ^ (n >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ (n >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_that_look_the_same_are_the_same() {
        assert_eq!(Seed::new("cafe\u{301}\u{a0}1").number(""), Seed::new("café 1").number(""));
        assert_ne!(Seed::new("cafe 1").number(""), Seed::new("café 1").number(""));
    }

    #[test]
    fn stepping_forward_and_back_returns_to_the_seed() {
        for (seed, next) in
            [("41", "42"), ("9", "10"), ("0", "1"), ("moss", "moss1"), ("ab07", "ab08")]
        {
            assert_eq!(Seed::new(seed).stepped(1), Seed::new(next));
            assert_eq!(Seed::new(next).stepped(-1), Seed::new(seed));
        }
    }
}
