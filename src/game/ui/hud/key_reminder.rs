//! The keys that matter here. They are listed when a level begins and when the player stands idle.

use bevy::prelude::*;

use super::{Hud, SIDE_WIDTH, messages::FileProblem, slot::Slot};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            notices::Notices,
            rules::ActiveConfig,
            schedule::{FrameSystems, Hold, Holds},
        },
        plugin::{BUILD_LEVEL, BuildSystems},
        session::{Mode, Session, bindings::Action, recording::playback::Playback},
        sim::{
            boards::mined_rooms::MinedRoom,
            hero::{HeroTile, intent::Intent},
            terrain::exit::Exit,
        },
        ui::{
            control_names::ControlNames,
            language::{Language, Say},
            scaling::InterfaceSize,
            theme::INK,
            widgets::{
                Widget,
                frames::{Rim, key_prompt, plate},
                wrapping_row,
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>();
    app.add_systems(
        BUILD_LEVEL,
        (|mut activity: ResMut<Activity>| *activity = default()).in_set(BuildSystems::Show),
    );
    app.add_systems(
        Update,
        (track_activity, show_in_corner, show_in_strip).in_set(FrameSystems::Draw),
    );
}

/// Seconds of play after which the list is hidden.
const BUSY_SECONDS: f32 = 6.0;
/// Seconds of doing nothing after which the list is shown again.
const IDLE_SECONDS: f32 = 4.0;

/// Seconds for which the player has been busy in this level, and idle since.
#[derive(Resource, Default)]
struct Activity {
    busy: f32,
    idle: f32,
}

/// Each key's name, and what the key does.
pub(super) type KeyList = Vec<[Phrase; 2]>;

#[derive(PartialEq)]
struct CornerKeys(KeyList);

/// The keys in one line at the foot of the window, under a pure minefield or the map.
#[derive(PartialEq)]
struct StripKeys(KeyList);

pub(super) fn in_corner() -> Widget {
    plate(Rim::Plain, [])
        .slot_for::<CornerKeys>()
        .styled(|node| (node.max_width, node.align_items) = (px(SIDE_WIDTH), AlignItems::Start))
}

pub(super) fn in_strip() -> Widget {
    wrapping_row(16.0, []).slot_for::<StripKeys>().centred()
}

pub(super) fn draw_keys(keys: &KeyList, language: &Language) -> Vec<Widget> {
    keys.iter()
        .map(|[key, action]| key_prompt(language.say(key), language.say(action), INK))
        .collect()
}

fn track_activity(time: Res<Time>, intent: Single<&Intent>, mut activity: ResMut<Activity>) {
    if intent.heading != default() || intent.holds_attack || !intent.commands.is_empty() {
        *activity = Activity { busy: activity.busy + time.delta_secs(), idle: 0.0 };
    } else {
        activity.idle += time.delta_secs();
    }
}

/// Free play's shortcuts. A gamepad has them on the pause page.
fn free_play_keys(session: &Session, controls: &ControlNames) -> KeyList {
    if session.mode != Mode::FreePlay || controls.on_pad() {
        return Vec::new();
    }
    vec![
        [controls.first_of(Action::NewSeed), phrase!("keys-new-seed")],
        [controls.first_of(Action::NextScene), phrase!("keys-scene")],
        [phrase!("key-workshop"), phrase!("keys-workshop")],
    ]
}

fn show_in_corner(
    (hud, size, activity): (Res<Hud>, Res<InterfaceSize>, Res<Activity>),
    (session, playback, exit): (Res<Session>, Option<Res<Playback>>, Res<Exit>),
    (notices, problem): (Res<Notices>, Res<FileProblem>),
    (config, holds): (Res<ActiveConfig>, Res<Holds>),
    controls: ControlNames,
    hero: Query<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut slot: Slot<CornerKeys>,
) {
    let room = hero.single().ok().and_then(|hero| rooms.iter().find(|room| room.holds(hero.tile)));
    // The list gives way to the messages above it and, in a narrow window, to a boss's bar.
    let is_crowded = problem.0.is_some()
        || notices.shown().count() > usize::from(!size.is_low())
        || matches!(*exit, Exit::Guarded(_)) && !size.is_wide();
    let key = |action, words| [controls.first_of(action), words];
    let flag_and_dig =
        || [key(Action::Interact, phrase!("keys-flag")), key(Action::Dig, phrase!("keys-dig"))];
    let keys = match room {
        _ if *hud != Hud::Adventure || is_crowded || playback.is_some() => None,
        _ if holds.contains(Hold::MAP) => None,
        Some(room) if room.is_in_fight => {
            let held = phrase!("key-held", key = controls.first_of(Action::Interact));
            let focus = (config.boards.focus_seconds > 0.0).then(|| [held, phrase!("keys-focus")]);
            Some(flag_and_dig().into_iter().chain(focus).collect())
        }
        _ if activity.busy < BUSY_SECONDS || activity.idle > IDLE_SECONDS => {
            let mut keys = vec![[controls.walking(), phrase!("keys-move")]];
            keys.extend(
                room.filter(|room| room.plan.is_none()).into_iter().flat_map(|_| flag_and_dig()),
            );
            keys.extend([
                key(Action::Hint, phrase!("keys-hint")),
                key(Action::Map, phrase!("keys-map")),
            ]);
            keys.extend(free_play_keys(&session, &controls).into_iter().filter(|_| !size.is_low()));
            keys.push([controls.pausing(), phrase!("keys-menu")]);
            Some(keys)
        }
        _ => None,
    };
    slot.show(keys.map(CornerKeys), |CornerKeys(keys), language| draw_keys(keys, language));
}

fn show_in_strip(
    (hud, size, holds): (Res<Hud>, Res<InterfaceSize>, Res<Holds>),
    (session, playback): (Res<Session>, Option<Res<Playback>>),
    controls: ControlNames,
    mut slot: Slot<StripKeys>,
) {
    let key = |action, words| [controls.first_of(action), words];
    let keys = match *hud {
        Hud::Hidden | Hud::BossEntrance => None,
        _ if playback.is_some() => None,
        _ if holds.contains(Hold::MAP) => Some(vec![key(Action::Map, phrase!("keys-close-map"))]),
        Hud::Adventure => None,
        Hud::Puzzle => {
            let mut keys = vec![
                key(Action::Strike, phrase!("keys-dig")),
                key(Action::Interact, phrase!("keys-flag")),
                key(Action::Hint, phrase!("keys-hint")),
            ];
            keys.extend(free_play_keys(&session, &controls).into_iter().filter(|_| size.is_wide()));
            keys.push([controls.pausing(), phrase!("keys-menu")]);
            Some(keys)
        }
    };
    slot.show(keys.map(StripKeys), |StripKeys(keys), language| draw_keys(keys, language));
}
