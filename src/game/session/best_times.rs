//! Free play keeps the best time for each kind of maze and board.
//!
//! A level is spoiled, and sets no time, once the player has seen any of its answer: by a hint, or
//! by having dug in the same board before. The profile remembers that, so reopening it is no way out.

use bevy::prelude::*;

use super::profile::{Profile, change_profile};
use crate::{
    config::{
        Config,
        keys::{KEYS, Key},
        value::Value,
    },
    game::{
        core::{
            level::{LevelRole, Verdict},
            notices::{Notice, Notices},
            rules::{ActiveConfig, ActiveContent},
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        scenes::request::LevelRequest,
        sim::{
            boards::minefield::MinefieldBoard,
            hero::{Hero, inventory::Inventory},
            run_stats::RunStats,
        },
    },
    levels::{Level, Scene, Seed},
    migrations::added_keys::is_added_and_off,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attempt>()
        .add_systems(BUILD_LEVEL, begin_attempt.in_set(BuildSystems::Show));
    let timing = (note_spoilers, note_best_time).chain();
    app.add_systems(PostUpdate, timing.run_if(resource_equals(LevelRole::Free)));
}

/// The most spoiled levels that the profile remembers. Beyond that it forgets the oldest.
const MOST_SPOILED_LEVELS: usize = 2000;

/// The player's current try at the level.
#[derive(Resource, Default)]
pub(crate) struct Attempt {
    /// Whether this try's time does not count.
    is_spoiled: bool,
    /// Whether the profile already lists the level among the spoiled ones.
    is_remembered: bool,
}

impl Attempt {
    /// Keeps this try from setting a time. Call it from anything that shows the player the way
    /// through the level.
    pub(crate) fn spoil(&mut self) {
        self.is_spoiled = true;
    }
}

/// The number by which the profile knows a level. It leaves out the config keys that change a level
/// only a little, such as the biome.
fn level_id(level: &Level) -> u32 {
    level.seed.number(&format!("{} {}x{}", level.scene(), level.width(), level.height())) as u32
}

fn begin_attempt(
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    profile: Res<Profile>,
    mut attempt: ResMut<Attempt>,
) {
    // Times are kept by the config's keys, which have no part in a level file.
    let is_spoiled =
        request.stock.drawn.is_some() || profile.spoiled_levels.contains(&level_id(&level));
    *attempt = Attempt { is_spoiled, is_remembered: is_spoiled };
}

fn note_spoilers(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    board: Option<Res<MinefieldBoard>>,
    inventories: Query<&Inventory>,
    mut attempt: ResMut<Attempt>,
) {
    attempt.is_spoiled |= inventories.iter().any(|inventory| inventory.hints_used > 0);
    // The first dig spoils a board for every later try, however this one ends.
    let has_dug = board.is_some_and(|board| board.game.first_dig().is_some());
    if level.scene() == Scene::Dungeon || attempt.is_remembered || !(attempt.is_spoiled || has_dug)
    {
        return;
    }
    attempt.is_remembered = true;
    let id = level_id(&level);
    commands.queue(move |world: &mut World| {
        change_profile(world, move |profile| {
            let levels = &mut profile.spoiled_levels;
            levels.push(id);
            levels.drain(..levels.len().saturating_sub(MOST_SPOILED_LEVELS));
        })
    });
}

/// The name under which a best time is kept. It lists every config key that makes such a level
/// easier or harder, with its value. A key that older releases lacked is listed only while it is on.
fn kind_of(config: &Config, scene: Scene) -> String {
    let keys = Key::generating(scene).chain(
        ["player.speed", "free_play.fog", "free_play.monsters"]
            .into_iter()
            .filter(|_| scene == Scene::Maze)
            .filter_map(Key::named),
    );
    let keys = keys.chain(keys_of_fight(config, scene));
    let line = |key: &Key| match (key.get)(config) {
        Value::Mask(None) => None,
        // Its drawing may be long.
        Value::Mask(Some(mask)) => {
            Some(format!("{}={:016x}", key.name, Seed::new(mask.drawing()).number("mask")))
        }
        value if is_added_and_off(key.name, &value.to_string()) => None,
        value => Some(format!("{}={value}", key.name)),
    };
    keys.filter_map(line).collect::<Vec<_>>().join(" ")
}

/// The keys that make a fight of a maze or a minefield. The pure minefield has none.
fn keys_of_fight(config: &Config, scene: Scene) -> impl Iterator<Item = &'static Key> {
    let is_siege = config.siege.waves > 0;
    KEYS.iter().filter(move |key| {
        let is_own = key.section() == scene.name() && key.starts_a_fight();
        match scene {
            Scene::Minefield => is_siege && (is_own || key.section() == "boards"),
            _ => is_own,
        }
    })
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
    board: Option<Res<MinefieldBoard>>,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    heroes: Query<&Hero>,
    stats: Res<RunStats>,
    profile: Res<Profile>,
    attempt: Res<Attempt>,
    mut notices: ResMut<Notices>,
) {
    // A maze's times are kept by `player.speed`, so only a hero who walks at that speed can set one.
    let is_comparable =
        || heroes.iter().all(|hero| content.heroes[&hero.class].has_standard_speed());
    let seconds = match (level.scene(), board) {
        (Scene::Maze, _) if *verdict == Verdict::Won && is_comparable() => stats.seconds,
        (Scene::Minefield, Some(board)) if board.is_cleared() => board.seconds,
        _ => return,
    };
    if attempt.is_spoiled
        || profile.best_time(&config, level.scene()).is_some_and(|best| best <= seconds)
    {
        return;
    }
    notices.tell(Notice::BestTime { seconds });
    let kind = kind_of(&config, level.scene());
    commands.queue(move |world: &mut World| {
        change_profile(world, move |profile| {
            let best = profile.best_times.entry(kind.clone()).or_insert(seconds);
            *best = best.min(seconds);
        })
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::store;

    fn config(text: &str) -> Config {
        Config::from_toml(text).unwrap()
    }

    #[test]
    fn a_released_best_time_is_that_of_the_pure_maze_and_of_no_other() {
        let released = include_bytes!("../../../tests/data/6636ff3/profile.json");
        let profile: Profile = store::parse(released).unwrap();
        let best = |text| profile.best_time(&config(text), Scene::Maze);
        for text in ["", "version = 2", "minefield.waves = 3"] {
            assert_eq!(best(text), Some(3.333333199999997), "{text}");
        }
        for text in [
            "maze.passage_width = 2",
            "maze.clearings = 1",
            "maze.wall_blows = 3",
            "maze.hunter_seconds = 20",
        ] {
            assert_eq!(best(text), None, "{text}");
        }
    }

    #[test]
    fn the_pure_minefield_keeps_its_released_name_and_each_siege_has_another() {
        let kind = |text| kind_of(&config(text), Scene::Minefield);
        let released =
            "minefield.width=16 minefield.height=12 minefield.mines=28 minefield.no_guess=true";
        for text in ["", "version = 2", "minefield.exit_share = 0.5\nboards.flags = 9"] {
            assert_eq!(kind(text), released, "{text}");
        }
        let kinds = [
            "",
            "minefield.waves = 3",
            "minefield.waves = 4",
            "minefield = { waves = 4, exit_share = 0.5 }",
            "minefield.waves = 4\nboards.flags = 9",
        ];
        assert_eq!(std::collections::BTreeSet::from(kinds.map(kind)).len(), kinds.len());
    }
}
