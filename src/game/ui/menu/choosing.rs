//! The pages on which a weapon, a way down or a gift is chosen.

use bevy::prelude::*;

use super::{
    cards::Card,
    choices::Choice,
    sheet::{Entry, Sheet, offering},
};
use crate::{
    config::floors::Floor,
    content::phrase::{Phrase, phrase},
    game::{
        session::{choices::Choosing, run::Run},
        ui::language::{Say, say},
    },
    levels::id::Id,
};

pub(super) fn page(world: &World) -> Sheet {
    let run = world.resource::<Run>();
    let Some((choosing, offered)) = run.choosing() else { return Sheet::default() };
    let card = |id: &Id| match choosing {
        Choosing::Weapon => Card::of_weapon(id, &run.content, world),
        Choosing::Way => Card::of_way(id, &run.content, world),
        Choosing::Gift => Card::of_relic(id, &run.content, world),
    };
    let mut entries: Vec<_> = offered
        .iter()
        .enumerate()
        .map(|(index, id)| offering(card(id), Choice::Take(index)))
        .collect();
    let floor = say!(world, "choose-floor", floor = run.floor + 1, floors = run.floors());
    let (heading, line) = match choosing {
        Choosing::Weapon => {
            entries.extend(run.locked.weapons.iter().map(|id| {
                let card = card(id).locked(run.content.weapons[id].unlock, world);
                Entry { is_enabled: false, ..offering(card, Choice::Back) }
            }));
            (say!(world, "choose-weapon"), say!(world, "choose-weapon-help"))
        }
        Choosing::Way => {
            let request = if run.has_missed_gift {
                say!(world, "choose-way-no-gift")
            } else {
                say!(world, "choose-way")
            };
            (floor, [world.say(&what_lies_below(run)), request].join("\n"))
        }
        Choosing::Gift if run.extra_gifts > 0 => (floor, say!(world, "choose-gift-and-another")),
        Choosing::Gift => (floor, say!(world, "choose-gift")),
    };
    Sheet::new(heading, vec![line], entries)
}

/// The kind of the next floor, and the hearts and coins that the hero has for it.
fn what_lies_below(run: &Run) -> Phrase {
    let is_arena = run.config.run.floors[run.floor] == Floor::Arena;
    let below = if is_arena { "boss" } else { run.config.floor_scene(run.floor).name() };
    let (hearts, coins) = (run.hearts(), phrase!("count-coins", count = run.inventory.coins));
    phrase!("choose-way-below", below, left = hearts.saturating_sub(run.wounds), hearts, coins)
}
