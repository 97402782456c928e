//! Paints the boards of mined rooms. In the hero's room the numbers and flags are drawn again over
//! monsters and shadows, because they must be read in the middle of a fight.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{schedule::FrameSystems, space},
        input::{actions::Actions, hero::PlayArea},
        plugin::LevelOwned,
        sim::{boards::mined_rooms::MinedRoom, hero::HeroTile},
        view::{
            art::ArtAssets,
            depth,
            terrain::canvas::{Canvas, Paint},
        },
    },
    levels::{grid::Pos, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedMine>();

    app.add_systems(Update, (paint_boards, draw_overlay).in_set(FrameSystems::Draw));
}

/// The mine that a lesson points out.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PointedMine(pub(crate) Option<Pos>);

#[derive(Component)]
#[require(LevelOwned, Sprite)]
struct Overlay;

fn paint_boards(rooms: Query<&MinedRoom, Changed<MinedRoom>>, mut canvas: ResMut<Canvas>) {
    for room in &rooms {
        for square in room.floor.size().squares() {
            let [ground, mark] = Picture::square(room.game.face(square));
            canvas.paint(room.floor.tile(square), |paint| {
                *paint = Paint { ground, mark, ..Paint::NONE }
            });
        }
    }
}

fn draw_overlay(
    mut commands: Commands,
    time: Res<Time<Real>>,
    art: Res<ArtAssets>,
    actions: Actions,
    area: Res<PlayArea>,
    pointed: Res<PointedMine>,
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut sprites: Query<(Entity, &mut Sprite, &mut Transform), With<Overlay>>,
) {
    let mut wanted = Vec::new();
    let mut add = |picture, pos, depth, color| {
        wanted.push((
            Sprite { color, ..art.sprite(picture) },
            Transform::from_translation(space::centre(pos).extend(depth)),
        ))
    };
    for room in rooms.iter().filter(|room| room.has_chest) {
        add(Picture::CHEST, room.chest_tile(), depth::FLOOR, Color::srgb(0.55, 0.55, 0.7));
    }
    for room in rooms.iter().filter(|room| room.room.contains(hero.tile)) {
        let (size, face) = (room.floor.size(), |square| room.game.face(square));
        // A number with no covered square beside it is no longer useful.
        let is_telling = |square| size.neighbours(square).any(|next| face(next) == Face::Hidden);
        for square in size.squares().filter(|&it| {
            face(it) == Face::Flagged || matches!(face(it), Face::Open(1..)) && is_telling(it)
        }) {
            add(
                Picture::square(face(square))[1],
                room.floor.tile(square),
                depth::NUMBERS,
                Color::WHITE,
            );
        }
        let cursors = [
            (Some(hero.tile), Color::srgb(1.0, 0.85, 0.2)),
            (area.tile_under(actions.cursor), Color::WHITE),
        ];
        for (tile, colour) in cursors {
            let covered = tile.filter(|&tile| {
                room.floor
                    .square_at(tile)
                    .is_some_and(|it| matches!(face(it), Face::Hidden | Face::Flagged))
            });
            covered.into_iter().for_each(|tile| add(Picture::FRAME, tile, depth::NUMBERS, colour));
        }
        let pulse =
            Color::WHITE.with_alpha(0.75 + 0.25 * (time.elapsed_secs_wrapped() * 6.0).sin());
        pointed.0.into_iter().for_each(|mine| add(Picture::WARNING, mine, depth::NUMBERS, pulse));
    }
    let mut sprites = sprites.iter_mut();
    for look in wanted {
        match sprites.next() {
            Some((_, mut sprite, mut transform)) => (*sprite, *transform) = look,
            None => _ = commands.spawn((Overlay, look)),
        }
    }
    sprites.for_each(|(entity, ..)| commands.entity(entity).despawn());
}
