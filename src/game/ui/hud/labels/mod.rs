//! One label in the level itself, at the thing that it describes: a ware, the stairs, a lesson's
//! subject, or the square under a board's cursor.

mod placing;
mod topics;

use bevy::prelude::*;

use super::{
    Hud,
    fading::{FadesOverPlay, figure_of, in_interface},
    marked_square::mark_a_square,
    slot::Slot,
};
use crate::{
    content::phrase::Phrase,
    game::{
        core::schedule::{FrameSystems, Hold, Holds},
        input::hero::PlayArea,
        session::recording::playback::Playback,
        sim::{hero::Hero, physics::Body},
        ui::{
            language::{Language, Say},
            theme::{GOLD, INK, MARGIN, PIXEL},
            widgets::{
                Widget, area_of, column,
                frames::{Rim, key_prompt, plate},
                layers::Layer,
                picture::picture,
                text,
            },
            words::capitalised,
        },
        view::boards::proof_marks::PointedTile,
    },
    levels::grid::Pos,
};
use placing::{Side, Surroundings};
use topics::Topics;

pub(super) fn plugin(app: &mut App) {
    column(0.0, [])
        .slot_for::<Words>()
        .with((WorldLabel::default(), FadesOverPlay, GlobalZIndex(Layer::Labels as i32)))
        .styled(|node| node.position_type = PositionType::Absolute)
        .spawn(app.world_mut(), None);
    let systems = (write_label, place_label).chain();
    app.add_systems(Update, systems.after(mark_a_square).in_set(FrameSystems::Draw));
}

const TAIL: f32 = 16.0;

/// What a label says, from the top down.
#[derive(PartialEq)]
struct Words {
    rim: Rim,
    name: Option<Phrase>,
    lines: Vec<(Phrase, Color)>,
    /// A key, and what it would do.
    key: Option<[Phrase; 2]>,
}

/// What a label is about, in world units.
#[derive(Clone, Copy, Default)]
struct Subject {
    /// The label lies beside this, and hides as little of it as it can.
    area: Rect,
    /// Whether the label has a tail that points at the area. A whole board gets none.
    is_one_thing: bool,
    /// A tile over which an arrow bobs.
    pointed: Option<Pos>,
}

#[derive(Component, Default)]
pub(crate) struct WorldLabel {
    subject: Subject,
    side: Option<Side>,
    /// A new text has no size until it has been laid out, and so no place.
    is_new: bool,
}

#[derive(Component)]
struct Tail;

fn write_label(
    topics: Topics,
    (hud, holds, playback): (Res<Hud>, Res<Holds>, Option<Res<Playback>>),
    mut label: Single<&mut WorldLabel>,
    mut pointed: ResMut<PointedTile>,
    mut slot: Slot<Words>,
) {
    let is_played = matches!(*hud, Hud::Adventure | Hud::Puzzle)
        && !holds.contains(Hold::MAP)
        && playback.is_none();
    let (words, subject) = is_played.then(|| topics.most_pressing()).flatten().unzip();
    label.subject = subject.unwrap_or_default();
    pointed.0 = label.subject.pointed;
    label.is_new = slot.show(words, draw);
}

fn draw(words: &Words, language: &Language) -> Vec<Widget> {
    let name = words.name.iter().map(|name| text(language.say(name), GOLD).centred());
    let lines = words
        .lines
        .iter()
        .map(|(line, colour)| text(capitalised(&language.say(line)), *colour).centred());
    let key = words
        .key
        .iter()
        .map(|[key, action]| key_prompt(language.say(key), language.say(action), INK).centred());
    let tail = picture("ui-tail", words.rim as usize, TAIL)
        .with(Tail)
        .styled(|node| node.position_type = PositionType::Absolute);
    vec![plate(words.rim, name.chain(lines).chain(key)), tail]
}

fn place_label(
    (area, scale): (Res<PlayArea>, Res<UiScale>),
    hero: Single<&Body, With<Hero>>,
    label: Single<(&mut WorldLabel, &mut Node, &mut UiTransform, &mut Visibility, &ComputedNode)>,
    tail: Single<(&mut UiTransform, &mut Visibility), (With<Tail>, Without<WorldLabel>)>,
    corners: Query<(&ComputedNode, &UiGlobalTransform), (With<FadesOverPlay>, Without<WorldLabel>)>,
) {
    let (mut label, mut node, mut transform, mut visibility, computed) = label.into_inner();
    let surroundings = Surroundings {
        window: Rect::from_corners(area.uncovered.min / scale.0, area.uncovered.max / scale.0)
            .inflate(-MARGIN),
        subject: in_interface(label.subject.area, &area, &scale),
        hero: in_interface(figure_of(&hero), &area, &scale),
        displays: corners.iter().map(|(node, place)| area_of(node, place)).collect(),
    };
    let most_width = surroundings.widest_label();
    // Bevy measures the height as if no text wrapped, unless the width is given.
    let size = computed.size * computed.inverse_scale_factor;
    let is_full = !label.is_new && node.max_width == px(most_width) && size.x >= most_width - 1.0;
    let widths = (px(most_width), if is_full { px(most_width) } else { auto() });
    let is_placed = !label.is_new && (node.max_width, node.width) == widths;
    visibility.set_if_neq(match is_placed && !area.uncovered.is_empty() {
        true => Visibility::Inherited,
        false => Visibility::Hidden,
    });
    if !is_placed {
        (node.max_width, node.width) = widths;
    }
    let (side, place) = surroundings.best_place(size, label.side);
    label.side = Some(side);
    // A transform moves the label with the camera without the interface being laid out again.
    // Between two pixels of the font its letters would lose strokes.
    let corner = (place.min / PIXEL).round() * PIXEL;
    transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));

    let (mut tail, mut tail_visibility) = tail.into_inner();
    let left = ((surroundings.subject.center().x - corner.x - TAIL / 2.0) / PIXEL).round() * PIXEL;
    let has_tail = label.subject.is_one_thing
        && matches!(side, Side::Above | Side::Below)
        && (TAIL / 2.0..place.width() - 1.5 * TAIL).contains(&left);
    tail_visibility.set_if_neq(if has_tail { Visibility::Inherited } else { Visibility::Hidden });
    let (top, upward) =
        if side == Side::Above { (place.height() - 2.0, 1.0) } else { (2.0 - TAIL, -1.0) };
    tail.set_if_neq(UiTransform {
        scale: Vec2::new(1.0, upward),
        ..UiTransform::from_translation(Val2::px(left, top))
    });
}
