//! Draws how a level was made over the level itself.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    game::{
        core::{schedule::FrameSystems, space, space::TILE},
        plugin::{Corridor, CurrentLevel, Room, RoomLink},
        session::best_times::Attempt,
        view::terrain::canvas::{Canvas, Paint},
    },
    levels::{
        Scene,
        grid::{Area, Distances},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((draw_links, draw_segments).run_if(super::is_open), wash_by_distance)
            .in_set(FrameSystems::Draw),
    );
}

const ROOM: Color = Color::srgb(0.66, 0.68, 0.77);
const TREE: Color = Color::srgb(1.0, 0.84, 0.35);
const LOOP: Color = Color::srgb(0.5, 0.9, 0.88);
const SEGMENT: Color = Color::srgb(1.0, 0.45, 0.75);

/// Draws the rooms and their links. The tree's links are lines, and the loops' are arrows that
/// point both ways.
fn draw_links(
    (workshop, level): (Res<Workshop>, Res<CurrentLevel>),
    rooms: Query<&Room>,
    links: Query<&RoomLink>,
    mut gizmos: Gizmos,
) {
    let Some(dungeon) = level.dungeon() else { return };
    // Between linking and carving there would otherwise be nothing new to see.
    if !workshop.overlays.links && !dungeon.corridors.is_empty() {
        return;
    }
    let centre = |room: usize| space::rect(dungeon.rooms[room].area).center();
    for rect in rooms.iter().map(|room| space::rect(room.0.area)) {
        gizmos.rect_2d(rect.center(), rect.size(), ROOM);
    }
    for &RoomLink([from, to]) in &links {
        gizmos.line_2d(centre(from), centre(to), TREE);
    }
    for corridor in dungeon.corridors.iter().skip(links.iter().len()) {
        gizmos
            .arrow_2d(centre(corridor.from), centre(corridor.to), LOOP)
            .with_double_end()
            .with_tip_length(TILE);
    }
}

fn draw_segments(
    (workshop, level): (Res<Workshop>, Res<CurrentLevel>),
    corridors: Query<&Corridor>,
    mut gizmos: Gizmos,
) {
    let Some(dungeon) = level.dungeon().filter(|_| workshop.overlays.segments) else { return };
    let middle = |pos| space::rect(Area::square(pos, dungeon.corridor_width)).center();
    for course in corridors.iter().map(|corridor| corridor.0.course) {
        gizmos.linestrip_2d(course.bends().into_iter().map(middle), SEGMENT);
        gizmos.circle_2d(middle(course.waypoint), TILE / 2.0, Color::WHITE);
        for end in [course.start, course.end] {
            gizmos.rect_2d(middle(end), Vec2::splat(TILE / 2.0), SEGMENT);
        }
    }
}

/// Tints the floor from pale yellow at the start to dark violet at the farthest tile, so lightness alone tells it.
fn wash_by_distance(
    (workshop, level): (Res<Workshop>, Res<CurrentLevel>),
    mut canvas: ResMut<Canvas>,
    mut attempt: ResMut<Attempt>,
    mut is_washed: Local<bool>,
) {
    let is_wanted = workshop.is_open && workshop.overlays.distance;
    // In a maze the colours lead to the goal.
    if is_wanted && level.scene() == Scene::Maze {
        attempt.spoil();
    }
    *is_washed &= !level.is_changed();
    if std::mem::replace(&mut *is_washed, is_wanted) == is_wanted {
        return;
    }
    let distances = Distances::measure(&level.tiles, level.start);
    let longest = distances.at(distances.farthest()).unwrap_or(0).max(1) as f32;
    for (pos, steps) in level.tiles.floor().filter_map(|pos| Some((pos, distances.at(pos)?))) {
        let colour = Oklcha::new(0.95, 0.16, 105.0, 0.7)
            .mix(&Oklcha::new(0.35, 0.18, 300.0, 0.7), steps as f32 / longest);
        canvas.paint(pos, |paint| {
            paint.wash =
                if is_wanted { Srgba::from(colour).to_u8_array() } else { Paint::NONE.wash }
        });
    }
}
