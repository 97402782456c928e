//! The rules that challenges switch on. Their meanings are in the table of keys.

/// Each rule is off while its number is 0, which is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ChallengeRules {
    pub(crate) fade_seconds: f64,
    pub(crate) hound_seconds: f64,
    pub(crate) thief_flags: i32,
    pub(crate) chain_tiles: f64,
    pub(crate) fuse_seconds: f64,
    pub(crate) regrow_seconds: f64,
    pub(crate) sprout_seconds: f64,
    pub(crate) rise_seconds: f64,
    pub(crate) shop_hearts: i32,
    pub(crate) potion_coins: i32,
    pub(crate) flawless_heals: i32,
}
