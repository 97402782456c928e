//! Shows what opens a monster's armour: a sign over its head, the numbers whose chord would reach it,
//! the squares under which it may hide, and the roots that feed it. It also keeps the numbers
//! readable under a boss's hedges.

use bevy::prelude::*;

use super::head_height;
use crate::{
    art::Picture,
    content::boss::WeaknessKind,
    game::{
        core::{
            rules::{ActiveConfig, ActiveContent},
            schedule::FrameSystems,
            space::{self, TILE},
        },
        input::hero::glowing_number,
        sim::{
            actors::ActorId,
            boards::{mined_rooms::MinedRoom, shockwaves::Shockwave},
            combat::{conditions::Conditions, health::Defence},
            monsters::Monster,
            physics::Body,
            terrain::hedges::Hedges,
        },
        view::{
            art::ArtAssets,
            depth,
            frame::BetweenTicks,
            overlay::{CYAN, DARK, GOLD, Overlay},
        },
    },
    levels::{grid::Area, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    let drawing =
        (draw_signs, draw_chords_in_reach, draw_tremors, draw_roots, back_numbers_on_hedges);
    app.add_systems(Update, drawing.in_set(FrameSystems::Draw));
}

/// The side of the plate that a sign is drawn on, in world units.
const PLATE: f32 = TILE;
const PLATE_COLOUR: Color = Color::srgb_u8(120, 112, 132);
/// World units from one bead of a line to the next, and how many of them a bead travels in a second.
const BEAD_SPACING: f32 = 6.0;
const BEAD_SPEED: f32 = 10.0;
const SAP: Color = Color::srgb_u8(255, 120, 170);

type Armoured<'w, 's> = Query<
    'w,
    's,
    (&'static ActorId, &'static Monster, &'static Body, &'static Conditions, &'static Defence),
>;

/// The monsters whose armour can be opened now, each with what opens it.
fn waiting<'a>(
    monsters: &'a Armoured,
    content: &'a ActiveContent,
) -> impl Iterator<Item = (ActorId, &'a Monster, &'a Body, WeaknessKind)> {
    monsters.iter().filter_map(|(&id, monster, body, conditions, defence)| {
        let kind = content.monsters[&monster.species.id].weakness_in(monster.phase)?;
        (monster.mood.is_hunting() && !conditions.is_stunned() && !defence.is_dodging)
            .then_some((id, monster, body, kind))
    })
}

/// A monster whose weakness changes with its phases wears the present one over its head.
fn draw_signs(
    art: Res<ArtAssets>,
    content: Res<ActiveContent>,
    between: BetweenTicks,
    monsters: Armoured,
    mut overlay: Overlay,
) {
    for (_, monster, body, kind) in waiting(&monsters, &content) {
        let species = &content.monsters[&monster.species.id];
        if species.phases.iter().all(|phase| phase.weak_to.is_none()) {
            continue;
        }
        let height = head_height(art.named(&species.picture).side) + PLATE;
        let (at, front) = (
            (between.place_of(body) + Vec2::Y * height).round(),
            depth::GLOWING + 3.0 * depth::STEP,
        );
        match kind {
            WeaknessKind::Mine => overlay.tile(Picture::FLAG, at, front),
            WeaknessKind::Dig => overlay.tile(Picture::PICK, at, front),
            WeaknessKind::Chord => {
                overlay.looping("chord-ready", at, front);
                let [_, digit] = Picture::square(Face::Open(2));
                overlay.tile(digit, at, front + depth::STEP)
            }
            _ => continue,
        };
        let plate = Rect::from_center_size(at, Vec2::splat(PLATE));
        overlay.fill(plate, PLATE_COLOUR, depth::GLOWING);
        overlay.outline(plate, GOLD, depth::GLOWING + depth::STEP);
    }
}

/// Frames each number whose shockwave would knock a monster down, and joins it to that monster.
fn draw_chords_in_reach(
    time: Res<Time>,
    (config, content): (Res<ActiveConfig>, Res<ActiveContent>),
    between: BetweenTicks,
    monsters: Armoured,
    rooms: Query<&MinedRoom>,
    mut overlay: Overlay,
) {
    for (.., body, _) in
        waiting(&monsters, &content).filter(|(.., kind)| *kind == WeaknessKind::Chord)
    {
        let Some(room) = rooms.iter().find(|room| room.holds(space::tile_at(body.at))) else {
            continue;
        };
        for tile in room.floor.area().tiles() {
            let (at, number) = (space::centre(tile), glowing_number(room, tile, &config));
            if number.is_some_and(|it| at.distance(body.at) <= Shockwave::reach(it) + body.radius) {
                let frame = space::rect(Area::square(tile, 1)).inflate(overlay.pulse().round());
                overlay.outline(frame, Color::WHITE, depth::NUMBERS - 2.0 * depth::STEP);
                draw_beads([at, between.place_of(body)], GOLD, &time, &mut overlay);
            }
        }
    }
}

/// Frames the squares that tremble. A bar under each shows the time that is left.
fn draw_tremors(monsters: Query<&Monster>, mut overlay: Overlay) {
    for dive in monsters.iter().filter_map(|monster| monster.dive.as_ref()) {
        for &tile in &dive.tremors {
            let square = space::rect(Area::square(tile, 1));
            overlay.looping("tremor", square.center(), depth::GLOWING);
            overlay.outline(square, CYAN, depth::GLOWING + depth::STEP);
            let width = (TILE * dive.timer.fraction_remaining()).ceil();
            let bar = Rect::from_corners(square.min, square.min + Vec2::new(width, 2.0));
            overlay.fill(bar.inflate(1.0), DARK, depth::GLOWING + 3.0 * depth::STEP);
            overlay.fill(bar, Color::WHITE, depth::GLOWING + 4.0 * depth::STEP);
        }
    }
}

/// A number that still tells something gets a dark ground where a hedge has grown on it.
fn back_numbers_on_hedges(hedges: Res<Hedges>, rooms: Query<&MinedRoom>, mut overlay: Overlay) {
    for (&tile, _) in hedges.iter().filter(|(_, hedge)| hedge.is_grown) {
        let is_telling = |room: &MinedRoom| {
            let face = room.floor.square_at(tile).map(|square| room.game.face(square));
            matches!(face, Some(Face::Open(1..)))
                && tile.ring().into_iter().any(|next| room.is_covered(next))
        };
        if rooms.iter().any(is_telling) {
            let ground = Rect::from_center_size(space::centre(tile), Vec2::new(9.0, 11.0));
            overlay.fill(ground, DARK.with_alpha(0.85), depth::NUMBERS - 3.0 * depth::STEP);
        }
    }
}

/// Sap runs to a monster from each of the brood that keeps its armour whole.
fn draw_roots(
    time: Res<Time>,
    content: Res<ActiveContent>,
    between: BetweenTicks,
    monsters: Armoured,
    mut overlay: Overlay,
) {
    for (id, _, body, _) in
        waiting(&monsters, &content).filter(|(.., kind)| *kind == WeaknessKind::Brood)
    {
        for (_, _, brood, ..) in monsters.iter().filter(|(_, it, ..)| it.summoner == Some(id)) {
            let ends = [between.place_of(brood), between.place_of(body)];
            draw_beads(ends, SAP, &time, &mut overlay);
        }
    }
}

/// Draws beads that run from one body's edge to another's.
fn draw_beads([from, to]: [Vec2; 2], colour: Color, time: &Time, overlay: &mut Overlay) {
    let first = TILE / 2.0 + (time.elapsed_secs_wrapped() * BEAD_SPEED) % BEAD_SPACING;
    let distances = (0..).map(|nth| first + nth as f32 * BEAD_SPACING);
    for distance in distances.take_while(|&it| it < from.distance(to) - 0.75 * TILE) {
        let bead =
            Rect::from_center_size(from.move_towards(to, distance).round(), Vec2::splat(2.0));
        overlay.fill(bead.inflate(1.0), DARK, depth::UNLIT);
        overlay.fill(bead, colour, depth::UNLIT + depth::STEP);
    }
}
