//! A floor's biome and number, large for a moment as the hero arrives.

use bevy::{app::Propagate, prelude::*};

use super::{Hud, slot::Slot};
use crate::{
    content::{
        Category,
        phrase::{Phrase, phrase},
    },
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems},
        plugin::CurrentLevel,
        session::{Mode, Session, run::Run},
        ui::{
            language::Say,
            theme::{GOLD, INK},
            widgets::{
                Widget, column,
                frames::{Rim, heading, plate},
                text,
                tint::Opacity,
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_floor_name.in_set(FrameSystems::Draw));
}

const SECONDS: f32 = 2.6;
const FADE_SECONDS: f32 = 0.4;

#[derive(Component)]
struct Banner;

#[derive(PartialEq)]
struct FloorName([Phrase; 2]);

pub(super) fn display() -> Widget {
    let banner = column(0.0, []).slot_for::<FloorName>().with((Banner, Propagate(Opacity(0.0))));
    column(0.0, [banner]).styled(|node| node.max_width = percent(40))
}

fn show_floor_name(
    time: Res<Time<Real>>,
    hud: Res<Hud>,
    (session, run): (Res<Session>, Option<Res<Run>>),
    (level, content): (Res<CurrentLevel>, Res<ActiveContent>),
    mut opacity: Single<&mut Propagate<Opacity>, With<Banner>>,
    mut slot: Slot<FloorName>,
    mut shown_for: Local<f32>,
) {
    if level.is_changed() {
        *shown_for = 0.0;
    }
    // An arena has its boss's name instead.
    let is_due = *hud == Hud::Adventure
        && session.mode == Mode::Run
        && !level.is_arena()
        && *shown_for < SECONDS;
    let name = run.filter(|_| is_due).map(|run| {
        *shown_for += time.delta_secs().min(0.25);
        let share = (shown_for.min(SECONDS - *shown_for) / FADE_SECONDS).clamp(0.0, 1.0);
        opacity.set_if_neq(Propagate(Opacity(share)));
        let biome = content.biome(&level.biome);
        let number = phrase!("hud-floor", floor = run.floor + 1, floors = run.floors());
        FloorName([Phrase::name(Category::Biomes, &biome.id, &biome.name), number])
    });
    slot.show(name, |FloorName([biome, number]), language| {
        let lines = [heading(language.say(biome), GOLD), text(language.say(number), INK).centred()];
        vec![plate(Rim::Gold, lines).styled(|node| node.padding = UiRect::axes(px(24), px(8)))]
    });
}
