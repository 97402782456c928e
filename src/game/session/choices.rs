//! What is chosen before a floor begins: a weapon at the top, and then a way down and a gift.

use bevy::prelude::*;

use super::{recording::recorder, run::Run, saving};
use crate::{
    content::{descent::Descent, floor::floor_seed},
    game::{
        core::commands::{CommandQueue, HeroCommand},
        scenes::{request::LevelRequest, restore::SavedFloor},
        sim::hero::inventory::Inventory,
    },
    levels::id::Id,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choosing {
    Weapon,
    Way,
    Gift,
}

impl Run {
    /// What waits to be chosen, and the ids on offer.
    pub(crate) fn choosing(&self) -> Option<(Choosing, &[Id])> {
        let offers = [
            (Choosing::Weapon, &self.weapons),
            (Choosing::Way, &self.ways),
            (Choosing::Gift, &self.gifts),
        ];
        offers
            .into_iter()
            .find(|(_, ids)| !ids.is_empty())
            .map(|(choosing, ids)| (choosing, &ids[..]))
    }

    /// Whether the floor above has earned a gift.
    pub(super) fn has_earned_gift(&self) -> bool {
        self.config.run.has_gift_before(self.floor) && !self.has_missed_gift
    }

    /// Draws the relics to offer as gifts. Each extra gift on a floor has a draw of its own.
    pub(super) fn offer_gifts(&mut self) {
        let held: Vec<_> = self.inventory.relics.iter().map(|held| held.id.clone()).collect();
        let seed = floor_seed(&self.seed, self.floor);
        let seed = if self.extra_gifts > 0 {
            seed.derive(&format!("gift {}", self.extra_gifts))
        } else {
            seed
        };
        self.gifts = self.content.without(&self.locked).draw_relics(
            &self.descent().rows[self.floor].biome,
            &seed,
            self.config.run.gifts as usize,
            [&held, &self.passed_over],
        );
    }

    /// The branches of this floor that the floor above leads to, as indices in the order of the offer.
    pub(crate) fn open_branches<'a>(&self, descent: &'a Descent) -> &'a [usize] {
        match self.floor.checked_sub(1) {
            Some(above) => &descent.branch(above, self.path.last().copied().unwrap_or(0)).exits,
            None => &[0],
        }
    }

    /// The branch of a floor that the hero has taken. `None` while it is still to be chosen.
    pub(crate) fn branch_taken(&self, floor: usize) -> Option<usize> {
        match self.floor.checked_sub(floor)? {
            0 => self.ways.is_empty().then_some(self.way),
            above => Some(self.path.iter().rev().nth(above - 1).copied().unwrap_or(0)),
        }
    }

    /// Offers the ways to the floor that has just become the run's. Until one is chosen, the floor
    /// of the first is built.
    pub(super) fn offer_ways(&mut self) {
        self.path.push(self.way);
        let descent = self.descent();
        let open = self.open_branches(&descent);
        let way_of = |&index: &usize| descent.branch(self.floor, index).way.clone();
        (self.ways, self.way) = (open.iter().filter_map(way_of).collect(), open[0]);
    }

    fn take_way(&mut self, index: usize) {
        let way = self.content.ways[&std::mem::take(&mut self.ways)[index]].clone();
        let hearts = self.hearts();
        self.wounds = self.wounds.saturating_add_signed(-way.hearts).min(hearts - 1);
        self.inventory.coins -= (self.inventory.coins as f32 * way.toll) as u32;
        self.inventory.hints_found += way.hints;
        self.way = self.open_branches(&self.descent()).get(index).copied().unwrap_or(self.way);
        if let Some(extra_gifts) = way.gifts.checked_sub((!self.has_earned_gift()).into()) {
            self.extra_gifts = extra_gifts;
            self.offer_gifts();
        }
    }
}

/// Makes the choice that the queue of commands asks for. With the last one the floor begins.
pub(super) fn make_choice(world: &mut World) {
    let mut run = world.resource::<Run>().clone();
    let Some((choosing, offered)) = run.choosing() else { return };
    let chosen = world.resource::<CommandQueue>().iter().find_map(|command| match *command {
        HeroCommand::Choose(index) => Some((index, offered.get(index)?.clone())),
        _ => None,
    });
    let Some((index, id)) = chosen else { return };
    recorder::note_choice(world, index);

    match choosing {
        Choosing::Weapon => (run.inventory.weapon, run.weapons) = (id, Vec::new()),
        Choosing::Way => run.take_way(index),
        Choosing::Gift => {
            run.inventory.take(id);
            run.gifts.clear();
            if let Some(fewer) = run.extra_gifts.checked_sub(1) {
                run.extra_gifts = fewer;
                run.offer_gifts();
            }
        }
    }
    hand_to_heroes(world, &run.inventory);
    world.insert_resource(run);
    saving::save_run(world);
}

/// Gives the inventory to the hero of the floor that is already built, or being built, behind the
/// page of choices. A new weapon or relic is no reason to build that floor again.
fn hand_to_heroes(world: &mut World, inventory: &Inventory) {
    world.resource_mut::<LevelRequest>().inventory = inventory.clone();
    for mut carried in world.query::<&mut Inventory>().iter_mut(world) {
        *carried = inventory.clone();
    }
    if let Some(mut floor) = world.get_resource_mut::<SavedFloor>() {
        floor.state.inventories_mut().for_each(|carried| *carried = inventory.clone());
    }
}
