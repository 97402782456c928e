//! Cracks show on the walls near the hero that can be cut, and gashes on those that have been struck.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            rules::ActiveConfig,
            schedule::FrameSystems,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        scenes::carving::Carving,
        sim::{
            hero::Hero,
            mazes::weak_walls::{WallDamage, is_weak_wall},
            physics::Body,
            terrain::ground::Ground,
        },
        view::{
            depth,
            frame::{BetweenTicks, InView},
            overlay::Overlay,
        },
    },
    levels::grid::Area,
};

pub(super) fn plugin(app: &mut App) {
    let is_carved = not(resource_exists::<Carving>);
    app.add_systems(Update, draw_weak_walls.run_if(is_carved).in_set(FrameSystems::Draw));
}

/// Cracks fade out toward this many tiles from the hero.
const CRACK_TILES: i32 = 3;

fn draw_weak_walls(
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    ground: Res<Ground>,
    damage: Res<WallDamage>,
    between: BetweenTicks,
    seen: InView,
    hero: Single<&Body, With<Hero>>,
    mut overlay: Overlay,
) {
    let hero = between.place_of(&hero);
    for wall in Area::around(space::tile_at(hero), CRACK_TILES).tiles() {
        let at = space::centre(wall);
        let alpha = (CRACK_TILES as f32 - at.distance(hero) / TILE).clamp(0.0, 1.0);
        let is_whole = !damage.contains_key(&wall);
        if is_whole && is_weak_wall(wall, &level, &config, &ground) && seen.shows(at) {
            overlay.frame("wall-weak", 0.0, at, depth::AIR).tinted(Color::WHITE.with_alpha(alpha));
        }
    }
    for (&wall, &blows) in damage.iter() {
        // The blow before the last leaves the last frame.
        let share = blows as f32 / (config.maze_fight.wall_blows as f32 - 0.5).max(1.0);
        overlay.frame("wall-hewn", share, space::centre(wall), depth::AIR);
    }
}
