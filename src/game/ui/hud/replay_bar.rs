//! The bar under a replay. It shows how far the replay has come and where each floor begins, and a
//! click or a drag on it seeks.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            schedule::{FrameSystems, TICK},
            states::Screen,
        },
        input::actions::Actions,
        session::{
            bindings::Action,
            past_run::{PastRun, RunOutcome},
            recording::{playback::Playback, seeking::SeekPoint},
        },
        ui::{
            language::{Language, Say},
            theme::{self, BODY, DIM, EDGE, GOLD, INK, SELECTED},
            words::clock,
        },
        view::camera::Covered,
    },
};

pub(super) fn plugin(app: &mut App) {
    let foot = Node {
        display: Display::None,
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::End,
        ..default()
    };
    let panel = Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(4),
        padding: UiRect::new(px(12), px(12), px(4), px(10)),
        ..default()
    };
    let over = Node { position_type: PositionType::Absolute, height: percent(100), ..default() };
    let track = (
        Track,
        Node { height: px(24), ..default() },
        BackgroundColor(SELECTED),
        children![
            (Fill, over.clone(), BackgroundColor(GOLD.with_alpha(0.1)), BorderColor::all(GOLD)),
            (FloorMarks, Node { width: percent(100), ..over }),
        ],
    );
    let parts = children![(Status, theme::label("", BODY, INK)), track];
    app.world_mut().spawn((
        theme::layer(0, foot),
        ReplayBar,
        children![(theme::panel(EDGE, panel), parts)],
    ));
    app.add_systems(Update, seek_by_pointer.in_set(FrameSystems::Listen));
    app.add_systems(Update, (place_bar, mark_floors, show_progress).in_set(FrameSystems::Draw));
}

/// A floor's number is left out where its part of the bar is narrower than this, in interface pixels.
const ROOM_FOR_A_NUMBER: f32 = 24.0;

#[derive(Component)]
struct ReplayBar;

#[derive(Component)]
struct Status;

#[derive(Component)]
struct Track;

#[derive(Component)]
struct Fill;

#[derive(Component)]
struct FloorMarks;

fn is_shown(screen: Screen) -> bool {
    matches!(screen, Screen::Playing | Screen::Death | Screen::Victory)
}

fn share_of(playback: &Playback, tick: u32) -> f32 {
    tick as f32 / playback.replay.ticks.max(1) as f32
}

fn place_bar(
    playback: Option<Res<Playback>>,
    screen: Res<State<Screen>>,
    covered: Res<Covered>,
    scale: Res<UiScale>,
    bar: Single<&mut Node, With<ReplayBar>>,
) {
    let mut node = bar.into_inner();
    theme::display(&mut node, playback.is_some() && is_shown(**screen));
    let [left, right] = [covered.left, covered.right].map(|it| px(it / scale.0 + 8.0));
    let padding = UiRect { left, right, bottom: px(8), ..default() };
    if node.padding != padding {
        node.padding = padding;
    }
}

/// Draws the marks anew when the bar's width or its floors have changed.
fn mark_floors(
    mut commands: Commands,
    playback: If<Res<Playback>>,
    marks: Single<(Entity, &ComputedNode), With<FloorMarks>>,
    mut drawn: Local<(f32, Vec<(usize, f32)>)>,
) {
    let (marks, computed) = *marks;
    let width = computed.size.x * computed.inverse_scale_factor;
    let starts =
        playback.seek_points.floor_starts().filter(|_| !playback.seek_points.has_only_start());
    let floors: Vec<_> =
        starts.map(|start| (start.floor, share_of(&playback, start.position.tick))).collect();
    if (width, &floors) == (drawn.0, &drawn.1) {
        return;
    }
    commands.entity(marks).despawn_children();
    for (index, &(floor, start)) in floors.iter().enumerate() {
        let end = floors.get(index + 1).map_or(1.0, |&(_, start)| start);
        let has_room = (end - start) * width >= ROOM_FOR_A_NUMBER;
        let number = if has_room { (floor + 1).to_string() } else { String::new() };
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(100.0 * start),
            height: percent(100),
            align_items: AlignItems::Center,
            border: UiRect::left(px(2)),
            padding: UiRect::left(px(4)),
            ..default()
        };
        let label = children![theme::label(number, BODY, INK)];
        commands.spawn((ChildOf(marks), node, BorderColor::all(DIM), label));
    }
    *drawn = (width, floors);
}

fn show_progress(
    playback: If<Res<Playback>>,
    language: Res<Language>,
    status: Single<(&mut Text, &mut Node), With<Status>>,
    mut fill: Single<&mut Node, (With<Fill>, Without<Status>)>,
) {
    let (mut text, mut node) = status.into_inner();
    theme::set_text(&mut text, &mut node, language.say(&status_of(&playback)));
    let width = percent(100.0 * share_of(&playback, playback.position.tick));
    if fill.width != width {
        (fill.width, fill.border) = (width, UiRect::right(px(4)));
    }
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

fn seek_by_pointer(
    actions: Actions,
    screen: Res<State<Screen>>,
    window: Single<&Window, With<PrimaryWindow>>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    mut playback: If<ResMut<Playback>>,
    mut dragged_to: Local<Option<SeekPoint>>,
) {
    let (node, place) = *track;
    let [centre, size] = [place.translation, node.size].map(|it| it / window.scale_factor());
    let area = Rect::from_center_size(centre, size);
    let clicks = actions.presses().filter(|press| press.actions.contains(&Action::Click));
    let clicked = clicks.filter_map(|press| press.cursor).filter(|&at| area.contains(at)).last();
    dragged_to.take_if(|_| !actions.pressed(&Action::Click));
    let pointer = clicked.or(actions.cursor.filter(|_| dragged_to.is_some()));
    let Some(pointer) = pointer.filter(|_| is_shown(**screen) && !area.is_empty()) else { return };
    let tick = (pointer.x - area.min.x) / area.width() * playback.replay.ticks as f32;
    let point = playback.seek_points.nearest(tick as u32);
    // Where there is only the start, a click elsewhere must not throw away what has been watched.
    let is_astray = playback.seek_points.has_only_start() && pointer.x > area.min.x + area.height();
    if !is_astray && (dragged_to.replace(point) != Some(point) || clicked.is_some()) {
        playback.seek(point);
    }
}
