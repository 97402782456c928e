//! What the hero sees now, and has seen before.

use bevy::prelude::*;

use super::{hero::Footing, physics::Passable};
use crate::{
    game::flow::{
        InForce,
        build::{Build, BuildLevel, Stage},
    },
    levels::grid::{Grid, Pos, sight::look},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sight>().add_systems(BuildLevel, first_look.in_set(Build::Populate));
}

#[derive(Resource, Default)]
pub(in crate::game) struct Sight {
    /// For each tile, the last look that saw it, or 0. So a new look need clear nothing.
    seen_in: Grid<u32>,
    looks: u32,
}

impl Sight {
    pub(in crate::game) fn sees(&self, pos: Pos) -> bool {
        self.seen_in.get(pos) == Some(self.looks)
    }

    pub(in crate::game) fn remembers(&self, pos: Pos) -> bool {
        self.seen_in.get(pos) > Some(0)
    }

    /// Puts a tile on the map without its being in sight.
    pub(super) fn reveal(&mut self, pos: Pos) {
        self.seen_in[pos] = self.seen_in[pos].max(1);
    }

    fn look(&mut self, passable: &Passable, eye: Pos, radius: i32) {
        self.looks += 1;
        look(passable, eye, radius, |pos| self.seen_in[pos] = self.looks);
    }
}

fn first_look(
    stage: Res<Stage>,
    passable: Res<Passable>,
    config: Res<InForce>,
    mut sight: ResMut<Sight>,
) {
    // A maze that was carved before the player's eyes is no secret.
    *sight = Sight { seen_in: stage.tiles.like(u32::from(!stage.moves.is_empty())), looks: 1 };
    sight.look(&passable, stage.start, config.player.sight);
}

pub(super) fn look_around(
    footing: Single<Ref<Footing>>,
    passable: Res<Passable>,
    config: Res<InForce>,
    mut sight: ResMut<Sight>,
) {
    if (footing.is_changed() || passable.is_changed() || config.is_changed())
        && passable.is_floor(footing.tile)
    {
        sight.look(&passable, footing.tile, config.player.sight);
    }
}
