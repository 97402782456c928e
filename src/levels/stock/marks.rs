//! Fills the places that room maps and dressing have marked.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Stock,
    item::{Item, Loot, Mark, Placed, Price, Ware},
};
use crate::levels::{Dice, Level, id::Id};

/// How many relics are drawn in search of one that the level does not offer yet.
const TRIES: usize = 8;

pub(super) fn fill_marks(level: &Level, stock: &Stock) -> Vec<Placed> {
    let mut filler = Filler { stock, dice: level.seed.stream("marks"), offered: Vec::new() };
    level.marks().iter().filter_map(|(pos, mark)| Some((*pos, filler.fill(mark)?))).collect()
}

struct Filler<'a> {
    stock: &'a Stock,
    dice: Dice,
    offered: Vec<Id>,
}

impl Filler<'_> {
    /// Chooses the item for a mark, if it gets one. A kind of thing whose rate is 0 is left out,
    /// and with a rate of less than one monster for each room, some monsters are left out.
    fn fill(&mut self, mark: &Mark) -> Option<Item> {
        let Stock { rates, prices, monsters, .. } = self.stock;
        match mark {
            Mark::Monster(_) if !self.dice.random_bool(rates.monsters.min(1.0)) => None,
            Mark::Monster(id) => id
                .clone()
                .or_else(|| monsters.draw(&mut self.dice))
                .map(|id| Item::Monster(id.into())),
            Mark::Loot(Some(loot)) => (rates.of(*loot) > 0.0).then_some(Item::Loot(*loot)),
            Mark::Loot(None) => {
                let kinds = [Loot::Coin, Loot::Potion, Loot::Chest];
                kinds
                    .choose_weighted(&mut self.dice, |&loot| rates.of(loot))
                    .ok()
                    .copied()
                    .map(Item::Loot)
            }
            Mark::Boss(_) | Mark::Entrance | Mark::Stairs | Mark::Board | Mark::Part(_) => None,
            Mark::Prop(prop) => Some(Item::Prop(*prop)),
            Mark::PotionForSale => {
                Some(Item::Ware(Ware::new(None, Price::Coins(prices.potion as u32))))
            }
            Mark::RelicForSale => self.relic(Price::Coins(prices.relic as u32)),
            Mark::Bargain(None, price) => self.relic(*price),
            &Mark::Bargain(boon, price) => Some(Item::Ware(Ware { relic: None, price, boon })),
            Mark::Relic => self.relic(Price::Coins(0)),
            Mark::Altar => self.relic(Price::Hearts(prices.altar_hearts as u32)),
        }
    }

    fn relic(&mut self, price: Price) -> Option<Item> {
        let draws: Vec<_> =
            (0..TRIES).filter_map(|_| self.stock.relics.draw(&mut self.dice)).collect();
        let relic = draws.iter().find(|id| !self.offered.contains(id)).or(draws.first())?;
        self.offered.push(relic.clone());
        Some(Item::Ware(Ware::new(Some(relic.clone()), price)))
    }
}
