//! How a spawn looks while it stands still. The game and the exports share it.

use super::Content;
use crate::{
    art::{Picture, TILE_PIXELS},
    levels::{
        id::Id,
        stock::{
            boon::Boon,
            item::{Item, Price, Ware},
        },
    },
};

/// Where the picture of a [`SpritePart`] comes from.
pub(crate) enum PartImage {
    Tile(Picture),
    /// The first frame of the picture with this name.
    Named(Id),
}

/// A picture, and the pixels from its tile's centre to the middle of its lower edge, right and up.
pub(crate) type SpritePart = (PartImage, [i32; 2]);

/// A monster's feet are a little below its body's centre.
pub(crate) const MONSTER_FOOT: i32 = -5;
const TILE_FOOT: i32 = -(TILE_PIXELS as i32) / 2;
/// Pixels from one digit of a price to the next.
const DIGIT_PITCH: i32 = 4;

fn tile(picture: Picture, right: i32, up: i32) -> SpritePart {
    (PartImage::Tile(picture), [right, TILE_FOOT + up])
}

impl Content {
    pub(crate) fn can_draw(&self, item: &Item) -> bool {
        item.relic().is_none_or(|id| self.relics.contains_key(id))
            && item.breed().is_none_or(|breed| {
                self.monsters.contains_key(&breed.id)
                    && breed.elite.iter().all(|id| self.elites.contains_key(id))
            })
    }

    /// The pieces that show an item, from the bottom up.
    pub(crate) fn sprite_parts_of(&self, item: &Item) -> Vec<SpritePart> {
        match item {
            Item::Monster(breed) => {
                let figure =
                    (PartImage::Named(self.monsters[&breed.id].picture.clone()), [0, MONSTER_FOOT]);
                let badge = breed
                    .elite
                    .iter()
                    .map(|id| (PartImage::Named(self.elites[id].picture.clone()), [0, 6]));
                [figure].into_iter().chain(badge).collect()
            }
            Item::Loot(loot) => vec![tile(Picture::loot(*loot), 0, 0)],
            Item::Prop(prop) => vec![tile(Picture::prop(*prop), 0, 0)],
            Item::Ware(ware) => self.sprite_parts_of_ware(ware),
        }
    }

    fn sprite_parts_of_ware(&self, Ware { relic, price, boon }: &Ware) -> Vec<SpritePart> {
        let (lift, unit, amount) = match *price {
            Price::Coins(coins) => (6, Picture::PRICE_COIN, coins),
            Price::Hearts(hearts) => (8, Picture::PRICE_HEART, hearts),
        };
        let goods = match relic {
            Some(id) => (PartImage::Named(self.relics[id].picture.clone()), [0, TILE_FOOT + lift]),
            None => match boon {
                None | Some(Boon::Heal(_)) => tile(Picture::POTION, 0, lift),
                Some(Boon::Hearts(_)) => tile(Picture::HEART, 0, lift),
                Some(Boon::Coins(_)) => tile(Picture::COIN, 0, lift),
                Some(Boon::Hints(_)) => tile(Picture::HINT, 0, lift),
            },
        };
        let mut pieces = vec![tile(Picture::stand(*price), 0, 0), goods];
        if amount > 0 {
            let digits = amount.to_string();
            let left = -(digits.len() as i32 * DIGIT_PITCH) / 2;
            pieces.push(tile(unit, left, -10));
            let digit = |(nth, digit): (i32, u8)| {
                tile(Picture::DIGIT.nth((digit - b'0').into()), left + 6 + nth * DIGIT_PITCH, -10)
            };
            pieces.extend((0..).zip(digits.bytes()).map(digit));
        }
        pieces
    }
}
