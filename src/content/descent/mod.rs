//! The map of a run: a row for each floor, and in each row the branches that the hero can take.
//!
//! It follows from the config, the content and the run's seed alone, so a save need not hold it. A
//! given `run.floors` makes a map too, whose branches differ only in their way.

mod acts;
mod danger;
#[cfg(test)]
mod tests;
mod unused;
mod ways;

use super::{Content, way::FloorKind};
use crate::{
    config::{Config, floors::Floor},
    levels::{Scene, Seed, id::Id},
};

/// The most branches in a row, and so the most ways on offer.
pub(crate) const LANES: usize = 3;
/// How many ways lead to a floor that has no branches of different kinds.
const WAYS_TO_ONE_FLOOR: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Descent {
    pub(crate) rows: Vec<Row>,
}

/// All that one floor of the run can be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    /// Its act, counted from 0. The last arena is an act of its own, and a given list is one act.
    pub(crate) act: usize,
    pub(crate) biome: Id,
    /// Its place among the floors that are scaled with depth. A small floor shares that of the next.
    depth: usize,
    /// Whether it is the arena that follows the acts.
    pub(crate) is_last_arena: bool,
    /// There is at least one. If there are more, each has a way.
    pub(crate) branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Branch {
    pub(crate) kind: FloorKind,
    pub(crate) way: Option<Id>,
    /// The room map that is the whole floor, where the map of the run has drawn one.
    pub(crate) room: Option<Id>,
    pub(crate) boss: Option<Id>,
    /// The branches of the next row that it leads to, as indices.
    pub(crate) exits: Vec<usize>,
    /// Whether coins can be spent here, or on some path below.
    leads_to_a_shop: bool,
}

impl Branch {
    fn new(kind: FloorKind) -> Self {
        Self { kind, way: None, room: None, boss: None, exits: Vec::new(), leads_to_a_shop: false }
    }
}

impl Descent {
    pub(crate) fn new(config: &Config, content: &Content, run_seed: &Seed) -> Self {
        let content = content.configured(config);
        let mut descent = match config.run.floors.is_given {
            true => Self::listed(config),
            false => acts::draw(config, &content, run_seed),
        };
        ways::draw(&mut descent, config, &content, run_seed);
        descent
    }

    fn listed(config: &Config) -> Self {
        let row = |(floor, entry): (usize, &Floor)| {
            let kind = match config.floor_scene(floor) {
                _ if *entry == Floor::Arena => FloorKind::Arena,
                Scene::Dungeon => FloorKind::Dungeon,
                Scene::Maze => FloorKind::Maze,
                Scene::Minefield => FloorKind::Minefield,
            };
            Row {
                act: 0,
                biome: config.floor_biome(floor).clone(),
                depth: floor,
                is_last_arena: false,
                branches: vec![Branch::new(kind); WAYS_TO_ONE_FLOOR],
            }
        };
        Self { rows: config.run.floors.iter().enumerate().map(row).collect() }
    }

    /// The branch with this index on a floor, or the first if there is no such branch.
    pub(crate) fn branch(&self, floor: usize, index: usize) -> &Branch {
        let branches = &self.rows[floor].branches;
        branches.get(index).unwrap_or(&branches[0])
    }

    /// The index of the branch that these choices lead to on a floor. Each choice is an index among
    /// the ways on offer, and the first is taken where the list ends. The error is the floor after
    /// which a choice names no way, and how many ways there are.
    pub(crate) fn follow(&self, choices: &[usize], floor: usize) -> Result<usize, (usize, usize)> {
        (0..floor).try_fold(0, |index, above| {
            let exits = &self.branch(above, index).exits;
            match exits.get(choices.get(above).copied().unwrap_or(0)) {
                Some(&next) => Ok(next),
                // Where there is no choice, whatever was asked for leads on.
                None if exits.len() == 1 => Ok(exits[0]),
                None => Err((above, exits.len())),
            }
        })
    }

    /// One list of choices that leads to a branch. It is the inverse of [`Self::follow`].
    pub(crate) fn choices_to(&self, floor: usize, mut index: usize) -> Vec<usize> {
        let mut choices = vec![0; floor];
        for above in (0..floor).rev() {
            let mut branches = self.rows[above].branches.iter().enumerate();
            let link = branches.find_map(|(from, branch)| {
                Some((from, branch.exits.iter().position(|&exit| exit == index)?))
            });
            (index, choices[above]) = link.expect("every branch can be reached");
        }
        choices
    }
}

impl Content {
    /// How many floors a run has. It is the same for every seed and every path.
    pub(crate) fn floor_count(&self, config: &Config) -> usize {
        let run = &config.run;
        if run.floors.is_given {
            return run.floors.len();
        }
        let in_an_act = run.act_floors as usize + usize::from(run.small_floors) + 1;
        let has_last_arena = self.configured(config).last_arenas().next().is_some();
        run.acts as usize * in_an_act + usize::from(has_last_arena)
    }
}
