//! Applies the config's `content.KIND.ID.KEY` keys, which win over the content files.
//!
//! The keys are laid over a thing's merged table, which then goes through the same reader as any
//! file. [`Content::merged`] stays as the files gave it, so a saved run and a record can tell a mod
//! from a config key.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use strum::VariantNames;

use super::{
    Category, Content,
    document::{Entry, Node, Table},
    reader::Findings,
};
use crate::{
    art::Art,
    config::{
        Config, ConfigError,
        content_keys::{ContentKey, ContentKeys, PlacedValue},
        content_value::ContentValue,
        settings::Setting,
        shortened,
        suggestions::suggest_or_list,
        value::Kind,
    },
    levels::id::Id,
    platform::assets::Layer,
};

/// What content needs in order to be read again under other keys.
#[derive(Clone, Default)]
pub(super) struct Overrides {
    /// The art that the files were read with. `None` stands for the built-in art.
    art: Option<Arc<Art>>,
    /// The keys that have been applied.
    keys: ContentKeys,
}

impl Overrides {
    pub(super) fn new(art: &Art) -> Self {
        let is_built_in = std::ptr::eq(art, Art::built_in());
        Self { art: (!is_built_in).then(|| Arc::new(art.clone())), keys: ContentKeys::default() }
    }
}

/// A number that a thing's file gives, for the workshop to offer.
pub(crate) struct NumberInFile {
    pub(crate) key: ContentKey,
    /// The range that the reader accepts.
    pub(crate) kind: Kind,
}

impl Content {
    /// The content with the config's keys applied, after checking them and those of each preset
    /// that its run plays. It keeps the pictures and sounds that any of them names.
    /// It also refuses the plans and the levels that the config cannot play.
    pub(crate) fn checked_with(
        self: &Arc<Self>,
        config: &Config,
    ) -> Result<Arc<Self>, ConfigError> {
        self.with_checked_keys(config)
            .and_then(|content| content.check_floors(config, &[]).map(|()| content))
    }

    fn check_floors(&self, config: &Config, settings: &[Setting]) -> Result<(), ConfigError> {
        let presets = config
            .presets
            .values()
            .filter_map(|it| self.check_plan(&it.applied_to(config), &[]).err());
        let levels =
            config.run.floors.iter().filter_map(|floor| self.level_of(floor, config)?.err());
        ConfigError::combine(
            self.check_plan(config, settings).err().into_iter().chain(presets).chain(levels),
        )
    }

    fn with_checked_keys(self: &Arc<Self>, config: &Config) -> Result<Arc<Self>, ConfigError> {
        if !config.has_content_keys() && self.overrides.keys.is_empty() {
            return Ok(self.clone());
        }
        // A key can make another file wrong, such as one that summons what is now a boss.
        let mut content = self.read_again(&config.content, |_| true)?;
        for preset in config.presets.values().filter(|preset| !preset.content.is_empty()) {
            content.media = content.read_again(&preset.applied_to(config).content, |_| true)?.media;
        }
        Ok(Arc::new(content))
    }

    /// As [`Self::checked_with`], and also refuses the biomes that the settings name but that do
    /// not exist.
    pub(crate) fn checked_with_settings(
        self: &Arc<Self>,
        config: &Config,
        settings: &[Setting],
    ) -> Result<Arc<Self>, ConfigError> {
        let content = self
            .with_checked_keys(config)
            .and_then(|content| content.check_floors(config, settings).map(|()| content));
        let unknown_biomes = config.check_biomes(&self.biome_ids(), settings).err();
        ConfigError::combine(unknown_biomes.into_iter().chain(content.clone().err())).and(content)
    }

    pub(super) fn art(&self) -> &Art {
        self.overrides.art.as_deref().unwrap_or(Art::built_in())
    }

    /// Lists what is wrong with these keys.
    pub(crate) fn check_keys(&self, keys: &ContentKeys) -> Result<(), ConfigError> {
        if keys.is_empty() { Ok(()) } else { self.read_again(keys, |_| true).map(drop) }
    }

    /// The content with the config's keys applied. Only the things whose keys differ from the
    /// present ones are read again.
    ///
    /// Keys with a mistake change nothing. Every command and every new run refuses them by
    /// [`Self::checked_with`], and free play shows the refusal beside the level.
    pub(crate) fn configured(&self, config: &Config) -> Cow<'_, Self> {
        let (old, new) = (&self.overrides.keys, &config.content);
        if old == new {
            return Cow::Borrowed(self);
        }
        let differing =
            old.iter().chain(new.iter()).filter(|(key, _)| old.get(key) != new.get(key));
        let changed: BTreeSet<_> =
            differing.filter_map(|(key, _)| self.thing_of(key).ok()).collect();
        // A plan holds the room maps that it needs.
        let has_new_maps = changed.iter().any(|(category, _)| *category == Category::Rooms);
        self.read_again(new, |thing| {
            changed.contains(thing) || has_new_maps && thing.0 == Category::Plans
        })
        .map_or(Cow::Borrowed(self), Cow::Owned)
    }

    /// As [`Self::configured`], with the monsters as tough as the config's floor makes them.
    pub(crate) fn tuned(&self, config: &Config) -> Self {
        let mut tuned = self.configured(config).into_owned();
        for species in tuned.monsters.values_mut() {
            let toughness = config.toughness;
            let factor = if species.is_boss {
                toughness.bosses * toughness.boss_health
            } else {
                toughness.monsters
            };
            let health = f64::from(species.health) * factor;
            if config.boards.shockwave == 0.0 {
                species.do_without_chords();
            }
            species.health = (health.round() as u32).clamp(1, 1000);
            let of_boss = f64::from(species.damage) * (toughness.bosses * toughness.boss_damage);
            species.damage = match species.damage {
                0 => 0,
                _ if species.is_boss => (of_boss.round() as u32).max(1),
                damage => damage + toughness.extra_damage,
            };
        }
        tuned.prepare_elites();
        tuned
    }

    /// What the files give a key, mods included.
    pub(crate) fn value_in_file(&self, key: &ContentKey) -> Option<ContentValue> {
        match &self.entry_of(key)?.node {
            Node::Value(given) => Some(ContentValue::new(given)),
            Node::Table(_) => None,
        }
    }

    /// Each number that a thing's files give, in the order in which they were written.
    pub(crate) fn numbers_of(&self, thing @ (category, id): &(Category, Id)) -> Vec<NumberInFile> {
        let mut numbers = Vec::new();
        if let Some(merged) = self.merged.get(thing) {
            self.find_numbers(&merged.table, &[&category.to_string(), id], &mut numbers);
        }
        numbers
    }

    fn find_numbers(&self, table: &Table, above: &[&str], numbers: &mut Vec<NumberInFile>) {
        for entry in &table.entries {
            let path = [above, &[&entry.key]].concat();
            match (&entry.node, self.kinds_by_place.get(&entry.place)) {
                (Node::Table(inner), _) => self.find_numbers(inner, &path, numbers),
                (_, Some(&kind @ (Kind::Whole(..) | Kind::Number(..)))) => {
                    numbers.push(NumberInFile { key: ContentKey::new(path), kind })
                }
                _ => {}
            }
        }
    }

    /// A sentence for each value of a mod or an edited file that has no effect under this config.
    pub(crate) fn hidden_by(&self, config: &Config) -> Vec<String> {
        let hidden = |(key, given): (&ContentKey, &PlacedValue)| {
            let entry = self.entry_of(key).filter(|entry| entry.layer != Layer::BuiltIn)?;
            Some(format!("the config's {key} = {} hides {}", given.value.to_toml(), entry.place))
        };
        config.content.iter().filter_map(hidden).collect()
    }

    /// The line of a file that a key wins over.
    fn entry_of(&self, key: &ContentKey) -> Option<&Entry> {
        let (leaf, sections) = key.split()?.2.split_last()?;
        let mut table = &self.merged[&self.thing_of(key).ok()?].table;
        for section in sections {
            let Node::Table(inner) = &table.get(section)?.node else { return None };
            table = inner;
        }
        table.get(leaf)
    }

    /// The thing that a key is about, if it exists.
    fn thing_of(&self, key: &ContentKey) -> Result<(Category, Id), ConfigError> {
        let (kind, id, _) = key.split().unwrap_or_default();
        let category: Category = kind.parse().map_err(|_| {
            let help = suggest_or_list(kind, Category::VARIANTS.iter().copied(), "kinds", '`');
            ConfigError::new(format!("there is no kind of content `{}`", shortened(kind)), help)
        })?;
        let thing = (category, Id::new(id));
        if self.merged.contains_key(&thing) {
            return Ok(thing);
        }
        let ids = self.merged.keys().filter(|(other, _)| *other == category).map(|(_, id)| &**id);
        let cause = format!("there is no `{}` among the {category}", shortened(id));
        Err(ConfigError::new(cause, suggest_or_list(id, ids, kind, '`')))
    }

    /// Lays the keys over the files' tables, and reads the wanted things from those.
    fn read_again(
        &self,
        keys: &ContentKeys,
        is_wanted: impl Fn(&(Category, Id)) -> bool,
    ) -> Result<Self, ConfigError> {
        let mut findings = Findings { media: self.media.clone(), ..Findings::default() };
        let mut changes = BTreeMap::<_, Table>::new();
        for (key, given) in keys.iter() {
            match (self.thing_of(key), key.split()) {
                (Ok(thing), Some((.., path))) => {
                    add_change(changes.entry(thing).or_default(), path, given)
                }
                (thing, _) => {
                    findings.mistakes.extend(thing.err().map(|mistake| mistake.at(&given.place)))
                }
            }
        }
        let mut merged = BTreeMap::clone(&self.merged);
        for (thing, changes) in &changes {
            merged.entry(thing.clone()).and_modify(|thing| thing.table.lay_over(changes));
        }
        let content = self.clone().with_things(merged, is_wanted, &[], self.art(), findings)?;
        Ok(Self {
            merged: self.merged.clone(),
            kinds_by_place: self.kinds_by_place.clone(),
            overrides: Overrides { art: self.overrides.art.clone(), keys: keys.clone() },
            ..content
        })
    }
}

/// Adds one key to a table of changes, with the sections on its path.
fn add_change(table: &mut Table, path: &[String], given: &PlacedValue) {
    let [key, rest @ ..] = path else { return };
    table.place.clone_from(&given.place);
    if table.get(key).is_none() {
        let node = match rest {
            [] => Node::Value(given.value.to_toml()),
            _ => Node::Table(Table::default()),
        };
        let (key, place) = (key.clone(), given.place.clone());
        table.entries.push(Entry {
            key,
            node,
            place,
            layer: Layer::Mod,
            text_start: None,
            item_lines: Vec::new(),
        });
    }
    let entry = table.entries.iter_mut().find(|entry| entry.key == *key);
    if let Some(Entry { node: Node::Table(section), .. }) = entry {
        add_change(section, rest, given);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        config::{presets::Presets, settings, stored},
        content::floor::FloorPlan,
        levels::{Scene, Seed},
    };

    fn config(text: &str, flags: &[&str]) -> Config {
        let mut settings = settings::from_file(text, "c.toml").unwrap();
        settings.extend(flags.iter().map(|flag| settings::from_flag(flag).unwrap()));
        Config::resolve(&settings).unwrap()
    }

    #[test]
    fn a_key_changes_one_thing_of_any_kind_at_any_depth_after_mods() {
        let mods = [("monsters/imp.toml", "like = 'rat'\nname = 'Imp'\nhealth = 12")];
        let content = Content::with_mods(&mods).unwrap();
        let text = "[content.monsters]\nimp.health = 5\nrat = { damage = 3, attacks.bite.length = 4 }\n\
            [content.relics.edge]\nname = 'Keen edge'";
        let flags = ["content.Biomes.mines.light.rock=.5", "content.monsters.bat.attacks=false"];
        let config = config(text, &flags);
        for changed in [&*content.checked_with(&config).unwrap(), &content.tuned(&config)] {
            let (imp, rat) = (&changed.monsters["imp"], &changed.monsters["rat"]);
            assert_eq!((imp.health, imp.damage, rat.damage), (5, 1, 3));
            assert_eq!(rat.attacks[0].attack.rush(), Some((8.0, 0.5)));
            assert_eq!(changed.relics["edge"].name, "Keen edge");
            assert_eq!(changed.biomes["mines"].light.rock, 0.5);
            assert!(changed.monsters["bat"].attacks.is_empty());
            assert_eq!(changed.modded_things(), content.modded_things());
            assert_eq!(changed.tuned(&Config::default()).monsters["imp"].health, 12);
        }
    }

    #[test]
    fn a_mistake_names_its_line_and_the_nearest_thing_that_works() {
        for (line, expected) in [
            ("content.monster.rat.health = 9", "did you mean `monsters`?"),
            ("content.monsters.rta.health = 9", "did you mean `rat`?"),
            ("content.monsters.rat.helth = 9", "did you mean `health`?"),
            ("content.monsters.rat.health = 0", "1 to 1000"),
            ("content.monsters.rat.health.most = 9", "is a key, not a section"),
            ("content.monsters.rat.move.verb = 'chace'", "verb = \"chase\""),
            ("content.monsters.rat.picture = 'beatle'", "\"beetle\""),
            ("content.monsters.rat = 9", "needs a kind, an id and a key"),
            ("content.monsters.rat.a.b.c.d.e = 9", "takes one value"),
            ("contnet.monsters.rat.health = 9", "did you mean [content]?"),
            ("chaser.speed = 99", "0.5 to 15"),
        ] {
            let message = Config::from_toml(&format!("\n{line}")).unwrap_err().to_string();
            assert!(message.contains("config:2") && message.contains(expected), "{message}");
        }
    }

    #[test]
    fn a_key_that_makes_another_file_wrong_is_refused() {
        let refusal = Config::from_toml("content.monsters.ratling.boss = true").unwrap_err();
        assert!(refusal.to_string().contains("is a boss"), "{refusal}");
    }

    #[test]
    fn a_later_key_replaces_those_above_and_under_it_and_none_takes_them_back() {
        let text = "content.monsters.rat.attacks.bite.length = 4\ncontent.weapons.sword.damage = 5";
        let lines = |flags: &[&str]| {
            let lines = config(text, flags).to_lines().into_iter();
            lines
                .filter_map(|line| line.strip_prefix("content.").map(str::to_owned))
                .collect::<Vec<_>>()
        };
        let (bite, sword) = ("monsters.rat.attacks.bite", "weapons.sword.damage = 5");
        let off = format!("content.{bite}=false");
        assert_eq!(lines(&[&off]), [&format!("{bite} = false"), sword]);
        let faster = format!("content.{bite}.speed=9.0");
        assert_eq!(lines(&[&off, &faster]), [&format!("{bite}.speed = 9"), sword]);
        assert_eq!(lines(&["content.monsters=none"]), [sword]);
        assert_eq!(lines(&["content=none"]), [""; 0]);
    }

    #[test]
    fn keys_of_every_form_come_back_from_a_saved_run_a_file_and_a_command() {
        let text = "[content.rooms.x]\nlegend.'.' = 'rat'\nmap = \"#'#\\n.$.\\n\"\n\
            [content.monsters.'höhle']\nname = '007'\nadvice = 'none'\nbiomes = ['a b', 'c']\nflies = true";
        let original = config(text, &[]);
        assert_eq!(original.content.iter().len(), 6);
        let saved = stored::serialize(&original, serde_json::value::Serializer).unwrap();
        assert_eq!(stored::deserialize(saved).unwrap(), original);
        assert_eq!(config(&original.to_commented_toml(), &[]), original);
        let words =
            shlex::split(&original.command_with_tuning(Scene::Maze, &Seed::new(1))).unwrap();
        let flags: Vec<_> = words[6..].iter().step_by(2).map(String::as_str).collect();
        assert_eq!(config("content.monsters.rat.health = 9", &flags).content, original.content);
    }

    #[test]
    fn a_weight_that_a_key_sets_decides_what_a_level_holds() {
        let rats = |text| {
            let config = Config::from_toml(text).unwrap();
            let plan = FloorPlan::alone(&config, &Content::built_in(), &Seed::new(1), Scene::Maze);
            let spawns = plan.spawns(&plan.generate().unwrap()).unwrap();
            spawns.iter().filter(|(_, item)| item.id() == "rat").count()
        };
        assert!(rats("biome = 'classic'") > 0);
        assert_eq!(rats("biome = 'classic'\ncontent.monsters.rat.weight = 0"), 0);
    }

    #[test]
    fn a_preset_changes_the_monsters_of_its_own_floor_but_not_the_runs_relics() {
        let with_preset = |keys: &str| {
            let presets =
                Presets::from_texts([("mine".to_owned(), format!("scene = 'maze'\n{keys}"))]);
            let settings = settings::from_file("run.floors = ['mine', 'maze']", "c.toml").unwrap();
            Config::resolve_with(&settings, &presets).unwrap()
        };
        let config = with_preset("content.monsters.rat.damage = 7\ncontent.relics.edge.weight = 0");
        let content = Content::built_in().checked_with(&config).unwrap();
        let floors = [0, 1].map(|floor| content.tuned(&config.at_depth(floor)));
        assert_eq!(floors.each_ref().map(|floor| floor.monsters["rat"].damage), [7, 1]);
        assert!(floors[0].relics["edge"].habitat.weight > 0);
        assert_eq!(
            config.ignored_preset_keys(),
            ["a run ignores content.relics.edge.weight = 0 in the preset mine"]
        );
        let refusal = content.checked_with(&with_preset("content.monsters.rat.damage = 99"));
        assert!(refusal.unwrap_err().to_string().contains("presets/mine.toml:2"));
    }

    #[test]
    fn the_numbers_of_a_file_come_with_their_ranges_and_a_mods_values() {
        let content = Content::with_mods(&[("monsters/rat.toml", "health = 12")]).unwrap();
        let numbers = content.numbers_of(&(Category::Monsters, Id::new("rat")));
        let find = |name| {
            let number = numbers.iter().find(|number| number.key.to_string() == name).unwrap();
            (number.kind, content.value_in_file(&number.key).unwrap().to_toml().to_string())
        };
        assert_eq!(find("content.monsters.rat.health"), (Kind::Whole(1, 1000), "12".to_owned()));
        assert!(matches!(find("content.monsters.rat.attacks.bite.speed"), (Kind::Number(..), _)));
    }
}
