//! The rules announce what happens with cues, from which come sounds, sparks and shake.

use bevy::prelude::*;
use strum::{EnumIter, IntoStaticStr};

use crate::levels::id::Id;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_message::<SoundCue>()
        .add_message::<ArcCue>()
        .add_message::<BurstCue>();
}

/// Something happened that is worth a sound or a spark, at this point of the world.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Cue(pub(crate) CueKind, pub(crate) Vec2);

/// The sound that a content file names is to be played.
#[derive(Message)]
pub(crate) struct SoundCue(pub(crate) Id);

/// Lightning leapt between these points.
#[derive(Message)]
pub(crate) struct ArcCue(pub(crate) [Vec2; 2]);

/// A lob has landed, with this radius.
#[derive(Message)]
pub(crate) struct BurstCue {
    pub(crate) at: Vec2,
    pub(crate) tiles: f32,
    pub(crate) picture: Option<Id>,
}

/// What a cue announces. Each kind plays the sound of its own name, except attacks, whose files
/// name their sounds.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CueKind {
    /// The hero entered another tile.
    Step,
    HeroAttack,
    Lunge,
    /// A monster's sweep or slam.
    Quake,
    Dash,
    Hit,
    Hurt,
    Slay,
    Warn,
    Coin,
    Potion,
    Key,
    Door,
    Stairs,
    Dig,
    Flag,
    Blast,
    Splash,
    /// Tall grass is cut.
    Rustle,
    /// A body jumps down a ledge.
    Hop,
    Spikes,
    Fall,
    Fuse,
    /// A pot breaks.
    Shatter,
    /// A cracked wall opens.
    Crumble,
    /// An ambush is sprung, and a monster of it appears here.
    Gate,
    Buy,
    Refuse,
    /// A blow glances off a shield, stone or armour.
    Clang,
    Crash,
    Ignite,
    Zap,
    Freeze,
    /// A weakness is found.
    Stun,
    Mend,
    Summon,
    Steal,
    /// A wrong flag is trodden down.
    Trample,
    /// An armed mine of a board goes off. The biome names its sound.
    Erupt,
    /// A number is struck, and its shockwave sets out.
    Chord,
    /// A flag that has done its work is back in hand.
    FlagBack,
    Enrage,
    /// A wave arrives, in the room whose middle this is.
    Wave,
    /// A board's waves were beaten without a mistake.
    Flawless,
    /// Time begins to slow.
    Focus,
    /// A number is covered.
    Ink,
    PullFlag,
    /// A blow bites into a maze's wall.
    Chop,
    /// The hunter sets out, or finds the trail again.
    Howl,
    /// A snare shuts on the hunter.
    Snare,
    /// The hero's ability is used.
    Ability,
    /// A relic is fired by its button.
    Gust,
    /// The ability, or a relic that a button fires, is ready again.
    Charged,
    /// A body vanishes here, or appears here.
    Swap,
    /// A family's bonus has been earned.
    Family,
    /// A hedge is planted.
    Grow,
    /// A loop of hedge closes on a monster.
    Crush,
    /// A ward takes a blow.
    Ward,
    /// The dash can be used again.
    Ready,
    /// A boss enters, or begins another phase.
    Roar,
    /// A boss falls.
    Triumph,
    /// An arena gets a new board.
    Relay,
    Parry,
    Revive,
    Win,
    Lose,
    /// A menu responded to the player's input.
    Click,
}

impl CueKind {
    /// The name of the sound that it plays.
    pub(crate) fn sound(self) -> Id {
        Id::new(<&str>::from(self))
    }
}
