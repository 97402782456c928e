//! Dust, spores or embers drift through a biome. Each square of the world has the same motes at the
//! same time, so they need no state and stay put when the camera moves.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space, space::TILE},
        plugin::{CurrentLevel, LevelOwned},
        view::{
            art::{ArtAssets, set_frame},
            camera::View,
            depth,
        },
    },
    levels::{
        grid::{Area, Pos},
        scramble,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drift_motes.in_set(FrameSystems::Draw));
}

/// The side of one square of motes, in tiles.
const SQUARE: i32 = 10;
/// Seconds from a mote's appearing until it has faded.
const LIFE: f32 = 5.0;
/// The most motes that are drawn. From far out there would be thousands, each smaller than a pixel.
const MOST_MOTES: usize = 600;

#[derive(Component)]
#[require(LevelOwned)]
struct Mote;

fn drift_motes(
    mut commands: Commands,
    time: Res<Time<Real>>,
    view: Res<View>,
    level: Res<CurrentLevel>,
    content: Res<ActiveContent>,
    art: Res<ArtAssets>,
    mut sprites: Query<(Entity, &mut Sprite, &mut Transform), With<Mote>>,
) {
    let air = content.biome(&level.biome).air;
    let square_of = |pos: Pos| Pos::new(pos.x.div_euclid(SQUARE), pos.y.div_euclid(SQUARE));
    let seen = view.tiles().grown(4);
    let squares = Area::spanning(
        square_of(seen.top_left()),
        square_of(Pos::new(seen.right(), seen.bottom())),
    );
    // Specks would get in the way of reading a map or a board.
    let is_wanted = !view.is_whole_level && level.minefield().is_none();
    let each = if is_wanted { air.motes.round() as u64 } else { 0 };
    let mut sprites = sprites.iter_mut();
    let motes =
        squares.tiles().take(MOST_MOTES).flat_map(|square| (0..each).map(move |nth| (square, nth)));
    for (square, nth) in motes.take(MOST_MOTES) {
        let Some((_, mut sprite, mut transform)) = sprites.next() else {
            commands.spawn((Mote, Sprite { color: Color::NONE, ..art.sprite(Picture::AIR) }));
            continue;
        };
        let own = scramble((square.x as u64) << 40 ^ (square.y as u64) << 16 ^ nth);
        let share = |bits: u64| (bits & 0xffff) as f32 / 65536.0;
        let lives = time.elapsed_secs_wrapped() / LIFE + share(own);
        let (age, lot) = (lives.fract(), scramble(own ^ lives as u64));
        let home = space::corner(Pos::new(square.x * SQUARE, square.y * SQUARE))
            + Vec2::new(share(lot), -share(lot >> 16)) * SQUARE as f32 * TILE;
        let drift = Vec2::new(air.wind, air.rise) * (0.5 + share(lot >> 32)) * (age - 0.5) * LIFE;
        let sway = Vec2::from_angle(age * 7.0 + share(lot >> 48) * 6.0) * 0.2;
        transform.translation = (home + (drift + sway) * TILE).extend(depth::AIR);
        sprite.color = Color::WHITE.with_alpha((4.0 * age * (1.0 - age)).min(0.8));
        set_frame(&mut sprite, art.cell(Picture::AIR.nth((age * 4.0) as usize)));
    }
    sprites.for_each(|(entity, ..)| commands.entity(entity).despawn());
}
