//! A long fight's course: its phases, and the prizes that its end brings.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Monster;
use crate::{
    content::{Category, phrase::Phrase},
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveContent,
            space,
        },
        sim::{combat::health::Health, physics::Body, spawns::spawn_item, terrain::exit::Exit},
    },
    levels::stock::item::Placed,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prizes>();
}

/// What an arena's map holds for the hero. It appears when the boss has fallen.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Prizes(pub(crate) Vec<Placed>);

pub(crate) fn enter_phases(
    content: Res<ActiveContent>,
    mut monsters: Query<(&mut Monster, &Body, &Health), Changed<Health>>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for (mut monster, body, health) in &mut monsters {
        let species = &content.monsters[&monster.species.id];
        let phase = species.phase_at(health.share_left());
        if phase > monster.phase {
            monster.phase = phase;
            cues.write(Cue(CueKind::Roar, body.at));
            if let Some(says) = &species.phases[phase - 1].says {
                let (id, key) = (&monster.species.id, format!("says-{phase}"));
                notices.tell(Notice::BossSays(Phrase::of_content(
                    Category::Monsters,
                    id,
                    &key,
                    says,
                )));
            }
        }
    }
}

pub(crate) fn award_prizes(
    mut commands: Commands,
    content: Res<ActiveContent>,
    exit: Res<Exit>,
    mut prizes: ResMut<Prizes>,
) {
    if *exit == Exit::Open {
        for (pos, item) in prizes.0.drain(..) {
            spawn_item(&mut commands, &content, pos, item);
            commands.write_message(Cue(CueKind::Key, space::centre(pos)));
        }
    }
}
