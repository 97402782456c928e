//! The relics, as icons. One swells when it acts.

use bevy::prelude::*;

use super::{Hud, slot::Slot, vitals::icon_rows};
use crate::{
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems},
        sim::{hero::inventory::Inventory, items::relics::RelicActed},
        ui::{
            theme::{FAINT, GOLD},
            widgets::{Widget, cards::in_corner, column, picture::icon, tint::Tint, word},
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_relics, pulse_relics).chain().in_set(FrameSystems::Draw));
}

/// How long a relic's icon pulses after the relic acts.
const PULSE_SECONDS: f32 = 0.3;
/// The most kinds of relic that are drawn. The pause page has them all.
const MOST_DRAWN: usize = 27;

/// Each relic, with the number of its copies that are not spent.
#[derive(PartialEq)]
struct Relics(Vec<(Id, usize)>);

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
    slot.show(held.map(|held| Relics(held.kinds_held())), |Relics(relics), _| {
        icon_rows(relics.iter().take(MOST_DRAWN).map(|(id, unspent)| {
            let tint = Tint(if *unspent == 0 { FAINT.with_alpha(0.5) } else { Color::WHITE });
            icon(&content.relics[id].picture)
                .with((RelicIcon { id: id.clone(), pulse: 0.0 }, tint))
                .holding((*unspent > 1).then(|| in_corner(word(unspent.to_string(), GOLD))))
        }))
    });
}

fn pulse_relics(
    time: Res<Time<Real>>,
    content: Res<ActiveContent>,
    mut acted: MessageReader<RelicActed>,
    mut icons: Query<(&mut RelicIcon, &mut UiTransform)>,
) {
    // A relic that only raises a number acts all the time, so it does not pulse.
    let should_pulse = |id: &Id| {
        content
            .relics
            .get(id)
            .and_then(|it| it.effect.as_ref())
            .is_some_and(|it| !it.lasts() || it.rule.is_some())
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
