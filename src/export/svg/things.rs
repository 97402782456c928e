//! Symbols for what the game puts into a level.

use std::collections::BTreeSet;

use svg::{Node, node::element::Group};

use super::drawing::{SvgDrawing, TILE, label, symbol};
use crate::{
    export::shown_level::ShownLevel,
    levels::{
        grid::Pos,
        id::Id,
        stock::{
            boon::Boon,
            item::{Item, Price, Prop, Ware},
        },
    },
};

/// Draws the level's spawns. `square` returns the square of the drawing on which a tile lies.
pub(super) fn draw(
    drawing: &mut SvgDrawing,
    shown_level: &ShownLevel,
    square: impl Fn(Pos) -> Pos,
) {
    let mut spawns: Vec<_> = shown_level.spawns.iter().collect();
    spawns.sort_by_key(|(_, item)| (item.kind() as u8, item.id()));
    let (mut monsters, mut wares) = (Vec::new(), Vec::new());
    let boards = shown_level.level.rooms().iter().flat_map(|room| &room.board);
    let mut taken: BTreeSet<_> = boards.flat_map(|board| board.area().tiles()).collect();
    let mut all = std::mem::replace(&mut drawing.body, Group::new());
    for (tile, item) in spawns {
        let at = square(*tile);
        match item {
            Item::Prop(Prop::Keeper) => drawing.mark("keeper", at, "shopkeeper"),
            Item::Prop(Prop::Campfire) => drawing.mark("lamp", at, "lamp"),
            Item::Loot(_) | Item::Prop(_) => drawing.mark(item.id(), at, item.id()),
            Item::Monster(breed) => {
                let name =
                    shown_level.content.monsters.get(&breed.id).map_or(&*breed.id, |it| &it.name);
                let letter = letter_for_monster(&mut monsters, &breed.id, name);
                let token = |at| {
                    Group::new()
                        .add(symbol("monster", at))
                        .add(label(&letter, at, 11).set("fill", "#fff"))
                };
                drawing.add(token(at).set("class", "monster"));
                drawing.explain(name, || token(Pos::default()));
                if breed.elite.is_some() {
                    drawing.mark("elite", at, "an elite");
                }
            }
            Item::Ware(ware) => {
                if !wares.contains(&ware) {
                    wares.push(ware);
                }
                let letter = char::from(
                    b'a' + (wares.iter().take_while(|it| **it != ware).count() % 26) as u8,
                );
                let token = |at| Group::new().add(symbol("ware", at)).add(label(letter, at, 10));
                drawing.add(token(at));
                drawing.explain(&describe_ware(shown_level, ware), || token(Pos::default()));
            }
        }
        let mut thing = std::mem::replace(&mut drawing.body, Group::new());
        // Where its square shows something already, it shrinks into the top right corner.
        if !taken.insert(at) {
            let (x, y) = ((at.x + 1) * TILE + 2, at.y * TILE - 2);
            thing.assign("transform", format!("matrix(.5 0 0 .5 {} {})", x / 2, y / 2));
        }
        all.append(thing);
    }
    drawing.body = all;
}

/// The letter for a kind of monster: the first of its name that no other kind has taken, or else a
/// number.
fn letter_for_monster<'a>(taken: &mut Vec<(&'a Id, String)>, id: &'a Id, name: &str) -> String {
    if let Some((_, letter)) = taken.iter().find(|(other, _)| *other == id) {
        return letter.clone();
    }
    let initials = name.split([' ', '-']).rev().filter_map(|word| word.chars().next());
    let mut letters = initials
        .chain(name.chars())
        .filter(|it| it.is_alphabetic())
        .map(|it| it.to_uppercase().to_string());
    let letter = letters
        .find(|letter| taken.iter().all(|(_, other)| other != letter))
        .unwrap_or(taken.len().to_string());
    taken.push((id, letter.clone()));
    letter
}

fn describe_ware(shown_level: &ShownLevel, Ware { relic, price, boon }: &Ware) -> String {
    let name = match (relic, *boon) {
        (Some(id), _) => shown_level.content.relics.get(id).map_or(&**id, |it| &it.name).to_owned(),
        (None, Some(Boon::Heal(hearts))) => format!("Healing ({hearts})"),
        (None, Some(Boon::Hearts(hearts))) => format!("New hearts ({hearts})"),
        (None, Some(Boon::Coins(coins))) => format!("Coins ({coins})"),
        (None, Some(Boon::Hints(hints))) => format!("Hints ({hints})"),
        (None, None) => "Potion".to_owned(),
    };
    match *price {
        Price::Coins(0) => format!("{name}, free"),
        Price::Coins(1) => format!("{name}, 1 coin"),
        Price::Coins(coins) => format!("{name}, {coins} coins"),
        Price::Hearts(1) => format!("{name}, 1 heart"),
        Price::Hearts(hearts) => format!("{name}, {hearts} hearts"),
    }
}
