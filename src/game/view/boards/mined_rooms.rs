//! Paints the boards of mined rooms. In the hero's room the numbers and flags are drawn again over
//! monsters and shadows, because they must be read in the middle of a fight.

use bevy::prelude::*;

use super::{
    challenges::draw_fading_number,
    crumbling::{Crumbling, find_opened_squares},
    digit_tags::MarkPlace,
};
use crate::{
    art::Picture,
    game::{
        core::{
            schedule::FrameSystems,
            space::{self, TILE},
        },
        sim::{
            boards::{mined_rooms::MinedRoom, surveys::BoardFaded},
            challenges::ChallengeState,
            hero::HeroTile,
            physics::Body,
        },
        view::{
            depth,
            frame::BetweenTicks,
            overlay::Overlay,
            terrain::canvas::{Canvas, Paint},
        },
    },
    levels::minefield::{Square, rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    let drawing = (paint_boards, draw_traces, draw_numbers.after(find_opened_squares));
    app.add_observer(wipe_board);
    app.add_systems(Update, drawing.in_set(FrameSystems::Draw));
}

/// The tint of a number that has nothing more to tell, as sRGB and alpha.
const SPENT_NUMBER: [u8; 4] = [255, 255, 255, 90];
/// The tint of a mine that has gone off. It is dull, because the mine is harmless now.
const SPENT_MINE: Color = Color::srgb(0.55, 0.6, 0.7);
/// Seconds that ink takes to spread.
const INK_SECONDS: f32 = 0.25;

/// Whether a square shows a flag, or a number with a covered square beside it.
fn is_telling(room: &MinedRoom, square: Square) -> bool {
    let is_covered = |next| room.game.face(next).is_covered();
    match room.game.face(square) {
        Face::Open(1..) => room.floor.size().neighbours(square).any(is_covered),
        face => face == Face::Flagged,
    }
}

/// Paints a board when it changes, and when the hero may have come or gone.
fn paint_boards(
    hero: Option<Single<Ref<HeroTile>>>,
    rooms: Query<Ref<MinedRoom>>,
    mut canvas: ResMut<Canvas>,
) {
    let has_stepped = hero.as_ref().is_some_and(|hero| hero.is_changed());
    for room in rooms.iter().filter(|room| room.is_changed() || has_stepped) {
        let has_hero = hero.as_ref().is_some_and(|hero| room.holds(hero.tile));
        for square in room.floor.size().squares() {
            let [ground, mark] = Picture::square(room.game.face(square));
            let plain = Paint { ground, mark, ..Paint::NONE };
            let paint = match (is_telling(&room, square), room.game.face(square)) {
                (true, _) if has_hero => Paint { mark: Picture::NOTHING, ..plain },
                (false, Face::Open(1..)) => Paint { mark_tint: SPENT_NUMBER, ..plain },
                _ => plain,
            };
            canvas.paint(room.floor.tile(square), |old| *old = paint);
        }
    }
}

fn wipe_board(faded: On<BoardFaded>, mut canvas: ResMut<Canvas>) {
    faded.0.tiles().for_each(|tile| canvas.paint(tile, |paint| *paint = Paint::NONE));
}

/// Draws what lies on a board: its locked chest, scorch marks, ink and burning fuses.
fn draw_traces(rooms: Query<&MinedRoom>, mut overlay: Overlay) {
    for room in &rooms {
        if room.has_chest && room.plan.is_none() {
            let at = space::centre(room.chest_tile());
            overlay.tile(Picture::CHEST, at, depth::FLOOR).tinted(Color::srgb(0.55, 0.55, 0.7));
        }
        for at in room.tiles_showing(Face::Blown).map(space::centre) {
            overlay.frame("scorch", 0.0, at, depth::FLOOR - 2.0 * depth::STEP).sized(1.5 * TILE);
            overlay.tile(Picture::BLOWN, at, depth::FLOOR - depth::STEP).tinted(SPENT_MINE);
        }
        for (square, timer) in &room.inked {
            let at = space::centre(room.floor.tile(*square));
            overlay.frame("ink", timer.elapsed_secs() / INK_SECONDS, at, depth::FLOOR);
        }
        for (square, _) in &room.fuses {
            overlay.looping("lit-fuse", space::centre(room.floor.tile(*square)), depth::NUMBERS);
        }
    }
}

fn draw_numbers(
    between: BetweenTicks,
    crumbling: Res<Crumbling>,
    challenges: Res<ChallengeState>,
    hero: Single<(&HeroTile, &Body)>,
    rooms: Query<&MinedRoom>,
    mut overlay: Overlay,
) {
    let (hero, body) = *hero;
    let hero_at = between.place_of(body);
    for room in rooms.iter().filter(|room| room.holds(hero.tile)) {
        let is_drawn =
            |square| is_telling(room, square) && !crumbling.hides(room.floor.tile(square));
        let has_mark = |tile| room.floor.square_at(tile).is_some_and(is_drawn);
        for square in room.floor.size().squares().filter(|&square| is_drawn(square)) {
            let (tile, [_, mark]) =
                (room.floor.tile(square), Picture::square(room.game.face(square)));
            match challenges.numbers.brightness(tile) {
                1.0.. => MarkPlace::of(tile, hero_at, has_mark).draw(tile, mark, &mut overlay),
                dim => draw_fading_number(mark, space::centre(tile), dim, &mut overlay),
            }
        }
    }
}
