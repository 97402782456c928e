//! The bar under a replay. It shows how far the replay has come and where each floor begins, and a
//! click or a drag on it seeks.

use bevy::prelude::*;

use super::{
    DisplayLayer,
    key_reminder::{KeyList, draw_keys},
    slot::Slot,
};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            schedule::{FrameSystems, TICK},
            states::Screen,
        },
        session::{
            bindings::Action,
            past_run::{PastRun, RunOutcome},
            recording::{playback::Playback, seeking::SeekPoint},
        },
        ui::{
            control_names::ControlNames,
            language::Say,
            scaling::InterfaceSize,
            theme::{DIM, GOLD, INK, MARGIN},
            widgets::{
                Widget, area_of, column, display, fill,
                frames::{Rim, plate},
                layers::{Covers, Layer, layer},
                row,
                sliders::{bar, bar_fill},
                text,
                tint::Tint,
                word, wrapping_row,
            },
            words::clock,
        },
        view::camera::Covered,
    },
};

pub(super) fn plugin(app: &mut App) {
    let marks = Widget::new(Node { width: percent(100), ..default() }).slot_for::<FloorMarks>();
    let track = bar(percent(100), [bar_fill(GOLD.with_alpha(0.45)).with(Fill), marks])
        .styled(|node| node.height = px(32))
        .with((Track::default(), Pickable::default()));
    let keys = wrapping_row(14.0, []).slot_for::<ReplayKeys>().centred();
    let panel = plate(Rim::Plain, [column(0.0, []).slot_for::<Status>(), track, keys]).growing();
    let foot = row(0.0, [panel])
        .with((ReplayBar, Covers::Bottom))
        .styled(|node| node.width = percent(100));
    layer(Layer::Corners, Node { align_items: AlignItems::End, ..default() })
        .holding([foot])
        .spawn(app.world_mut(), None);
    app.add_observer(|press: On<Pointer<Press>>, seeking: Seeking| seeking.to(&press, true));
    app.add_observer(|drag: On<Pointer<Drag>>, seeking: Seeking| {
        if drag.button == PointerButton::Primary {
            seeking.to(&drag, false)
        }
    });
    app.add_systems(Update, seek.in_set(FrameSystems::Listen));
    app.add_systems(
        Update,
        (place_bar, mark_floors, show_progress, show_keys).in_set(FrameSystems::Draw),
    );
}

/// A floor's number is left out where its part of the bar is narrower than this.
const ROOM_FOR_A_NUMBER: f32 = 24.0;

#[derive(Component)]
struct ReplayBar;

#[derive(Component, Default)]
pub(crate) struct Track {
    /// Where the pointer last made the replay jump to.
    sought: Option<SeekPoint>,
    /// Whether that jump has yet to be made.
    is_due: bool,
}

#[derive(Component)]
struct Fill;

#[derive(PartialEq)]
struct Status(Phrase);

#[derive(PartialEq)]
struct ReplayKeys(KeyList);

/// For each floor, the share of the replay before it, and its number if there is room for that.
#[derive(PartialEq)]
struct FloorMarks(Vec<(f32, Option<usize>)>);

fn share_of(playback: &Playback, tick: u32) -> f32 {
    tick as f32 / playback.replay.ticks.max(1) as f32
}

fn place_bar(
    playback: Option<Res<Playback>>,
    screen: Res<State<Screen>>,
    (covered, scale, size): (Res<Covered>, Res<UiScale>, Res<InterfaceSize>),
    bar: Single<(&mut Node, &ComputedNode), With<ReplayBar>>,
    mut displays: Query<&mut Node, (With<DisplayLayer>, Without<ReplayBar>)>,
) {
    let (mut node, computed) = bar.into_inner();
    let above_bar = px(computed.size.y * computed.inverse_scale_factor);
    displays
        .iter_mut()
        .filter(|it| it.bottom != above_bar)
        .for_each(|mut it| it.bottom = above_bar);
    // Only in a wide window is there room for it beside a page.
    let is_beside_page =
        matches!(**screen, Screen::Death | Screen::Victory) && size.is_wide() && !size.is_tall();
    display(&mut node, playback.is_some() && (*screen == Screen::Playing || is_beside_page));
    let padding =
        UiRect::new(px(MARGIN.max(covered.left / scale.0)), px(MARGIN), px(0), px(MARGIN));
    if node.padding != padding {
        node.padding = padding;
    }
}

fn mark_floors(
    playback: If<Res<Playback>>,
    track: Single<&ComputedNode, With<Track>>,
    mut slot: Slot<FloorMarks>,
) {
    let (points, width) = (&playback.seek_points, track.size.x * track.inverse_scale_factor);
    let starts = points.floor_starts().filter(|_| !points.has_only_start());
    let starts: Vec<_> =
        starts.map(|start| (start.floor, share_of(&playback, start.position.tick))).collect();
    let marks = starts.iter().enumerate().map(|(index, &(floor, start))| {
        let end = starts.get(index + 1).map_or(1.0, |&(_, next)| next);
        (start, ((end - start) * width >= ROOM_FOR_A_NUMBER).then_some(floor + 1))
    });
    slot.show(Some(FloorMarks(marks.collect())), |FloorMarks(marks), _| {
        let mark = |&(start, number): &(f32, Option<usize>)| {
            let line =
                Widget::new(Node { width: px(2), height: px(24), ..default() }).with(Tint(DIM));
            row(4.0, [line]).holding(number.map(|it| word(it.to_string(), INK))).styled(|node| {
                (node.position_type, node.left) = (PositionType::Absolute, percent(100.0 * start));
            })
        };
        marks.iter().map(mark).collect()
    });
}

fn show_progress(
    playback: If<Res<Playback>>,
    progress: Single<&mut Node, With<Fill>>,
    mut slot: Slot<Status>,
) {
    fill(&mut progress.into_inner(), share_of(&playback, playback.position.tick));
    slot.show(Some(Status(status_of(&playback))), |Status(status), language| {
        vec![text(language.say(status), INK)]
    });
}

fn show_keys(
    _playback: If<Res<Playback>>,
    screen: Res<State<Screen>>,
    controls: ControlNames,
    mut slot: Slot<ReplayKeys>,
) {
    let pair = |first, second| {
        phrase!("key-pair", first = controls.first_of(first), second = controls.first_of(second))
    };
    let keys = (*screen == Screen::Playing).then(|| {
        ReplayKeys(vec![
            [controls.first_of(Action::Strike), phrase!("keys-replay-pause")],
            [pair(Action::Left, Action::Right), phrase!("keys-replay-speed")],
            [pair(Action::Dash, Action::Dig), phrase!("keys-replay-skip")],
            [pair(Action::Up, Action::Down), phrase!("keys-replay-floor")],
            [controls.pausing(), phrase!("keys-menu")],
        ])
    });
    slot.show(keys, |ReplayKeys(keys), language| draw_keys(keys, language));
}

pub(crate) fn status_of(playback: &Playback) -> Phrase {
    let [now, whole] = [playback.position.tick, playback.replay.ticks]
        .map(|ticks| clock((ticks * TICK).as_secs_f64()));
    let status = match playback.outcome {
        Some(Ok(())) => phrase!("replay-ended", now, whole),
        Some(Err(_)) => {
            let result = result_of(&playback.replay.summary);
            return phrase!("replay-parted", now, whole, result);
        }
        None if playback.is_paused => phrase!("replay-paused", now, whole),
        None => phrase!("replay-playing", now, whole, speed = playback.speed),
    };
    match playback.replay.age_of_rules() {
        Some(age) => phrase!("replay-other-rules", age, status),
        None => status,
    }
}

/// A sentence on how the recorded run ended.
fn result_of(past: &PastRun) -> Phrase {
    let PastRun { floor, floors, score, .. } = *past;
    match &past.outcome {
        RunOutcome::Won => phrase!("replay-won", score),
        RunOutcome::Slain(killer) => {
            phrase!("replay-slain", floor, floors, killer = killer.name(), score)
        }
        RunOutcome::Abandoned => phrase!("replay-abandoned", floor, floors, score),
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Seeking<'w, 's> {
    scale: Res<'w, UiScale>,
    tracks: Query<'w, 's, (&'static mut Track, &'static ComputedNode, &'static UiGlobalTransform)>,
    playback: Option<Res<'w, Playback>>,
}

impl Seeking<'_, '_> {
    /// Asks for a jump to where the pointer is. A drag does so only when it reaches another point.
    fn to<E: std::fmt::Debug + Clone + Reflect>(mut self, pointer: &Pointer<E>, is_click: bool) {
        let (Ok((mut track, node, place)), Some(playback)) =
            (self.tracks.get_mut(pointer.entity), &self.playback)
        else {
            return;
        };
        let area = area_of(node, place);
        let along = pointer.pointer_location.position.x / self.scale.0 - area.min.x;
        let point = playback
            .seek_points
            .nearest((along / area.width() * playback.replay.ticks as f32) as u32);
        // Where there is only the start, a click elsewhere must not throw away what has been watched.
        let is_astray = playback.seek_points.has_only_start() && along > area.height();
        if !is_astray && (track.sought.replace(point) != Some(point) || is_click) {
            track.is_due = true;
        }
    }
}

/// Picking runs just before the ticks, which would step over the keyframe before it is loaded. So the
/// jump waits until they are done.
fn seek(mut track: Single<&mut Track>, mut playback: If<ResMut<Playback>>) {
    if let (true, Some(point)) = (std::mem::take(&mut track.is_due), track.sought) {
        playback.seek(point);
    }
}
