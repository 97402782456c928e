//! Scales a config to each floor of a run, always within what the generators accept.

mod packing;

use super::{
    Config, ConfigError, floors::Floor, keys::Key, plan_choice::PlanChoice, presets::Preset,
    value::Kind,
};
use crate::levels::{Scene, Seed, dungeon::DungeonParams, id::Id};

/// The share of its health and damage that a boss has against a hero with no relic.
const BOSS_WITHOUT_RELICS: f64 = 0.2;
/// The share of their number and health that other monsters have on the last floor of a run that
/// gives no relic.
const MONSTERS_WITHOUT_RELICS: f64 = 0.8;
/// The mined rooms of a run's first floor. Deeper floors have more, up to `run.mined_rooms`.
const FIRST_MINED_ROOMS: i32 = 2;

/// The depth beyond which `run.deep_damage` applies.
const DEEP: f64 = 2.0 / 3.0;
/// The sides of a siege's board and its density of mines, as multiples of the pure puzzle's.
const SIEGE_SIDE: f64 = 1.5;
const SIEGE_DENSITY: f64 = 1.2;

/// Floors are counted from 0.
impl Config {
    pub(crate) fn floor_scene(&self, floor: usize) -> Scene {
        match &self.run.floors[floor] {
            Floor::Scene(scene) => *scene,
            Floor::Preset(name) => self.presets[name].scene,
            // Only the content knows what a level's file holds.
            Floor::Arena | Floor::Level(_) | Floor::File(_) => Scene::Dungeon,
        }
    }

    /// The ids of the content's levels that `run.floors` names.
    pub(crate) fn listed_level_ids(&self) -> impl Iterator<Item = &Id> {
        self.run
            .floors
            .iter()
            .filter_map(|it| if let Floor::Level(id) = it { Some(id) } else { None })
    }

    /// The biome of a floor: its preset's, else the config's `biome`, else its share of `run.biomes`.
    pub(crate) fn floor_biome(&self, floor: usize) -> &Id {
        let shared_out = &self.run.biomes[floor * self.run.biomes.len() / self.run.floors.len()];
        let presets = self.floor_preset(floor).and_then(|preset| preset.biome());
        presets.or(self.biome.as_ref()).unwrap_or(shared_out)
    }

    /// A masked floor is not rescaled, so it can be too large to play.
    pub(crate) fn check_run_playable(&self) -> Result<(), ConfigError> {
        let mut mazes =
            (0..self.run.floors.len()).filter(|&floor| self.floor_scene(floor) == Scene::Maze);
        mazes.try_for_each(|floor| {
            let checked = self.at_depth(floor).check_playable(Scene::Maze, []);
            checked.map_err(|error| error.at(format!("floor {} of the run", floor + 1)))
        })
    }

    /// Whether any floor could hold a relic, beside the gifts between floors.
    pub(crate) fn offers_relics(&self) -> bool {
        self.run.ways
            || self.run.planned > 0.0
            || !self.run.floors.is_given
            || self.loot.dead_ends > 0.0
            || (0..self.run.floors.len()).any(|floor| {
                self.run.floors[floor] == Floor::Arena
                    || self.run.floors[floor].is_drawn()
                    || self.at_depth(floor).plan != PlanChoice::None
                    || self.at_depth(floor).dungeon.is_furnished()
            })
    }

    /// The share of its biome's fights that lie behind the hero at the top of a floor, and at its end.
    pub(crate) fn stretch_of_biome(&self, floor: usize) -> [f64; 2] {
        let has_fights = |other: &usize| {
            self.floor_biome(*other) == self.floor_biome(floor)
                && self.run.floors[*other] != Floor::Arena
                && self.floor_scene(*other) != Scene::Minefield
        };
        let [above, all] =
            [floor, self.run.floors.len()].map(|end| (0..end).filter(has_fights).count() as f64);
        [above, above + 1.0].map(|floors| floors / all.max(1.0))
    }

    /// The seed of the floor's preset, if the floor has a preset and that has a seed.
    pub(crate) fn pinned_seed(&self, floor: usize) -> Option<&Seed> {
        self.floor_preset(floor)?.seed.as_ref()
    }

    pub(super) fn floor_preset(&self, floor: usize) -> Option<&Preset> {
        self.presets.get(self.run.floors[floor].name())
    }

    /// The config of one floor: its preset's keys over the run's, then scaled to its depth.
    pub(crate) fn at_depth(&self, floor: usize) -> Self {
        let run = &self.run;
        let depth =
            if run.floors.len() == 1 { 1.0 } else { floor as f64 / (run.floors.len() - 1) as f64 };
        let mut scaled = self.clone();
        if let Some(preset) = self.floor_preset(floor) {
            preset.apply_to_floor(&mut scaled);
        }
        scaled.biome = Some(self.floor_biome(floor).clone());
        if self.pinned_seed(floor).is_none() {
            scaled.resize(depth);
            self.add_mined_rooms(&mut scaled.dungeon, floor, depth);
            // A preset has a look of its own.
            if self.floor_preset(floor).is_none() {
                let area = between(run.first_size, run.last_size, depth);
                scaled.dungeon = packing::packed(scaled.dungeon, run.packing, area);
            }
            if floor + 1 < run.first_shop as usize {
                scaled.dungeon.shops = 0;
            }
        }
        if run.floors[floor] == Floor::Scene(Scene::Minefield) && run.siege_waves > 0 {
            scaled.besiege();
        }
        scaled.groups.elites *= 2.0 * depth;
        let growth = self.hero_growth();
        // All floors of a short run are eased alike, which keeps the ratio of its last to its first.
        let eased = |last: f64| {
            let is_eased = growth < 1.0 && last > MONSTERS_WITHOUT_RELICS;
            let ease =
                if is_eased { between(MONSTERS_WITHOUT_RELICS, last, growth) / last } else { 1.0 };
            between(1.0, last, depth) * ease
        };
        scaled.spawn_rates.monsters *= eased(run.last_monsters);
        scaled.toughness.monsters *= eased(run.last_toughness);
        if growth == 1.0 && depth > DEEP && run.floors[floor] != Floor::Arena {
            scaled.toughness.extra_damage = run.deep_damage as u32;
        }
        scaled.toughness.bosses *= between(BOSS_WITHOUT_RELICS, 1.0, growth);
        scaled
    }

    fn add_mined_rooms(&self, dungeon: &mut DungeonParams, floor: usize, depth: f64) {
        let run = &self.run;
        let Some(from) = (run.mined_from as usize).checked_sub(1) else {
            if (0..floor).any(|above| self.floor_scene(above) == Scene::Minefield) {
                dungeon.mined_rooms = dungeon.mined_rooms.max(run.mined_rooms);
            }
            return;
        };
        if floor < from {
            return;
        }
        let rooms = [run.mined_rooms.min(FIRST_MINED_ROOMS), run.mined_rooms].map(f64::from);
        dungeon.mined_rooms =
            dungeon.mined_rooms.max(between(rooms[0], rooms[1], depth).round() as i32);
        let is_dungeon = |other: &usize| {
            self.floor_scene(*other) == Scene::Dungeon
                && run.floors[*other] != Floor::Arena
                && !run.floors[*other].is_drawn()
        };
        dungeon.first_board |=
            dungeon.mined_rooms > 0 && (from..=floor).find(is_dungeon) == Some(floor);
        dungeon.board_size =
            times(dungeon.board_size, between(0.78, 1.28, depth), "dungeon.board_size");
        dungeon.board_waves =
            times(dungeon.board_waves, between(0.7, 1.2, depth), "dungeon.board_waves");
        dungeon.board_subtlety = (dungeon.board_subtlety * between(0.0, 2.3, depth)).min(1.0);
    }

    /// Makes a run's minefield a siege. Its board is larger, because only a part of it is dug, and
    /// denser, because its mines are the hero's weapon.
    fn besiege(&mut self) {
        self.siege.waves = self.siege.waves.max(self.run.siege_waves);
        let field = &mut self.minefield;
        let density = f64::from(field.mines) / f64::from(field.width * field.height);
        field.width = times(field.width, SIEGE_SIDE, "minefield.width");
        field.height = times(field.height, SIEGE_SIDE, "minefield.height");
        field.mines = times(field.width * field.height, density * SIEGE_DENSITY, "minefield.mines")
            .min(field.most_mines());
    }

    /// How far the hero has come by the last floor: 0 with no relic, and 1 in a full run. Hearts,
    /// damage and the rate of swings multiply, so most of it comes late.
    fn hero_growth(&self) -> f64 {
        let (floors, full) = (self.run.floors.len() as f64, f64::from(self.run.full_length));
        let relics = if floors < full { (floors - 1.0) / (full - 1.0) } else { 1.0 };
        relics * relics * relics
    }

    /// `depth` goes from 0 on the first floor to 1 on the last.
    fn resize(&mut self, depth: f64) {
        let area = between(self.run.first_size, self.run.last_size, depth);
        let side = area.sqrt();

        let dungeon = &mut self.dungeon;
        let halls = std::mem::take(&mut dungeon.halls);
        dungeon.width = times(dungeon.width, side, "dungeon.width");
        dungeon.height = times(dungeon.height, side, "dungeon.height");
        // Monsters and the guardian need a room other than the first.
        while dungeon.capacity() < 2 {
            (dungeon.width, dungeon.height) = (
                within(dungeon.width + 1, "dungeon.width"),
                within(dungeon.height + 1, "dungeon.height"),
            );
        }
        dungeon.rooms = times(dungeon.rooms, area, "dungeon.rooms").clamp(2, dungeon.capacity());
        *dungeon = with_halls(*dungeon, halls);
        dungeon.locks = times(dungeon.locks, between(0.5, 1.5, depth), "dungeon.locks");

        let maze = &mut self.maze;
        if maze.mask.is_none() {
            let most = maze.most_playable_cells();
            // A maze takes far longer to walk than a dungeon of its size.
            maze.width = times(maze.width, side * 0.8, "maze.width").clamp(6, most);
            maze.height = times(maze.height, side * 0.8, "maze.height").clamp(6, most);
        }

        let field = &mut self.minefield;
        let density = f64::from(field.mines) / f64::from(field.width * field.height);
        field.width = times(field.width, side * 0.8, "minefield.width");
        field.height = times(field.height, side * 0.8, "minefield.height");
        field.mines = times(
            field.width * field.height,
            density * between(0.8, 1.2, depth),
            "minefield.mines",
        )
        .min(field.most_mines());
    }
}

fn between(first: f64, last: f64, share: f64) -> f64 {
    first + (last - first) * share
}

/// Adds as many of the halls as fit among the rooms. They shrink to fit, but fewer halls that
/// are larger than `room_max` go before more that are not.
fn with_halls(plain: DungeonParams, halls: i32) -> DungeonParams {
    let sized = |least: i32| {
        let sizes = least.clamp(DungeonParams::SMALLEST_HALL, plain.hall_size)..=plain.hall_size;
        (1..=halls).rev().flat_map(move |halls| {
            sizes.clone().rev().map(move |hall_size| DungeonParams { halls, hall_size, ..plain })
        })
    };
    sized(plain.room_max + 1).chain(sized(0)).find(DungeonParams::fits).unwrap_or(plain)
}

fn times(value: i32, factor: f64, key: &str) -> i32 {
    within((f64::from(value) * factor).round() as i32, key)
}

fn within(value: i32, key: &str) -> i32 {
    match Key::named(key).map(|key| key.kind) {
        Some(Kind::Whole(least, most)) => value.clamp(least, most),
        _ => unreachable!("{key} is a key for a whole number"),
    }
}
