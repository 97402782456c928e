//! Gives each branch its way, its room and its exits.
//!
//! It works from the last floor up, because whether coins still matter depends on what lies below.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{Branch, Descent, LANES};
use crate::{
    config::Config,
    content::{
        Content,
        biome::Biome,
        floor::floor_seed,
        way::{FloorKind, Way},
    },
    levels::{
        Dice, Seed,
        id::{DrawTable, Id},
    },
};

/// The lanes below that each lane leads to. A row has these links or their mirror image.
const LINKS: [[[usize; 2]; LANES]; 2] = [[[0, 1], [1, 2], [1, 2]], [[0, 1], [0, 1], [1, 2]]];

pub(super) fn draw(descent: &mut Descent, config: &Config, content: &Content, run_seed: &Seed) {
    let (is_listed, mut used) = (config.run.floors.is_given, BTreeSet::new());
    for floor in (0..descent.rows.len()).rev() {
        let seed = floor_seed(run_seed, floor);
        let (dice, row) = (&mut seed.stream("ways"), &descent.rows[floor]);
        let below = descent.rows.get(floor + 1).map_or(&[][..], |row| &row.branches);
        let links = LINKS[seed.stream("links").random_range(0..LINKS.len())];
        let has_ways = config.run.ways
            && floor > 0
            && !(is_listed
                && (config.pinned_seed(floor).is_some() || config.run.floors[floor].is_drawn()));
        let mut branches = row.branches.clone();
        let mut in_row = Vec::new();
        for (lane, branch) in branches.iter_mut().enumerate() {
            branch.exits = match (row.branches.len(), below.len()) {
                (LANES, LANES) => links[lane].into(),
                _ => (0..below.len()).collect(),
            };
            let draw = BranchDraw {
                content,
                biome: content.biome(&row.biome),
                config: descent.config_at(floor, branch, config, content),
                kind: branch.kind,
                has_shop_below: branch.exits.iter().any(|&exit| below[exit].leads_to_a_shop),
            };
            branch.way = has_ways.then(|| draw.way(&in_row, &used, dice)).flatten();
            in_row.extend(branch.way.clone());
            draw.finish(branch, dice);
        }
        if !is_listed {
            used.extend(in_row);
        }
        descent.rows[floor].branches = that_can_be_offered(branches, below.len());
    }
}

/// The branches that have a way. Where none has, the hero goes down the first without a choice.
fn that_can_be_offered(mut branches: Vec<Branch>, below: usize) -> Vec<Branch> {
    if branches.iter().any(|branch| branch.way.is_some()) {
        branches.retain(|branch| branch.way.is_some());
    } else {
        branches.truncate(1);
    }
    if branches.len() < LANES {
        branches.iter_mut().for_each(|branch| branch.exits = (0..below).collect());
    }
    branches
}

/// All that decides which ways can lead to one branch.
struct BranchDraw<'a> {
    content: &'a Content,
    biome: &'a Biome,
    /// The floor's config, before any way has changed it.
    config: Config,
    kind: FloorKind,
    has_shop_below: bool,
}

impl BranchDraw<'_> {
    /// Draws a way that is not in the row yet and, if there is one, on no other row either.
    fn way(&self, in_row: &[Id], used: &BTreeSet<Id>, dice: &mut Dice) -> Option<Id> {
        let fitting =
            self.content.ways.iter().filter(|(id, way)| !in_row.contains(id) && self.fits(way));
        let mut weights: Vec<_> =
            fitting.map(|(id, way)| (id.clone(), way.habitat.weight_in(self.biome))).collect();
        if weights.iter().any(|(id, weight)| *weight > 0 && !used.contains(id)) {
            weights.retain(|(id, _)| !used.contains(id));
        }
        DrawTable::new(weights).draw(dice)
    }

    fn fits(&self, way: &Way) -> bool {
        let coins_matter = || self.has_shop_below || self.has_shop(Some(way), way.room.as_ref());
        way.floor == self.kind
            && way.has_its_needs(&self.config)
            && (!self.kind.is_small() || self.rooms(Some(way)).rows().next().is_some())
            && (!self.config.run.fair_prices || !self.is_about_coins(way) || coins_matter())
    }

    fn is_about_coins(&self, way: &Way) -> bool {
        way.is_about_coins()
            || way.room.as_ref().is_some_and(|id| self.content.rooms[id].pays_coins())
    }

    /// The rooms that a small floor can be by this way.
    fn rooms(&self, way: Option<&Way>) -> DrawTable {
        if let Some(room) = way.and_then(|way| way.room.clone()) {
            return DrawTable::new([(room, 1)]);
        }
        let coins_matter = self.has_shop_below || !self.config.run.fair_prices;
        let rooms = self.content.rooms.iter().filter(|(_, room)| {
            Some(room.map.role) == self.kind.role() && (coins_matter || !room.pays_coins())
        });
        DrawTable::new(rooms.map(|(id, room)| (id.clone(), room.habitat.weight_in(self.biome))))
    }

    /// Whether the floor itself takes coins for anything.
    fn has_shop(&self, way: Option<&Way>, room: Option<&Id>) -> bool {
        if let Some(room) = room {
            return self.content.rooms[room].takes_coins();
        }
        self.kind == FloorKind::Dungeon && {
            let mut config = self.config.clone();
            way.into_iter().for_each(|way| way.apply_to(&mut config));
            config.dungeon.shops > 0
        }
    }

    fn finish(&self, branch: &mut Branch, dice: &mut Dice) {
        let way = branch.way.as_ref().map(|id| &self.content.ways[id]);
        if self.kind.is_small() {
            branch.room = self.rooms(way).draw(dice);
            // Mods may have taken away every room of the kind.
            if branch.room.is_none() {
                branch.kind = FloorKind::Dungeon;
            }
        }
        branch.leads_to_a_shop = self.has_shop_below || self.has_shop(way, branch.room.as_ref());
    }
}
