//! Finds the biomes and bosses that no run of a config can meet.

use std::collections::BTreeSet;

use crate::{
    config::{Config, floors::Floor},
    content::Content,
    levels::id::Id,
};

impl Content {
    /// A sentence for each biome and boss that the map could draw, and that this config leaves out.
    /// What an older version's own defaults leave out is no choice of the player's, and gets none.
    pub(crate) fn notes_on_unused(&self, config: &Config) -> Vec<String> {
        let (_, usual) = Self::built_in().left_unused_by(&Config::of_version(config.version));
        let (key, mut unused) = self.left_unused_by(config);
        unused.retain(|thing| !usual.contains(thing));
        unused
            .iter()
            .map(|(kind, id)| format!("{key} leaves the {kind} `{id}` unused in a run"))
            .collect()
    }

    /// The key that leaves them out, and the kind and the id of each.
    fn left_unused_by(&self, config: &Config) -> (&'static str, Vec<(&'static str, Id)>) {
        let drawn = self.biomes.values().filter(|biome| biome.weight > 0).map(|biome| &biome.id);
        let drawn: BTreeSet<_> = drawn.collect();
        let run = &config.run;
        let (key, biomes, bosses): (_, BTreeSet<_>, _) = if run.floors.is_given {
            let biomes = (0..run.floors.len()).map(|floor| config.floor_biome(floor));
            ("run.floors", biomes.collect(), self.listed_bosses(config))
        } else {
            let acts = run.acts as usize;
            let (key, biomes): (_, BTreeSet<_>) = match &config.biome {
                Some(biome) => ("biome", [biome].into()),
                None if run.biomes.is_given => {
                    let biome_of = |act| &run.biomes[act * run.biomes.len() / acts];
                    ("run.biomes", (0..acts).map(biome_of).collect())
                }
                None => return Default::default(),
            };
            let bosses = self.bosses_on_a_map(&biomes);
            (key, biomes, bosses)
        };
        let all_bosses = self.bosses_on_a_map(&drawn);
        let biomes = drawn.difference(&biomes).map(|&id| ("biome", id.clone()));
        (key, biomes.chain(all_bosses.difference(&bosses).map(|id| ("boss", id.clone()))).collect())
    }

    fn bosses_on_a_map(&self, biomes: &BTreeSet<&Id>) -> BTreeSet<Id> {
        let of_acts = biomes.iter().flat_map(|id| self.arenas_of(self.biome(id)));
        let last = self.last_arenas().filter_map(|room| room.map.boss().cloned());
        of_acts.filter_map(|(arena, _)| arena.boss).chain(last).collect()
    }

    fn listed_bosses(&self, config: &Config) -> BTreeSet<Id> {
        let (floors, mut bosses) = (&config.run.floors, BTreeSet::new());
        for (floor, entry) in floors.iter().enumerate() {
            let biome = self.biome(config.floor_biome(floor));
            let furniture = self.furniture(biome);
            if *entry == Floor::Arena && furniture.arenas().next().is_some() {
                bosses.extend(furniture.arenas().filter_map(|map| map.boss().cloned()));
            } else if *entry == Floor::Arena || floor + 1 == floors.len() && !entry.is_drawn() {
                bosses.extend(self.boss_table(biome).rows().map(|(id, _)| id.clone()));
            }
        }
        bosses
    }
}
