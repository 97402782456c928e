//! Shows a maze's hunt: the footprints that the hunter has yet to follow, the snares, and where the
//! hunter is while it cannot be seen.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{
            rules::ActiveContent,
            schedule::FrameSystems,
            space::{self, TILE},
        },
        input::hero::PlayArea,
        scenes::carving::Carving,
        sim::{hero::Hero, mazes::hunter::MazeHunt, monsters::Monster, physics::Body},
        view::{
            camera::View,
            depth,
            frame::{BetweenTicks, InView},
            overlay::{DARK, Overlay, RED},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_hunted =
        |hunt: Res<MazeHunt>, carving: Option<Res<Carving>>| hunt.is_on && carving.is_none();
    let drawing = (draw_trail_and_snares, point_to_hunter);
    app.add_systems(Update, drawing.run_if(is_hunted).in_set(FrameSystems::Draw));
}

/// The tints of the footprints while the hunter follows them, and while it has lost them.
const WARM_TRAIL: Color = Color::srgb(1.0, 0.45, 0.3);
const COLD_TRAIL: Color = Color::srgba(0.55, 0.7, 1.0, 0.6);
/// World units from the edge of the view to the middle of the hunter's marker.
const MARKER_MARGIN: f32 = 1.25 * TILE;

fn draw_trail_and_snares(hunt: Res<MazeHunt>, view: Res<View>, mut overlay: Overlay) {
    if !view.shows_details() {
        return;
    }
    let in_view = view.tiles().grown(1);
    let tint = if hunt.has_lost_the_trail() { COLD_TRAIL } else { WARM_TRAIL };
    for &tile in hunt.footprints.tiles().iter().filter(|&&tile| in_view.contains(tile)) {
        overlay
            .tile(Picture::FOOTPRINTS, space::centre(tile), depth::FLOOR - depth::STEP)
            .tinted(tint);
    }
    for snare in hunt.snares.iter().filter(|snare| in_view.contains(snare.tile)) {
        overlay.frame("snare", snare.is_sprung.into(), space::centre(snare.tile), depth::FLOOR);
    }
}

fn point_to_hunter(
    hunt: Res<MazeHunt>,
    content: Res<ActiveContent>,
    area: Res<PlayArea>,
    between: BetweenTicks,
    seen: InView,
    hero: Single<&Body, With<Hero>>,
    monsters: Query<(&Monster, &Body)>,
    mut overlay: Overlay,
) {
    let Some(view) = area.in_world() else { return };
    for (monster, body) in &monsters {
        let (species, at) = (&content.monsters[&monster.species.id], between.place_of(body));
        if !species.follows_footprints() || view.inflate(TILE).contains(at) && seen.shows(body.at) {
            continue;
        }
        let alarm = if hunt.has_lost_the_trail() {
            COLD_TRAIL
        } else {
            RED.with_alpha(0.6 + 0.4 * overlay.pulse())
        };
        let inner = view.inflate(-MARKER_MARGIN);
        let marker = at.clamp(inner.min, inner.max).round();
        let plate = Rect::from_center_size(marker, Vec2::splat(TILE + 2.0));
        overlay.fill(plate, DARK.with_alpha(0.85), depth::GAUGES);
        overlay.outline(plate, alarm, depth::GAUGES + depth::STEP);
        overlay.frame(&species.picture, 0.0, marker, depth::GAUGES + 3.0 * depth::STEP).sized(TILE);
        if !view.contains(at) {
            let way = (at - hero.at).normalize_or(Vec2::X);
            let tip = marker + way / way.abs().max_element() * (TILE - 2.0);
            overlay.frame("reticle", 0.0, tip, depth::GAUGES).turned(way.to_angle()).tinted(alarm);
        }
    }
}
