//! Notices, and the errors in the player's files.

use bevy::prelude::*;

use super::{SIDE_WIDTH, fading::FadesOverPlay, slot::Slot};
use crate::{
    config::ConfigError,
    game::{
        core::{
            notices::{Notice, Notices},
            schedule::FrameSystems,
        },
        session::{
            Mode, Session, live_config::LiveConfig, live_content::LiveContent,
            live_level::LiveLevel,
        },
        ui::{
            language::Say,
            theme::INK,
            widgets::{
                Widget, column,
                frames::{Rim, plate},
                text,
            },
            words::abridged,
        },
    },
    levels::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileProblem>();
    let systems = (hold_notices_that_are_cut_off, find_file_problem, show_messages);
    app.add_systems(Update, systems.chain().in_set(FrameSystems::Draw));
}

/// The most letters that are shown of a notice.
const LONGEST_NOTICE: usize = 150;
/// The most letters that are shown of each line of a config error. The log has the whole error.
const LONGEST_LINE: usize = 110;

/// The errors in the config and the content files, in English.
#[derive(Resource, Default, PartialEq)]
pub(super) struct FileProblem(pub(super) Option<String>);

#[derive(PartialEq)]
struct Messages {
    problem: Option<String>,
    notices: Vec<Notice>,
}

/// The plate of the notice with this index among those that are shown.
#[derive(Component)]
struct NoticePlate(usize);

pub(super) fn display() -> Widget {
    column(6.0, [])
        .slot_for::<Messages>()
        .with(FadesOverPlay)
        .styled(|node| node.width = px(SIDE_WIDTH))
}

fn hold_notices_that_are_cut_off(
    plates: Query<(&NoticePlate, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>,
    mut notices: ResMut<Notices>,
) {
    for (&NoticePlate(index), node, place, visible) in &plates {
        notices
            .set_cut_off(index, place.translation.y + node.size.y / 2.0 > visible.clip.max.y + 1.0);
    }
}

fn find_file_problem(
    session: Res<Session>,
    live_config: Res<LiveConfig>,
    live_content: Res<LiveContent>,
    live_level: Option<Res<LiveLevel>>,
    mut problem: ResMut<FileProblem>,
) {
    let scene = if session.mode == Mode::FreePlay { session.scene } else { Scene::Dungeon };
    let problems = live_config
        .problem(scene)
        .into_iter()
        .chain(live_content.config_problem.clone())
        .chain(live_level.and_then(|it| it.problem.clone()))
        .chain(live_content.loaded.check().err());
    problem.set_if_neq(FileProblem(ConfigError::combine(problems).err().map(|it| it.summary())));
}

fn show_messages(problem: Res<FileProblem>, notices: Res<Notices>, mut slot: Slot<Messages>) {
    let messages =
        Messages { problem: problem.0.clone(), notices: notices.shown().cloned().collect() };
    slot.show(Some(messages), |Messages { problem, notices }, language| {
        let problem = problem.iter().map(|problem| {
            let lines: Vec<_> =
                problem.lines().map(|line| abridged(line.trim(), LONGEST_LINE)).collect();
            plate(Rim::Alarm, [text(lines.join("\n"), INK)])
        });
        let notices = notices.iter().enumerate().map(|(index, notice)| {
            let words = abridged(&language.say(&notice.phrase()), LONGEST_NOTICE);
            let rim = if let Notice::Error(_) = notice { Rim::Alarm } else { Rim::Plain };
            plate(rim, [text(words, INK)]).with(NoticePlate(index))
        });
        problem.chain(notices).collect()
    });
}
