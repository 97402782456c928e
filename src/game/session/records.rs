//! The player's best results, kept apart for each config, set of mods, hero and set of challenges.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    difficulty::Difficulty,
    run::Run,
    storage::{RetrySystems, change_stored, load_stored, retry_changes},
};
use crate::{
    config::{
        Config,
        keys::{KEYS, Key},
        presets::Preset,
    },
    content::{
        Content,
        hero::DEFAULT_HERO,
        phrase::{Phrase, phrase},
    },
    game::sim::run_stats::RunStats,
    levels::{Seed, id::Id},
    migrations::{
        self,
        added_keys::{is_added, is_added_and_off},
    },
    platform::store::{Migration, Stored, require},
};

pub(super) fn plugin(app: &mut App) {
    let records: Records = load_stored(app.world_mut()).unwrap_or_default();
    app.insert_resource(records);
    app.add_systems(Last, retry_changes::<Records>.in_set(RetrySystems::Changes));
}

/// One tally for each set of rules. The tally that was last added to comes first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    pub(crate) tallies: Vec<Tally>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// `None` for results from before records knew their rules.
    pub(crate) rules: Option<RuleSet>,
    pub(crate) runs: u32,
    pub(crate) wins: u32,
    /// The deepest floor that was reached, counted from 1.
    pub(crate) deepest_floor: usize,
    pub(crate) most_coins: u32,
    pub(crate) fastest_win_seconds: Option<f64>,
}

/// How a run's rules differ from the defaults of a version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RuleSet {
    pub(crate) version: i32,
    /// The lines of the config that differ from the defaults.
    pub(crate) keys: Vec<String>,
    /// Each modded thing and each preset that is played, with a digest of its keys.
    pub(crate) mods: Vec<String>,
    /// The run's mode, or `None` for the normal mode.
    pub(crate) mode: Option<RunMode>,
    pub(crate) hero: Id,
    pub(crate) challenges: BTreeSet<Id>,
}

/// A mode whose records are kept apart from the normal mode's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunMode {
    pub(crate) difficulty: Difficulty,
    pub(crate) is_from_link: bool,
    /// Only the easier mode has a speed.
    pub(crate) speed_percent: Option<i32>,
}

impl RunMode {
    pub(crate) fn name(self) -> Phrase {
        let mode = self.difficulty.mode_name(self.is_from_link);
        match self.speed_percent {
            Some(percent) => phrase!("mode-at-speed", mode, percent),
            None => mode,
        }
    }
}

impl RuleSet {
    pub(crate) fn of(config: &Config, content: &Content) -> Self {
        let defaults = Config::of_version(config.version);
        // These make no run easier or harder.
        let Config { seed, zoom, free_play, carve_seconds, .. } = defaults.clone();
        let config = Config { seed, zoom, free_play, carve_seconds, ..config.clone() };
        let mods = content.modded_things();
        // To give a built-in thing's own value again is no change.
        let unchanged = config.content.iter().filter(|(key, given)| {
            let thing = key.parts()[..2].join("/");
            mods.iter().all(|(name, _)| *name != thing)
                && content.value_in_file(key).as_ref() == Some(&given.value)
        });
        let unchanged = unchanged.map(|(key, given)| format!("{key} = {}", given.value.to_toml()));
        let usual: Vec<_> = defaults.to_lines().into_iter().chain(unchanged).collect();
        let digest = |(name, keys): (String, String)| {
            format!("{name} {:016x}", Seed::new(keys).number("rules"))
        };
        // A mask's drawing may be long.
        let brief = |line: String| match line.split_once(" = ") {
            Some((key @ "maze.mask", drawing)) => digest((format!("{key} ="), drawing.to_owned())),
            _ => line,
        };
        let mods = mods.into_iter().map(|(thing, keys)| {
            let keys = migrations::records::mod_keys_for_digest(&thing, keys);
            (thing, keys)
        });
        let presets = config.presets.iter().map(|(name, preset)| {
            let keys = migrations::records::preset_keys_for_digest(without_added_keys(preset));
            (format!("presets/{name}"), preset.to_toml_with(&keys))
        });
        let levels =
            config.level_files.iter().map(|(name, file)| (name.clone(), file.text.to_string()));
        Self {
            version: config.version,
            keys: config
                .to_lines()
                .into_iter()
                .filter(|line| !usual.contains(line))
                .map(brief)
                .collect(),
            mods: mods.chain(presets).chain(levels).map(digest).collect(),
            mode: None,
            hero: Id::new(DEFAULT_HERO),
            challenges: BTreeSet::new(),
        }
    }
}

/// A preset's keys and values, without the added keys that it only leaves switched off.
fn without_added_keys(preset: &Preset) -> Vec<(String, String)> {
    let mut keys = preset.assignments();
    // A preset of an older version holds all added keys, switched off. One that switches off only
    // some does so on purpose, and differs from a preset that leaves them to the config.
    let is_off = |key: &Key| {
        keys.iter().any(|(name, value)| name == key.name && is_added_and_off(name, value))
    };
    let are_all_off =
        KEYS.iter().filter(|key| key.decides_level(preset.scene) && is_added(key.name)).all(is_off);
    keys.retain(|(name, value)| {
        let is_always_held = Key::generating(preset.scene).any(|key| key.name == name);
        !((are_all_off || is_always_held) && is_added_and_off(name, value))
    });
    keys
}

impl Stored for Records {
    const NAME: &str = "records";
    const MIGRATIONS: &[Migration] = migrations::records::MIGRATIONS;

    fn check(&self) -> Result<(), &'static str> {
        require("wins", self.tallies.iter().all(|tally| tally.wins <= tally.runs))
    }
}

impl Records {
    pub(crate) fn under(&self, rules: Option<&RuleSet>) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.rules.as_ref() == rules)
    }

    /// The results to show while these rules have none: those of the same keys, mods and mode in
    /// the latest older version of the config, or else those from before records knew their rules.
    pub(crate) fn earlier_than(&self, rules: &RuleSet) -> Option<&Tally> {
        let in_version = |version| self.under(Some(&RuleSet { version, ..rules.clone() }));
        // Those oldest results are all the default hero's, with no challenge.
        let is_plain = *rules.hero == *DEFAULT_HERO && rules.challenges.is_empty();
        (1..rules.version).rev().find_map(in_version).or(self.under(None).filter(|_| is_plain))
    }

    fn take(&mut self, rules: Option<&RuleSet>) -> Option<Tally> {
        self.tallies.extract_if(.., |tally| tally.rules.as_ref() == rules).next()
    }
}

pub(super) fn note_run(world: &mut World, run: &Run, stats: &RunStats, is_won: bool) {
    let (rules, floor) = (Some(run.rules()), run.floor + 1);
    let (seconds, coins) = (stats.seconds, run.inventory.coins);
    let (records, ()) = change_stored(world, move |records: &mut Records| {
        let old = records.take(rules.as_ref()).unwrap_or_default();
        let times = old.fastest_win_seconds.into_iter().chain(is_won.then_some(seconds));
        let tally = Tally {
            rules: rules.clone(),
            runs: old.runs.saturating_add(1),
            wins: old.wins.saturating_add(is_won.into()),
            deepest_floor: old.deepest_floor.max(floor),
            most_coins: old.most_coins.max(coins),
            fastest_win_seconds: times.reduce(f64::min),
        };
        records.tallies.insert(0, tally);
    });
    world.insert_resource(records);
}

pub(crate) fn clear_records(world: &mut World, rules: Option<&RuleSet>) {
    let rules = rules.cloned();
    let (records, _) =
        change_stored(world, move |records: &mut Records| records.take(rules.as_ref()));
    world.insert_resource(records);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{presets::Presets, settings};

    /// Reads the text of a `records.json` of version 2.
    fn records_of(text: &str) -> Records {
        let migrate = |old, migration: &Migration| migration(old).unwrap();
        let old = serde_json::from_str(text).unwrap();
        serde_json::from_value(Records::MIGRATIONS[1..].iter().fold(old, migrate)).unwrap()
    }

    #[test]
    fn a_record_of_version_2_is_found_under_its_rules_and_is_the_earlier_best_of_the_newest() {
        let records = records_of(include_str!("../../../tests/data/6636ff3/records.json"));
        let rules = |text| RuleSet::of(&Config::from_toml(text).unwrap(), &Content::built_in());
        let won = records.under(Some(&rules("version = 2\nplayer.health = 20")));
        assert_eq!(won.map(|tally| tally.most_coins), Some(296));
        assert_eq!(records.under(Some(&rules("player.health = 20"))), None);
        assert_eq!(records.earlier_than(&rules("player.health = 20")), won);
        assert_eq!(records.earlier_than(&rules("")).map(|tally| tally.deepest_floor), Some(1));
        assert_eq!(records.earlier_than(&rules("player.health = 21")), None);
    }

    #[test]
    fn a_record_that_names_former_keys_in_its_config_and_its_preset_is_still_found() {
        // These are the lines and the preset's text as the release wrote them.
        let keys =
            ["player.damage = 5", "player.sight = 4", "chaser.speed = 3.0", "charger.health = 9"];
        let preset = "scene = \"minefield\"\n\n[minefield]\nwidth = 16\nheight = 12\nmines = 28\nno_guess = true\n\n\
            [player]\nspeed = 7.0\nswing_seconds = 1.0\nsight = 5\n\n[loot]\ncoins = 1.0\n\n\
            [chaser]\nhealth = 2\ndamage = 3\n\n[charger]\nspeed = 2.5\n";
        let floors = "run.floors = [\"mine\"]";
        let rules = serde_json::json!({
            "version": 2,
            "keys": [keys[0], keys[1], floors, keys[2], keys[3]],
            "mods": [format!("presets/mine {:016x}", Seed::new(preset).number("rules"))],
        });
        let tally = serde_json::json!({"rules": rules, "runs": 7, "wins": 0, "deepest_floor": 1, "most_coins": 0});
        let records = records_of(&serde_json::json!({"tallies": [tally]}).to_string());

        let text = format!("version = 2\n{floors}\nguardian.health = 70\n{}", keys.join("\n"));
        let presets = Presets::from_texts([("mine".to_owned(), format!("version = 2\n{preset}"))]);
        let config = Config::resolve_with(&settings::from_file(&text, "config").unwrap(), &presets);
        let rules = RuleSet::of(&config.unwrap(), &Content::built_in());
        assert_eq!(records.under(Some(&rules)).map(|tally| tally.runs), Some(7), "{rules:?}");
    }

    #[test]
    fn a_preset_has_the_digest_that_it_had_in_the_release_until_it_uses_an_added_key() {
        // This is the text that the release took the digest of.
        let released = "scene = \"maze\"\n\n[maze]\nwidth = 90\nheight = 50\nalgorithm = \"dfs\"\n\
            braid = 0.0\nends = \"corners\"\nmask = \"\"\n";
        let digest = [format!("presets/long-maze {:016x}", Seed::new(released).number("rules"))];
        let mods = |version: i32, presets: &Presets| {
            let text = format!("version = {version}\nrun.floors = ['long-maze']");
            let config = Config::resolve_with(&settings::from_file(&text, "").unwrap(), presets);
            RuleSet::of(&config.unwrap(), &Content::built_in()).mods
        };
        for version in [2, 3] {
            assert_eq!(mods(version, Presets::built_in()), digest);
        }
        let with = |line| Presets::from_texts([("long-maze".into(), format!("{released}{line}"))]);
        assert_eq!(mods(3, &with("")), digest);
        for line in ["passage_width = 2", "hunter_seconds = 9", "[boards]\nflags = 0"] {
            assert_ne!(mods(3, &with(line)), digest, "{line}");
        }
    }

    #[test]
    fn a_mod_of_the_classic_biome_has_the_digest_that_it_had_in_the_release() {
        let released = r#"{"caves":{"grass":0.1,"pillars":0.03,"pits":0.04,"pots":0.02,"water":0.1},"family":"classic","name":"Mine","sheet":"biome-classic"}"#;
        let content = Content::with_mods(&[("biomes/classic.toml", "name = 'Mine'")]).unwrap();
        let digest = format!("biomes/classic {:016x}", Seed::new(released).number("rules"));
        assert_eq!(RuleSet::of(&Config::default(), &content).mods, [digest]);
    }
}
