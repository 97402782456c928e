//! Straight corridors between rooms that face each other.

use rand::seq::SliceRandom;

use super::{Corridor, CorridorCell, Draft, Shape, routes::RoomPair};
use crate::levels::Dice;

/// Carves a share of the tree's links straight. Like a course along the gutter, such a corridor
/// keeps to its two rooms' regions, so it is in the way of no other link.
pub(super) fn carve_straights(draft: &mut Draft, dice: &mut Dice) {
    let dungeon = &draft.dungeon;
    let mut facing: Vec<_> = draft
        .links
        .iter_mut()
        .filter(|link| dungeon.facing_axis(link.from, link.to).is_some())
        .collect();
    facing.shuffle(dice);
    let count = share_of(draft.params.straighten, facing.len());
    facing[..count].iter_mut().for_each(|link| link.is_straight = true);
    let straight = draft.links.iter().filter(|link| link.is_straight).map(|link| {
        let corridor = draft.find_straight_corridor(link.from, link.to, dice, |_| true);
        corridor.expect("no room lies between two that a link joins")
    });
    let corridors: Vec<_> = straight.collect();
    corridors.iter().for_each(|corridor| draft.carve(&corridor.cells));
    draft.dungeon.corridors = corridors;
}

fn share_of(share: f64, count: usize) -> usize {
    (share * count as f64).ceil() as usize
}

/// Counts the corridors between rooms that face each other, so that loops keep up the share.
#[derive(Default)]
pub(super) struct StraightCount {
    facing: usize,
    straight: usize,
}

impl StraightCount {
    pub(super) fn add(&mut self, draft: &Draft, corridor: &Corridor) {
        if draft.dungeon.facing_axis(corridor.from, corridor.to).is_some() {
            self.facing += 1;
            self.straight += usize::from(corridor.course.shape() == Shape::Straight);
        }
    }

    /// Whether one more corridor, between these rooms, has to be straight.
    pub(super) fn needs_straight(&self, draft: &Draft, from: usize, to: usize) -> bool {
        self.straight < share_of(draft.params.straighten, self.facing + 1)
            && draft.dungeon.facing_axis(from, to).is_some()
    }
}

impl Draft {
    /// The first straight corridor that keeps clear of rooms and `fits`.
    pub(super) fn find_straight_corridor(
        &self,
        from: usize,
        to: usize,
        dice: &mut Dice,
        fits: impl Fn(&[CorridorCell]) -> bool,
    ) -> Option<Corridor> {
        let axis = self.dungeon.facing_axis(from, to)?;
        let pair = RoomPair::new(axis, self.room(from), self.room(to), self.params.corridor_width);
        let mut corridors =
            pair.straight_courses(dice).into_iter().map(|course| Corridor::new(from, to, course));
        corridors
            .find(|corridor| self.keeps_clear_of_rooms(&corridor.cells) && fits(&corridor.cells))
    }
}
