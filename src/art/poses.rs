//! The strips beside a creature's picture that show it walking, striking or dying.

use strum::{EnumCount, IntoStaticStr};

use super::{Art, Strip};
use crate::{config::ConfigError, platform::assets::Layer};

/// What a creature does in the strip `NAME-POSE.png`.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Pose {
    Idle,
    Walk,
    Windup,
    Strike,
    Attack,
    Dash,
    Hurt,
    Death,
    Hold,
}

/// The ways in which a hero is drawn facing: south, north and east.
pub(crate) const HERO_FACINGS: u32 = 3;

/// Heroes and monsters have different poses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CreatureKind {
    Hero,
    Monster,
}

impl CreatureKind {
    pub(crate) fn poses(self) -> &'static [Pose] {
        use Pose::{Attack, Dash, Death, Hold, Hurt, Idle, Strike, Walk, Windup};
        match self {
            Self::Hero => &[Idle, Walk, Attack, Dash, Hurt, Death, Hold],
            Self::Monster => &[Walk, Windup, Strike, Hurt, Death],
        }
    }

    /// The number of equal groups of frames in a pose, one for each way of facing.
    pub(crate) fn facings(self, pose: Pose) -> u32 {
        let turns = self == Self::Hero && !matches!(pose, Pose::Death | Pose::Hold);
        if turns { HERO_FACINGS } else { 1 }
    }
}

impl Pose {
    /// The name of this pose's strip, for the creature with this picture.
    pub(crate) fn of(self, picture: &str) -> String {
        format!("{picture}-{}", <&str>::from(self))
    }
}

impl Art {
    /// The strip of a creature's pose, or what is wrong with it. There is none if no file has its
    /// name, or if the pose is built in and the player has repainted the creature.
    pub(crate) fn pose(
        &self,
        picture: &str,
        kind: CreatureKind,
        pose: Pose,
    ) -> Option<Result<&Strip, ConfigError>> {
        let strip = match self.pictures.get(&pose.of(picture))? {
            Ok(strip) => strip,
            Err(fault) => return Some(Err(fault.clone())),
        };
        let file = strip.file.as_ref()?;
        if file.layer == Layer::BuiltIn && !self.looks_built_in(picture) {
            return None;
        }
        let (frames, side, facings) = (strip.frames(), strip.side(), kind.facings(pose));
        if frames.is_multiple_of(facings) {
            return Some(Ok(strip));
        }
        let cause = format!(
            "a hero's {} has {frames} frames, which are not three equal groups",
            <&str>::from(pose)
        );
        let each = (frames / facings).max(1);
        let help = format!(
            "draw as many frames facing south, north and east, such as {each} of each in {}×{side} pixels",
            each * facings * side
        );
        Some(Err(ConfigError::new(cause, help).at(&file.path)))
    }

    /// Whether a picture shows what the built-in one of its name does. A paint program may change
    /// the colour of pixels that are clear, so those do not count.
    fn looks_built_in(&self, name: &str) -> bool {
        let (Some(Ok(now)), Some(Ok(built_in))) =
            (self.pictures.get(name), Self::built_in().pictures.get(name))
        else {
            return false;
        };
        let mut pixels = now.image.pixels().zip(built_in.image.pixels());
        now.image.dimensions() == built_in.image.dimensions()
            && pixels.all(|(now, built_in)| now == built_in || now[3] == 0 && built_in[3] == 0)
    }
}
