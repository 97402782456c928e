//! The stairs, a maze's goal or the treasure: barred while a board or a boss stands.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::footing::SpikeClock;
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveContent,
            space,
        },
        plugin::CurrentLevel,
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            monsters::{Monster, Mood, new_monster},
        },
    },
    levels::{Level, id::Id},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exit>();
}

/// The hero sees an arena for this long before its boss comes, and then watches for this long.
const ENTRANCE_SECONDS: [f32; 2] = [0.8, 2.6];

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exit {
    /// The exit is shut until the board, if there is one, is cleared, or a siege's is open far enough. Then this boss appears, if
    /// there is one.
    Barred(Option<Id>),
    /// The exit is shut until this boss is slain.
    Guarded(Id),
    #[default]
    Open,
}

impl Exit {
    /// Whether the exit is open, and this point is on its tile.
    pub(crate) fn is_open_under(&self, point: Vec2, level: &Level) -> bool {
        *self == Self::Open && space::tile_at(point) == level.exit
    }
}

pub(crate) fn unbar_exit(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    content: Res<ActiveContent>,
    board: Option<Res<MinefieldBoard>>,
    rooms: Query<&MinedRoom>,
    clock: Res<SpikeClock>,
    monsters: Query<&Monster>,
    mut exit: ResMut<Exit>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    let at = space::centre(level.exit);
    *exit = match &*exit {
        Exit::Barred(_) if board.is_some_and(|board| !board.is_cleared()) => return,
        Exit::Barred(_)
            if rooms.iter().any(|room| room.siege_progress().is_some_and(|it| it < 1.0)) =>
        {
            return;
        }
        Exit::Barred(Some(_)) if level.is_arena() && clock.seconds() < ENTRANCE_SECONDS[0] => {
            return;
        }
        Exit::Barred(Some(boss)) => {
            let entering = level
                .is_arena()
                .then(|| Mood::Entering(Timer::from_seconds(ENTRANCE_SECONDS[1], TimerMode::Once)));
            cues.write_batch(entering.is_some().then_some(Cue(CueKind::Roar, at)));
            commands.spawn(new_monster(
                boss.clone().into(),
                &content,
                at,
                entering.unwrap_or(Mood::Unaware),
            ));
            Exit::Guarded(boss.clone())
        }
        Exit::Guarded(boss) if monsters.iter().any(|monster| monster.species.id == *boss) => return,
        Exit::Barred(None) | Exit::Guarded(_) => {
            if level.minefield().is_some() && !rooms.is_empty() {
                notices.tell(Notice::SiegeExitOpen);
            }
            cues.write(Cue(CueKind::Door, at));
            Exit::Open
        }
        Exit::Open => return,
    };
}
