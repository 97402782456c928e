//! The hero leaves footprints in a maze.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{
            cues::{Cue, CueKind},
            schedule::FrameSystems,
            space,
        },
        plugin::CurrentLevel,
        view::terrain::canvas::Canvas,
    },
    levels::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, leave_trail.in_set(FrameSystems::Draw));
}

/// The tint of the footprints, as sRGB and alpha.
const TRAIL: [u8; 4] = [255, 240, 210, 60];

fn leave_trail(level: Res<CurrentLevel>, mut cues: MessageReader<Cue>, mut canvas: ResMut<Canvas>) {
    let steps = cues.read().filter(|cue| cue.0 == CueKind::Step).map(|cue| space::tile_at(cue.1));
    for pos in steps
        .filter(|&pos| level.scene() == Scene::Maze && level.is_floor(pos) && !level.is_changed())
    {
        canvas.paint(pos, |paint| (paint.mark, paint.mark_tint) = (Picture::FOOTPRINTS, TRAIL));
    }
}
