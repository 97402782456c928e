//! What can be met in a biome, and drawing from that.

use std::{collections::BTreeSet, sync::Arc};

use rand::seq::SliceRandom;

use super::{
    Content,
    biome::Biome,
    monster::{MetIn, Species},
    relic::{Rarity, Relic},
    room::RoomFile,
};
use crate::{
    config::Config,
    levels::{
        Scene, Seed,
        furniture::{CLASSIC, Furniture, Role},
        id::{DrawTable, Id},
        stock::groups::{GroupMember, Groups, Waves},
    },
};

/// A relic is offered once more as often for each held relic of its family, up to this many.
const MOST_LEANING: usize = 2;

impl Content {
    /// Returns the biome with this id. The classic biome stands in for one that does not exist.
    /// That is refused by [`Config::check_biomes`](crate::Config::check_biomes), and a window shows
    /// the refusal beside it.
    pub(crate) fn biome(&self, id: &str) -> &Biome {
        self.biomes.get(id).unwrap_or_else(|| &self.biomes[CLASSIC])
    }

    pub(crate) fn furniture(&self, biome: &Biome) -> Arc<Furniture> {
        let rooms = self.rooms.values().filter(|room| room.habitat.weight_in(biome) > 0);
        // An arena that is made for the biome takes the place of those that are met everywhere.
        let is_arena = |room: &RoomFile| room.map.role == Role::Arena;
        let has_own_arena =
            rooms.clone().any(|room| is_arena(room) && room.habitat.biomes.is_some());
        let rooms = rooms
            .filter(|room| !(has_own_arena && is_arena(room) && room.habitat.biomes.is_none()));
        let maps = rooms.map(|room| room.map.clone()).collect();
        Arc::new(Furniture { biome: biome.id.clone(), maps, caves: biome.caves })
    }

    /// The monsters that fill a level.
    pub(crate) fn monster_table(&self, biome: &Biome) -> DrawTable {
        self.table_of(biome, false)
    }

    pub(crate) fn groups(&self, biome: &Biome, config: &Config, scene: Scene) -> Groups {
        let params = config.groups;
        let has_weak_walls = scene == Scene::Maze && config.maze_fight.wall_blows > 0;
        let member = |(id, species): (&Id, &Species)| GroupMember {
            id: id.clone(),
            weight: if species.is_boss { 0 } else { species.habitat.weight_in(biome) },
            cost: species.cost.into(),
            debut: species.debut.into(),
            allies: species.allies.clone(),
            treads: species.treads(),
            is_bait: species.looks_like_loot,
        };
        let met_in = |is_wanted: &dyn Fn(MetIn) -> bool| {
            let wanted = self.monsters.iter().filter(|(_, species)| is_wanted(species.met_in));
            wanted.map(member).filter(|it| it.weight > 0).collect()
        };
        Groups {
            members: met_in(&|place| {
                place == MetIn::Rooms || place == MetIn::Mazes && has_weak_walls
            }),
            waves: Waves {
                in_mined_rooms: if scene == Scene::Dungeon {
                    config.dungeon.board_waves
                } else {
                    0
                },
                in_siege: if scene == Scene::Minefield { config.siege.waves } else { 0 },
                size: config.boards.wave_size,
                subtlety: config.dungeon.board_subtlety,
                saboteurs: met_in(&|place| place == MetIn::Waves),
            },
            hunters: if scene == Scene::Maze && config.maze_fight.hunter_seconds > 0.0 {
                self.hunter_table(biome)
            } else {
                DrawTable::default()
            },
            second_waves: params.second_waves,
            elites: DrawTable::new(
                self.elites.iter().map(|(id, elite)| (id.clone(), elite.habitat.weight_in(biome))),
            ),
            in_mined_rooms: self
                .elites
                .iter()
                .find(|(_, elite)| elite.fills_mined_rooms)
                .map(|(id, _)| id.clone()),
            are_everywhere: params.are_on,
            elite_share: params.elites,
            stretch: [0.0, 1.0],
        }
    }

    /// The monsters of which one guards a run's treasure.
    pub(crate) fn boss_table(&self, biome: &Biome) -> DrawTable {
        self.table_of(biome, true)
    }

    fn table_of(&self, biome: &Biome, bosses: bool) -> DrawTable {
        let wanted = self
            .monsters
            .iter()
            .filter(|(_, species)| species.is_boss == bosses && species.met_in == MetIn::Rooms);
        DrawTable::new(wanted.map(|(id, species)| (id.clone(), species.habitat.weight_in(biome))))
    }

    /// The monsters of which one hunts the hero through a maze.
    pub(crate) fn hunter_table(&self, biome: &Biome) -> DrawTable {
        let hunters = self.monsters.iter().filter(|(_, species)| species.met_in == MetIn::Hunt);
        DrawTable::new(hunters.map(|(id, species)| (id.clone(), species.habitat.weight_in(biome))))
    }

    /// The relics that shops, altars and secrets hold.
    pub(crate) fn relic_table(&self, biome: &Biome) -> DrawTable {
        DrawTable::new(self.relic_weights(biome).map(|(id, _, weight)| (id.clone(), weight)))
    }

    /// Each relic, with how often it is drawn in a biome.
    fn relic_weights(&self, biome: &Biome) -> impl Iterator<Item = (&Id, &Relic, u32)> {
        let weighted = self.relics.iter().map(|(id, it)| (id, it, it.habitat.weight_in(biome)));
        let found = weighted.clone().filter(|&(.., weight)| weight > 0);
        let rarest = found.map(|(_, relic, _)| relic.rarity).max().unwrap_or(Rarity::Common);
        weighted
            .map(move |(id, it, weight)| (id, it, weight * it.rarity.min(rarest).frequency(rarest)))
    }

    /// The weapons that a hero can set out with in a biome.
    pub(crate) fn weapons_in(&self, biome: &str) -> impl Iterator<Item = &Id> {
        let biome = self.biome(biome);
        self.weapons
            .iter()
            .filter(move |(_, weapon)| weapon.habitat.weight_in(biome) > 0)
            .map(|(id, _)| id)
    }

    /// The weapon that the hero sets out with under this seed.
    pub(crate) fn draw_weapon(&self, biome: &str, seed: &Seed) -> Id {
        let biome = self.biome(biome);
        let weights =
            self.weapons.iter().map(|(id, weapon)| (id.clone(), weapon.habitat.weight_in(biome)));
        DrawTable::new(weights).draw(&mut seed.stream("weapon")).expect("a weapon has a weight")
    }

    /// Up to `count` different relics, to choose from before the floor with this seed. The draw
    /// leans toward the families of the relics that are held, and leaves out those just shown.
    pub(crate) fn draw_relics(
        &self,
        biome: &str,
        seed: &Seed,
        count: usize,
        [held, just_shown]: [&[Id]; 2],
    ) -> Vec<Id> {
        let mut relics: Vec<_> = self.relic_weights(self.biome(biome)).collect();
        relics.retain(|&(id, relic, _)| {
            !(relic.is_unique && held.contains(id) || just_shown.contains(id))
        });
        relics.sort_by_key(|(_, relic, _)| std::cmp::Reverse(relic.worth));
        let lots = relics.into_iter().flat_map(|(id, relic, weight)| {
            let is_kin =
                |held: &&Id| relic.family.is_some() && self.relics[*held].family == relic.family;
            let leaning = 1 + held.iter().filter(is_kin).count().min(MOST_LEANING);
            std::iter::repeat_n(id, weight as usize * leaning)
        });
        let mut lots: Vec<_> = lots.collect();
        lots.shuffle(&mut seed.stream("upgrades"));
        let mut drawn = BTreeSet::new();
        lots.into_iter().filter(|&id| drawn.insert(id)).take(count).cloned().collect()
    }
}
