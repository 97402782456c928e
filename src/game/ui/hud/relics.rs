//! The relics, as icons, and the emblem of each family whose bonus is earned. A relic swells when it acts.

use bevy::prelude::*;

use super::{Hud, slot::Slot, vitals::icon_rows};
use crate::{
    content::{
        Category,
        phrase::{Phrase, phrase},
    },
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::Notices,
            rules::ActiveContent,
            schedule::FrameSystems,
        },
        sim::{hero::inventory::Inventory, items::relics::RelicActed, physics::Body},
        ui::{
            theme::{FAINT, GOLD},
            widgets::{Widget, cards::in_corner, column, picture::icon, tint::Tint, word},
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_relics, pulse_relics, announce_bonuses).chain().in_set(FrameSystems::Draw),
    );
}

/// How long a relic's icon pulses after the relic acts.
const PULSE_SECONDS: f32 = 0.3;
/// The most kinds of relic that are drawn. The pause page has them all.
const MOST_DRAWN: usize = 27;

#[derive(PartialEq)]
struct Relics {
    /// Each relic, with the number of its copies that are not spent.
    relics: Vec<(Id, usize)>,
    /// Each family whose bonus is earned, with the number of its relics.
    families: Vec<(Id, usize)>,
}

#[derive(Component)]
struct RelicIcon {
    id: Id,
    pulse: f32,
}

pub(super) fn display() -> Widget {
    column(4.0, []).slot_for::<Relics>()
}

fn show_relics(
    hud: Res<Hud>,
    inventory: Query<&Inventory>,
    content: Res<ActiveContent>,
    mut slot: Slot<Relics>,
) {
    let held = inventory.single().ok().filter(|_| *hud == Hud::Adventure);
    let shown = held.map(|held| Relics {
        relics: held.kinds_held(),
        families: held
            .bonuses(&content)
            .into_iter()
            .map(|(id, count)| (id.clone(), count))
            .collect(),
    });
    slot.show(shown, |Relics { relics, families }, _| {
        let emblems = families.iter().map(|(id, count)| {
            icon(&content.families[id].picture).holding([in_corner(word(count.to_string(), GOLD))])
        });
        icon_rows(emblems.chain(relics.iter().take(MOST_DRAWN).map(|(id, unspent)| {
            let tint = Tint(if *unspent == 0 { FAINT.with_alpha(0.5) } else { Color::WHITE });
            icon(&content.relics[id].picture)
                .with((RelicIcon { id: id.clone(), pulse: 0.0 }, tint))
                .holding((*unspent > 1).then(|| in_corner(word(unspent.to_string(), GOLD))))
        })))
    });
}

/// Tells the player when a relic has completed a family, wherever it was taken.
fn announce_bonuses(
    mut commands: Commands,
    hud: Res<Hud>,
    content: Res<ActiveContent>,
    hero: Single<(&Inventory, &Body)>,
    mut notices: ResMut<Notices>,
    mut known: Local<Vec<Id>>,
) {
    if *hud != Hud::Adventure {
        return;
    }
    let (inventory, body) = *hero;
    let earned: Vec<_> =
        inventory.bonuses(&content).into_iter().map(|(id, _)| id.clone()).collect();
    for id in earned.iter().filter(|id| !known.contains(id)) {
        let family = &content.families[id];
        let name = Phrase::name(Category::Families, id, &family.name);
        notices.tell(phrase!("notice-family", family = name, words = family.bonus[0].words()));
        commands.write_message(Cue(CueKind::Family, body.at));
    }
    *known = earned;
}

fn pulse_relics(
    time: Res<Time<Real>>,
    content: Res<ActiveContent>,
    mut acted: MessageReader<RelicActed>,
    mut icons: Query<(&mut RelicIcon, &mut UiTransform)>,
) {
    // A relic that only raises a number acts all the time, so it does not pulse.
    let should_pulse = |id: &Id| {
        let effect = content.relics.get(id).map(|relic| &relic.perk.effect);
        effect.is_some_and(|effect| !effect.lasts() || effect.rule.is_some())
    };
    let acted: Vec<_> = acted.read().map(|it| &it.0).filter(|id| should_pulse(id)).collect();
    for (mut icon, mut transform) in &mut icons {
        icon.pulse = if acted.contains(&&icon.id) {
            1.0
        } else {
            (icon.pulse - time.delta_secs() / PULSE_SECONDS).max(0.0)
        };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(1.0 + 0.5 * icon.pulse)));
    }
}
