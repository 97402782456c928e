//! The pages on which a weapon, a way down or a gift is chosen.

use bevy::prelude::*;

use super::{
    cards::Card,
    choices::Choice,
    sheet::{Entry, Sheet, offering},
};
use crate::{
    config::floors::Floor,
    content::verbs::effects::counted,
    game::session::{choices::Choosing, profile::Profile, run::Run},
    levels::{Scene, id::Id},
};

pub(super) fn page(world: &World) -> Sheet {
    let run = world.resource::<Run>();
    let Some((choosing, offered)) = run.choosing() else { return Sheet::default() };
    let card = |id: &Id| match choosing {
        Choosing::Weapon => Card::of_weapon(&run.content.weapons[id]),
        Choosing::Way => {
            let way = &run.content.ways[id];
            Card {
                picture: Some(way.picture.clone()),
                name: way.name.clone(),
                words: format!("\nPrice: {}\nPrize: {}", way.price, way.prize),
            }
        }
        Choosing::Gift => Card::of_relic(&run.content.relics[id]),
    };
    let mut entries: Vec<_> = offered
        .iter()
        .enumerate()
        .map(|(index, id)| offering(card(id), Choice::Take(index)))
        .collect();
    let floor = format!("Floor {} of {}", run.floor + 1, run.floors());
    let (heading, line) = match choosing {
        Choosing::Weapon => {
            let feats = &world.resource::<Profile>().feats;
            let locked = run.locked.weapons.iter().map(|id| &run.content.weapons[id]);
            entries.extend(locked.map(|weapon| Entry {
                is_enabled: false,
                ..offering(Card::of_weapon(weapon).locked(weapon.unlock, feats), Choice::Back)
            }));
            ("Choose a weapon".to_owned(), "It is yours for the whole run.".to_owned())
        }
        Choosing::Way => (
            floor,
            format!(
                "{} lies below. {}\n{}Choose a way down.",
                what_lies_below(run),
                purse(run),
                if run.has_missed_gift { "You slew too few for a gift. " } else { "" }
            ),
        ),
        Choosing::Gift if run.extra_gifts > 0 => {
            (floor, "Choose a gift, and then another.".to_owned())
        }
        Choosing::Gift => (floor, "Choose one gift for the way down.".to_owned()),
    };
    Sheet::new(heading, vec![line], entries)
}

fn what_lies_below(run: &Run) -> &'static str {
    match run.config.floor_scene(run.floor) {
        _ if run.config.run.floors[run.floor] == Floor::Arena => "A boss",
        Scene::Dungeon => "A dungeon",
        Scene::Maze => "A maze",
        Scene::Minefield => "A minefield",
    }
}

fn purse(run: &Run) -> String {
    let hearts = run.hearts();
    format!(
        "You have {} of {hearts} hearts, and {}.",
        hearts.saturating_sub(run.wounds),
        counted(run.inventory.coins, "coin")
    )
}
