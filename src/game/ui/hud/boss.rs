//! A boss's name, large as it enters, and then small over its bar.

use bevy::prelude::*;

use super::SIDEBAR_WIDTH;
use crate::{
    content::{Category, phrase::Phrase},
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, states::Screen},
        sim::{
            combat::{conditions::Conditions, health::Health},
            monsters::{Monster, Mood},
        },
        ui::{
            language::{Language, Say},
            theme::{self, ALARM, BODY, GOLD, INK, PANEL},
        },
        view::camera::Covered,
    },
};

pub(super) fn plugin(app: &mut App) {
    let centred = TextLayout { justify: Justify::Center, ..default() };
    let column = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(4),
        padding: UiRect::all(px(10)),
        display: Display::None,
        ..default()
    };
    let bar = theme::panel(
        INK,
        Node { width: px(BAR_WIDTH), max_width: percent(90), height: px(16), ..default() },
    );
    let fill = |part, colour| {
        (
            part,
            Node { position_type: PositionType::Absolute, height: percent(100), ..default() },
            BackgroundColor(colour),
        )
    };
    let parts = children![
        (
            Words::Name,
            theme::label("", BODY, GOLD),
            centred,
            Node { padding: UiRect::horizontal(px(10)), ..default() },
            BackgroundColor(PANEL.with_alpha(0.7))
        ),
        (bar, children![fill(Fill::JustLost, INK), fill(Fill::Left, ALARM)]),
        (
            Words::Advice,
            theme::label("", BODY, INK),
            centred,
            Node { max_width: px(BAR_WIDTH + 140.0), ..default() },
            BackgroundColor(PANEL.with_alpha(0.7))
        ),
    ];
    app.world_mut().spawn((Banner, theme::layer(0, column), parts));
    app.add_systems(Update, show_boss.in_set(FrameSystems::Draw));
}

const BAR_WIDTH: f32 = 420.0;
/// The share of the bar by which the pale part, of what was just lost, shrinks in a second.
const DRAIN: f32 = 0.25;
/// The advice stays until the boss has lost this share of its health.
const ADVISED_UNTIL: f32 = 0.04;

#[derive(Component)]
struct Banner;

#[derive(Component)]
enum Words {
    Name,
    Advice,
}

#[derive(Component)]
enum Fill {
    /// The health that the boss has left.
    Left,
    /// The pale part, which shows what the boss has just lost.
    JustLost,
}

fn show_boss(
    time: Res<Time<Real>>,
    content: Res<ActiveContent>,
    language: Res<Language>,
    covered: Res<Covered>,
    screen: Res<State<Screen>>,
    monsters: Query<(&Monster, &Health, &Conditions)>,
    mut banner: Single<&mut Node, With<Banner>>,
    mut words: Query<(&Words, &mut Text, &mut TextFont, &mut Node), Without<Banner>>,
    mut fills: Query<(&Fill, &mut Node, &mut BackgroundColor), (Without<Banner>, Without<Words>)>,
    mut lately: Local<f32>,
) {
    let species_of = |monster: &Monster| &content.monsters[&monster.species.id];
    let boss = monsters
        .iter()
        .find(|(monster, ..)| species_of(monster).is_boss && monster.mood != Mood::Unaware);
    let boss = boss.filter(|_| *screen == Screen::Playing && covered.right > 0.0);
    theme::display(&mut banner, boss.is_some());
    let Some((monster, health, conditions)) = boss else { return };
    banner.right = px(SIDEBAR_WIDTH);
    let (species, entrance) = (
        species_of(monster),
        if let Mood::Entering(timer) = &monster.mood { Some(timer.fraction()) } else { None },
    );
    let left = entrance.map_or(health.share_left(), |share| (1.5 * share).min(1.0));
    *lately = (*lately - DRAIN * time.delta_secs()).max(left);
    let text_of = |key, english| {
        language.say(&Phrase::of_content(Category::Monsters, &monster.species.id, key, english))
    };
    for (part, mut text, mut font, mut node) in &mut words {
        let (said, size) = match part {
            Words::Name => {
                (text_of("name", &species.name), if entrance.is_some() { 3.0 * BODY } else { BODY })
            }
            Words::Advice => {
                let advice =
                    species.advice.as_deref().filter(|_| health.share_left() > 1.0 - ADVISED_UNTIL);
                (advice.map(|advice| text_of("advice", advice)).unwrap_or_default(), BODY)
            }
        };
        theme::set_text(&mut text, &mut node, said);
        font.set_if_neq(theme::font(size));
    }
    for (part, mut node, mut colour) in &mut fills {
        node.width = percent(100.0 * if let Fill::Left = part { left } else { *lately });
        if let Fill::Left = part {
            colour.0 = if conditions.is_stunned() { GOLD } else { ALARM };
        }
    }
}
