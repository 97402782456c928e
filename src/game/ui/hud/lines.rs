//! The sidebar's text: the goal, errors in files, prompts, notices and, for a while, the keys.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{reminder::Reminder, situation::Situation};
use crate::game::{
    core::{notices::Notices, schedule::FrameSystems, states::Screen},
    ui::{
        language::{Language, Say},
        theme::{self, ALARM, BODY, DIM, EDGE, GOLD, INK},
        words::abridged,
    },
    view::camera::Covered,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (hold_notices_that_are_cut_off, write_lines).chain().in_set(FrameSystems::Draw),
    );
}

/// The most letters that are shown of a notice.
const LONGEST_NOTICE: usize = 150;
/// The most letters that are shown of each line of a config error. The log has the whole error.
const LONGEST_LINE: usize = 110;
/// In a window lower than this many interface pixels, the list of keys gives way to any message.
const ROOMY_HEIGHT: f32 = 700.0;

#[derive(Component, Clone, Copy)]
enum Line {
    Status,
    Problem,
    Prompt,
    /// The notice with this index among those that are shown.
    Notice(usize),
    Keys,
}

fn text(line: Line, colour: Color) -> impl Bundle {
    // A path or a seed can be one long word.
    let wrapped = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
    (line, theme::label("", BODY, colour), wrapped)
}

fn boxed(line: Line, colour: Color, edge: Color) -> impl Bundle {
    let node = Node { padding: UiRect::axes(px(8), px(4)), flex_shrink: 0.0, ..default() };
    (text(line, colour), theme::panel(edge, node))
}

fn column() -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(6), flex_shrink: 0.0, ..default() }
}

pub(super) fn status() -> impl Bundle {
    (text(Line::Status, INK), Node { flex_shrink: 0.0, ..default() })
}

pub(super) fn messages() -> impl Bundle {
    let notice = |index| boxed(Line::Notice(index), INK, EDGE);
    let boxes = children![
        boxed(Line::Problem, INK, ALARM),
        boxed(Line::Prompt, GOLD, EDGE),
        notice(0),
        notice(1),
        notice(2),
        text(Line::Keys, DIM)
    ];
    (column(), boxes)
}

fn hold_notices_that_are_cut_off(
    lines: Query<(&Line, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>,
    mut notices: ResMut<Notices>,
) {
    for (line, node, place, visible) in &lines {
        if let Line::Notice(index) = *line {
            notices
                .set_cut_off(index, place.translation.y + node.size.y / 2.0 > visible.clip.max.y);
        }
    }
}

fn write_lines(
    situation: Situation,
    screen: Res<State<Screen>>,
    notices: Res<Notices>,
    language: Res<Language>,
    reminder: Res<Reminder>,
    covered: Res<Covered>,
    scale: Res<UiScale>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut lines: Query<(&Line, &mut Text, &mut Node)>,
) {
    let (is_beside_play, problem) = (covered.right > 0.0, situation.problem());
    let is_playing = is_beside_play && *screen == Screen::Playing;
    let prompt = situation.prompt().filter(|_| is_playing).unwrap_or_default();
    let messages = notices.shown().count() + usize::from(!prompt.is_empty());
    let is_crowded =
        !problem.is_empty() || messages > usize::from(window.height() / scale.0 >= ROOMY_HEIGHT);
    let are_keys_due = reminder.is_due() || situation.is_fighting_on_a_board();
    for (line, mut text, mut node) in &mut lines {
        let words = match *line {
            Line::Problem => problem
                .lines()
                .map(|line| abridged(line.trim(), LONGEST_LINE))
                .collect::<Vec<_>>()
                .join("\n"),
            Line::Notice(index) => notices
                .shown()
                .nth(index)
                .map(|notice| abridged(&language.say(&notice.phrase()), LONGEST_NOTICE))
                .unwrap_or_default(),
            Line::Prompt => prompt.clone(),
            Line::Status if is_beside_play => situation.status(),
            Line::Keys if is_playing && (situation.is_replay() || !is_crowded && are_keys_due) => {
                situation.keys()
            }

            _ => String::new(),
        };
        theme::set_text(&mut text, &mut node, words);
    }
}
