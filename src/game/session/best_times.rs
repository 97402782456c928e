//! Free play keeps the best time for each kind of maze and board. One with a hint does not count.

use bevy::prelude::*;

use super::profile::{Profile, change_profile};
use crate::{
    config::{Config, keys::Key, value::Value},
    game::{
        core::{
            level::{LevelRole, Verdict},
            notices::Notices,
            rules::ActiveConfig,
        },
        plugin::CurrentLevel,
        sim::{board::Board, progress::Progress},
    },
    levels::{Scene, Seed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, note_best_time.run_if(resource_equals(LevelRole::Free)));
}

/// Every key that makes such a level easier or harder.
fn kind_of(config: &Config, scene: Scene) -> String {
    let keys = Key::generating(scene).chain(
        ["player.speed", "free_play.fog", "free_play.monsters"]
            .into_iter()
            .filter(|_| scene == Scene::Maze)
            .filter_map(Key::named),
    );
    let line = |key: &Key| match (key.get)(config) {
        Value::Mask(None) => None,
        // Its drawing may be long.
        Value::Mask(Some(mask)) => {
            Some(format!("{}={:016x}", key.name, Seed::new(mask.drawing()).number("mask")))
        }
        value => Some(format!("{}={value}", key.name)),
    };
    keys.filter_map(line).collect::<Vec<_>>().join(" ")
}

impl Profile {
    pub(crate) fn best_time(&self, config: &Config, scene: Scene) -> Option<f64> {
        self.best_times.get(&kind_of(config, scene)).copied()
    }
}

fn note_best_time(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    verdict: Res<Verdict>,
    board: Option<Res<Board>>,
    config: Res<ActiveConfig>,
    progress: Res<Progress>,
    profile: Res<Profile>,
    mut notices: ResMut<Notices>,
) {
    let seconds = match (level.scene(), board) {
        (Scene::Maze, _) if *verdict == Verdict::Won => progress.seconds,
        (Scene::Minefield, Some(board)) if board.is_cleared() && !board.is_retried => board.seconds,
        _ => return,
    };
    if progress.hints_used > 0
        || profile.best_time(&config, level.scene()).is_some_and(|best| best <= seconds)
    {
        return;
    }
    notices.tell(format!("A best time: {seconds:.1} s."));
    let kind = kind_of(&config, level.scene());
    commands.queue(move |world: &mut World| {
        change_profile(world, |profile| {
            let best = profile.best_times.entry(kind).or_insert(seconds);
            *best = best.min(seconds);
        })
    });
}
