//! Says what free play and each floor of a run really get from a config, for `check` and the workshop.

use super::{Content, descent::Descent, way::FloorKind};
use crate::{
    config::{
        Config,
        floors::Floor,
        keys::{KEYS, Key},
        plan_choice::PlanChoice,
    },
    levels::{Scene, Seed, dungeon::DungeonParams, plan::Plan},
};

/// A map is mostly corridor once each room has this many times the space that it can fill, across
/// and down.
const SPARSE: f64 = 1.5;

/// What one floor can be, or free play.
pub(crate) struct Forecast {
    pub(crate) name: String,
    /// A line for each kind of level.
    pub(crate) levels: Vec<String>,
}

fn counted(count: i32, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

impl Content {
    /// Free play, and then each floor of a run that the config's keys shape. A way down may change
    /// a floor further.
    pub(crate) fn forecasts(&self, config: &Config) -> Vec<Forecast> {
        let levels = vec![
            self.dungeon_line(config),
            maze_line(std::slice::from_ref(config)),
            minefield_line(config),
        ];
        let mut forecasts = vec![Forecast { name: "free play".to_owned(), levels }];
        let descent = Descent::new(config, self, &Seed::new(""));
        let scaled = |floor, kind| descent.scaled(floor, kind, config);
        for (floor, row) in descent.rows.iter().enumerate() {
            let kind = row.branches[0].kind;
            let forecast = if config.run.floors.is_given {
                let level = match &config.run.floors[floor] {
                    Floor::Arena => "an arena".to_owned(),
                    entry if entry.is_drawn() => format!("the level {}, as drawn", entry.name()),
                    entry => self.floor_line(
                        scaled(floor, kind),
                        kind.scene(),
                        matches!(entry, Floor::Scene(_)),
                        true,
                    ),
                };
                Forecast { name: format!("floor {}", floor + 1), levels: vec![level] }
            } else if kind == FloorKind::Arena || kind.is_small() {
                continue;
            } else {
                let kinds = [FloorKind::Dungeon, FloorKind::Maze, FloorKind::Minefield];
                let nth = (forecasts.len() - 1) % config.run.act_floors as usize + 1;
                Forecast {
                    name: format!("act {}, floor {nth}", row.act + 1),
                    levels: kinds
                        .map(|kind| self.floor_line(scaled(floor, kind), kind.scene(), true, false))
                        .into(),
                }
            };
            forecasts.push(forecast);
        }
        forecasts
    }

    /// `is_plain` is false for a preset. Without `has_its_biome` the seed may still draw another.
    fn floor_line(
        &self,
        mut config: Config,
        scene: Scene,
        is_plain: bool,
        has_its_biome: bool,
    ) -> String {
        match scene {
            Scene::Dungeon
                if is_plain && config.plan == PlanChoice::None && config.run.planned > 0.0 =>
            {
                let (line, plans) =
                    (self.dungeon_line(&config), self.suitable_plans(&config).len() as i32);
                let percent = (100.0 * config.run.planned).round();
                match plans {
                    0 => format!("{line}; no plan suits it"),
                    _ => format!(
                        "{line}; {percent}% take their size, doors and loops from one of {}",
                        counted(plans, "plan")
                    ),
                }
            }
            Scene::Dungeon => {
                if is_plain {
                    self.choose_a_plan(&mut config, false);
                }
                self.dungeon_line(&config)
            }
            Scene::Maze if is_plain && config.run.biome_mazes => {
                let own = config.biome_of(Scene::Maze);
                let biomes = self
                    .biomes
                    .values()
                    .filter(|it| it.id == *own || !has_its_biome && it.weight > 0);
                let in_biome = biomes.map(|biome| {
                    let mut config = config.clone();
                    biome.maze.apply_to(&mut config);
                    config
                });
                maze_line(&in_biome.collect::<Vec<_>>())
            }
            Scene::Maze => maze_line(&[config]),
            Scene::Minefield => minefield_line(&config),
        }
    }

    fn dungeon_line(&self, config: &Config) -> String {
        let (params, plan) = match &self.plans_for(config)[..] {
            [] => (config.dungeon, String::new()),
            [plan] => (plan.applied_to(&config.dungeon), format!(", from the plan {}", plan.id)),
            plans => (config.dungeon, format!("; one of {} plans may change these", plans.len())),
        };
        let DungeonParams { width, height, rooms, room_min, room_max, .. } = params;
        let about = if (width, height) == (config.dungeon.width, config.dungeon.height) {
            ""
        } else {
            "about "
        };
        let doors = if params.gated { params.locks.min(rooms / 3) } else { params.locks };
        let parts = [(params.halls, "hall"), (doors, "door"), (params.mined_rooms, "mined room")];
        let parts: String = parts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|&(count, it)| format!(", {}", counted(count, it)))
            .collect();
        format!(
            "dungeon {about}{width}×{height}, {} of {room_min} to {room_max} a side{parts}{plan}",
            counted(rooms, "room")
        )
    }

    /// Sentences on where free play's dungeon differs from what its keys seem to say.
    pub(crate) fn dungeon_notes(&self, config: &Config) -> Vec<String> {
        let plans = self.plans_for(config);
        match &plans[..] {
            [] => note_if_sparse(&config.dungeon).into_iter().collect(),
            [plan] => {
                let keys = overridden_keys(plan, config).into_iter();
                let keys: Vec<_> = keys
                    .map(|(key, with_plan)| {
                        format!("{} ({} becomes {with_plan})", key.name, (key.get)(config))
                    })
                    .collect();
                (!keys.is_empty())
                    .then(|| format!("the plan {} overrides {}", plan.id, keys.join(", ")))
                    .into_iter()
                    .collect()
            }
            plans => {
                let overridden: Vec<_> =
                    plans.iter().flat_map(|plan| overridden_keys(plan, config)).collect();
                let keys =
                    KEYS.iter().filter(|&key| overridden.iter().any(|&(other, _)| other == key));
                let keys: Vec<_> = keys.map(|key| key.name).collect();
                vec![format!(
                    "the seed draws one of {} plans, which may override {}",
                    plans.len(),
                    keys.join(", ")
                )]
            }
        }
    }
}

/// Each key that a plan overrides, with the value that it then has.
fn overridden_keys(plan: &Plan, config: &Config) -> Vec<(&'static Key, String)> {
    let mut applied = Config { dungeon: plan.applied_to(&config.dungeon), ..config.clone() };
    let largest = plan
        .checked_arrangement(&config.dungeon)
        .shapes
        .iter()
        .filter(|it| !it.is_hall)
        .filter_map(|it| it.fixed_side)
        .max();
    applied.dungeon.room_max = applied.dungeon.room_max.max(largest.unwrap_or(0));
    let keys =
        Key::generating(Scene::Dungeon).filter(|key| (key.get)(&applied) != (key.get)(config));
    let with_value = |key: &'static Key| match key.name {
        "dungeon.loops" => (key, format!("the plan's {}", plan.links.len() + 1 - plan.rooms.len())),
        "dungeon.gated" => (key, "the plan's own doors".to_owned()),
        "dungeon.width" | "dungeon.height" => (key, format!("about {}", (key.get)(&applied))),
        _ => (key, (key.get)(&applied).to_string()),
    };
    keys.map(with_value).collect()
}

fn note_if_sparse(dungeon: &DungeonParams) -> Option<String> {
    let DungeonParams { width, height, rooms, room_max, .. } = *dungeon;
    let filled = f64::from((room_max + dungeon.gutter()).pow(2));
    let spread = (f64::from(width * height) / f64::from(rooms) / filled).sqrt();
    (spread > SPARSE && rooms > 1).then(|| {
        let [narrower, lower] = [width, height].map(|side| (f64::from(side) / spread).round());
        let more = (f64::from(width * height) / filled).round().min(2000.0);
        format!(
            "{rooms} rooms of at most {room_max} a side leave a {width}×{height} dungeon mostly corridor; use rooms = {more}, a larger room_max, or about {narrower}×{lower}"
        )
    })
}

/// The maze of any of these configs.
fn maze_line(configs: &[Config]) -> String {
    let cells = |config: &&Config| config.maze.size().iter().product::<i32>();
    let [least, most] =
        [configs.iter().min_by_key(cells), configs.iter().max_by_key(cells)].map(|config| {
            let [width, height] = config.map(|config| config.maze.size()).unwrap_or_default();
            format!("{width}×{height}")
        });
    if least == most {
        format!("maze {least} cells")
    } else {
        format!("maze {least} to {most} cells, by biome")
    }
}

fn minefield_line(config: &Config) -> String {
    let field = config.minefield;
    let waves = if config.siege.waves > 0 {
        format!(", {}", counted(config.siege.waves, "wave"))
    } else {
        String::new()
    };
    format!("minefield {}×{}, {}{waves}", field.width, field.height, counted(field.mines, "mine"))
}
