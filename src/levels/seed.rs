//! Seeds, and the random streams drawn from them.

use std::fmt;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The random generator of every pass. Its output is the same on every platform.
pub(crate) type Dice = Xoshiro256PlusPlus;

/// A seed, which can be any text. The same seed and config give the same level on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(String);

impl Seed {
    /// The characters of generated seeds. None of them can be misread, as `l` can for `1`.
    pub(crate) const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

    /// The seed with this text.
    ///
    /// ```
    /// assert_eq!(deepwarren::Seed::new(42), deepwarren::Seed::new("42"));
    /// ```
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

    /// The seed whose closing number is `step` higher. Stepping back stops at 0.
    ///
    /// No two seeds step forward to the same one, so a step back undoes a step forward. To that end
    /// leading zeros count as text (`ab09` is followed by `ab010`), and 0 is not written after
    /// text.
    pub(crate) fn stepped(&self, step: i64) -> Self {
        let text = self.0.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let number = self.0[text.len()..].trim_start_matches('0');
        let stem = &self.0[..self.0.len() - number.len()];
        // `0` is followed by `1`, which leaves `01` to follow the empty seed.
        let swapped = |stem| match stem {
            "" => "0",
            "0" => "",
            other => other,
        };
        let stem = if number.is_empty() { stem } else { swapped(stem) };
        match add_to_digits(number, step) {
            sum if sum.is_empty() => Self::new(stem),
            sum => Self(format!("{}{sum}", swapped(stem))),
        }
    }

    /// A random stream of its own for one pass, so that no pass disturbs another.
    pub(crate) fn stream(&self, pass: &str) -> Dice {
        Dice::seed_from_u64(self.number(pass))
    }

    /// A number that follows from this seed and a purpose. It is the FNV-1a hash of both texts,
    /// separated by a byte that UTF-8 never holds.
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

/// Adds to a decimal number of any length. Zero, and anything below it, has no digits.
fn add_to_digits(number: &str, step: i64) -> String {
    let mut carry = i128::from(step);
    let mut digits = number.as_bytes().to_vec();
    for digit in digits.iter_mut().rev() {
        carry += i128::from(*digit - b'0');
        *digit = b'0' + carry.rem_euclid(10) as u8;
        carry = carry.div_euclid(10);
    }
    if carry < 0 {
        return String::new();
    }
    format!("{carry}{}", String::from_utf8_lossy(&digits)).trim_start_matches('0').to_owned()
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

    #[test]
    fn any_steps_forward_are_undone_by_as_many_back() {
        let long = "9".repeat(45);
        let numbers = ["", "0", "00", "01", "09", "9", "10", "099", "18446744073709551615", &long];
        for seed in
            ["", "ab", "é-"].map(|stem| numbers.map(|number| stem.to_owned() + number)).concat()
        {
            let seed = Seed::new(seed);
            for steps in [1, 2, 1000] {
                assert_ne!(seed.stepped(steps), seed);
                assert_eq!(seed.stepped(steps).stepped(-steps), seed);
            }
            assert_eq!(seed.stepped(1).stepped(1), seed.stepped(2));
        }
        assert_eq!(["0", "moss"].map(|seed| Seed::new(seed).stepped(-1).0), ["0", "moss"]);
    }
}
