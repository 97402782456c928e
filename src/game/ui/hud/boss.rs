//! A boss's entrance, between black bars and under its name, and then its bar of health.

use bevy::{app::Propagate, prelude::*};

use super::{Hud, slot::Slot};
use crate::{
    content::{Category, phrase::Phrase},
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems},
        sim::{
            combat::{conditions::Conditions, health::Health},
            monsters::{Monster, Mood},
        },
        ui::{
            language::Say,
            scaling::InterfaceSize,
            theme::{ALARM, BODY, DARK, GOLD, INK},
            widgets::{
                Widget, column, fill,
                layers::{Covers, Layer, layer},
                picture::icon,
                row, sized_text,
                sliders::{bar, bar_fill},
                text,
                tint::{Opacity, Tint},
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let bars = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::SpaceBetween,
        ..default()
    };
    layer(Layer::Entrance, bars)
        .slot_for::<Entrance>()
        .with((Letterbox, Propagate(Opacity(0.0))))
        .spawn(app.world_mut(), None);
    app.add_systems(Update, (show_entrance, show_bar, fill_bar).chain().in_set(FrameSystems::Draw));
}

const BAR_WIDTH: f32 = 520.0;
/// The width that the bar leaves free for each corner.
const CORNER_WIDTH: f32 = 210.0;
/// The share of the bar by which the pale part, of what was just lost, shrinks in a second.
const DRAIN: f32 = 0.25;
/// The advice stays until the boss has lost this share of its health.
const ADVISED_UNTIL: f32 = 0.04;
/// The share of an entrance in which the black bars come, and in which they go.
const FADE_SHARE: f32 = 0.12;

#[derive(Component)]
struct Letterbox;

#[derive(PartialEq)]
struct Entrance(Phrase);

#[derive(PartialEq)]
struct BossBar {
    name: Phrase,
    advice: Option<Phrase>,
    width: f32,
}

#[derive(Component, PartialEq)]
enum Fill {
    /// The health that the boss has left.
    Left,
    /// The pale part, which shows what the boss has just lost.
    JustLost,
}

type Monsters<'w, 's> = Query<'w, 's, (&'static Monster, &'static Health, &'static Conditions)>;

pub(super) fn bar_slot() -> Widget {
    column(0.0, []).slot_for::<BossBar>()
}

fn find_boss<'a>(
    monsters: &'a Monsters,
    content: &ActiveContent,
    hud: Hud,
) -> Option<(&'a Monster, &'a Health, &'a Conditions)> {
    let is_boss =
        |it: &Monster| it.mood != Mood::Unaware && content.monsters[&it.species.id].is_boss;
    monsters.iter().find(|(monster, ..)| hud != Hud::Hidden && is_boss(monster))
}

fn text_of(boss: &Monster, key: &str, english: &str) -> Phrase {
    Phrase::of_content(Category::Monsters, &boss.species.id, key, english)
}

fn show_entrance(
    hud: Res<Hud>,
    content: Res<ActiveContent>,
    monsters: Monsters,
    mut opacity: Single<&mut Propagate<Opacity>, With<Letterbox>>,
    mut slot: Slot<Entrance>,
) {
    let entrance = find_boss(&monsters, &content, *hud).and_then(|(boss, ..)| {
        let Mood::Entering(timer) = &boss.mood else { return None };
        let share = timer.fraction().min(timer.fraction_remaining()) / FADE_SHARE;
        opacity.set_if_neq(Propagate(Opacity(share.min(1.0))));
        Some(Entrance(text_of(boss, "name", &content.monsters[&boss.species.id].name)))
    });
    slot.show(entrance, |Entrance(name), language| {
        let black_bar = |least_height: f32, content: Vec<Widget>| {
            row(16.0, content)
                .centred()
                .with(Tint(DARK))
                .styled(|node| node.min_height = px(least_height))
        };
        let name = sized_text(language.say(name), 3.0 * BODY, GOLD).centred();
        vec![
            black_bar(24.0, Vec::new()).with(Covers::Top),
            black_bar(80.0, vec![icon("icon-boss"), name, icon("icon-boss")]).with(Covers::Bottom),
        ]
    });
}

fn show_bar(
    (hud, size): (Res<Hud>, Res<InterfaceSize>),
    content: Res<ActiveContent>,
    monsters: Monsters,
    mut slot: Slot<BossBar>,
) {
    let boss = find_boss(&monsters, &content, *hud)
        .filter(|(it, ..)| !matches!(it.mood, Mood::Entering(_)));
    let boss_bar = boss.map(|(boss, health, _)| {
        let species = &content.monsters[&boss.species.id];
        let advice =
            species.advice.as_deref().filter(|_| health.share_left() > 1.0 - ADVISED_UNTIL);
        BossBar {
            name: text_of(boss, "name", &species.name),
            advice: advice.map(|advice| text_of(boss, "advice", advice)),
            width: BAR_WIDTH.min(size.x - 2.0 * CORNER_WIDTH),
        }
    });
    slot.show(boss_bar, |boss_bar, language| {
        let name =
            row(4.0, [icon("icon-boss"), text(language.say(&boss_bar.name), GOLD)]).centred();
        let advice = boss_bar.advice.iter().map(|advice| text(language.say(advice), INK).centred());
        let health = bar(
            percent(100),
            [bar_fill(INK).with(Fill::JustLost), bar_fill(ALARM).with(Fill::Left)],
        );
        let parts = column(0.0, advice.chain([name, health.styled(|node| node.height = px(20))]));
        vec![parts.styled(|node| node.width = px(boss_bar.width))]
    });
}

fn fill_bar(
    time: Res<Time<Real>>,
    hud: Res<Hud>,
    content: Res<ActiveContent>,
    monsters: Monsters,
    mut fills: Query<(&Fill, &mut Node, &mut Tint)>,
    mut lately: Local<f32>,
) {
    let Some((_, health, conditions)) = find_boss(&monsters, &content, *hud) else { return };
    *lately = (*lately - DRAIN * time.delta_secs()).max(health.share_left());
    for (part, mut node, mut tint) in &mut fills {
        fill(&mut node, if *part == Fill::Left { health.share_left() } else { *lately });
        if *part == Fill::Left {
            tint.set_if_neq(Tint(if conditions.is_stunned() { GOLD } else { ALARM }));
        }
    }
}
