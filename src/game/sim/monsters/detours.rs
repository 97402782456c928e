//! What draws a monster away from the straight way to the hero: a flag, or a trail of footprints.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::monster::Species,
    game::{
        core::{
            rules::ActiveConfig,
            space::{self, TILE},
        },
        sim::{
            boards::mined_rooms::MinedRoom,
            mazes::hunter::MazeHunt,
            terrain::{ground::Ground, patches::Patches},
        },
    },
    levels::minefield::rules::Face,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detour {
    /// The monster walks to a point, at this share of its speed.
    Go { to: Vec2, pace: f32 },
    /// The monster stands still, and does not attack.
    Wait,
}

#[derive(SystemParam)]
pub(crate) struct Detours<'w, 's> {
    config: Res<'w, ActiveConfig>,
    ground: Res<'w, Ground>,
    hunt: Res<'w, MazeHunt>,
    patches: Res<'w, Patches>,
    rooms: Query<'w, 's, &'static MinedRoom>,
}

impl Detours<'_, '_> {
    pub(super) fn board_under(&self, at: Vec2) -> Option<&MinedRoom> {
        self.rooms.iter().find(|room| room.room.contains(space::tile_at(at)))
    }

    /// The tiles of all standing flags, as points.
    pub(super) fn flags(&self) -> Vec<Vec2> {
        let rooms = self.rooms.iter().filter(|room| room.is_in_fight);
        let planted = rooms.flat_map(|room| room.tiles_showing(Face::Flagged));
        planted.chain(self.patches.flags()).map(space::centre).collect()
    }

    pub(super) fn of(
        &self,
        species: &Species,
        [at, hero]: [Vec2; 2],
        sees_hero: bool,
        flags: &[Vec2],
    ) -> Option<Detour> {
        if species.follows_footprints() {
            return self.hunt.detour(at, hero, sees_hero, &self.ground);
        }
        let range = match species {
            _ if flags.is_empty() => return None,
            _ if species.seeks_flags => f32::INFINITY,
            _ if species.is_boss || species.skips_mines || !species.treads() => return None,
            // On the first board a flag does its work wherever the player happens to stand.
            _ if self.board_under(at).is_some_and(|it| it.floor.is_first_board()) => f32::INFINITY,
            // Elsewhere it draws only a monster that is nearer to it than to the hero.
            _ => (self.config.boards.lure as f32 * TILE).min(at.distance(hero)),
        };
        let near = flags.iter().copied().filter(|&flag| {
            flag.distance(at) < range && space::is_clear(&self.ground.safe, at, flag)
        });
        near.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
            .map(|to| Detour::Go { to, pace: 1.0 })
    }
}
