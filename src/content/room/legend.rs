//! What each character of a room map stands for.

use strum::IntoEnumIterator;

use crate::{
    config::{
        ConfigError, shortened,
        suggestions::{simplified_name, suggest_or_list},
    },
    content::{plan::links::parse_opener, reader::Reader},
    levels::{
        furniture::{Role, map::Glyph},
        grid::{Side, Symbol},
        plan::Opener,
        stock::{
            boon::Boon,
            item::{Loot, Mark, Part, Price, Prop},
        },
        terrain::{Terrain, Traits},
    },
};

pub(in crate::content) struct Legend {
    pub(in crate::content) letters: Vec<char>,
    /// The glyph of each letter, in the same order as `letters`.
    pub(in crate::content) glyphs: Vec<Glyph>,
}

/// What a map is the drawing of, which decides what it can hold.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::content) enum MapKind {
    Room(Role),
    Level,
}

impl MapKind {
    /// Whether the map can hold what a room of such a role can.
    fn is_like(self, is_such_a_role: fn(Role) -> bool) -> bool {
        match self {
            Self::Room(role) => is_such_a_role(role),
            Self::Level => true,
        }
    }

    fn terrains(self) -> impl Iterator<Item = Terrain> {
        Terrain::iter().filter(move |&terrain| terrain != Terrain::Crack || self == Self::Level)
    }
}

pub(in crate::content) fn on_floor(mark: Mark) -> Glyph {
    Glyph { terrain: Some(Terrain::Floor), mark: Some(mark) }
}

impl Legend {
    /// The glyphs that need no entry under `[legend]`.
    pub(in crate::content) fn usual(kind: MapKind) -> Self {
        let ground =
            kind.terrains().map(|it| (it.symbol().into(), Glyph { terrain: Some(it), mark: None }));
        let things = [
            ('?', Glyph::default()),
            ('m', on_floor(Mark::Monster(None))),
            ('$', on_floor(Mark::Loot(None))),
            ('b', on_floor(Mark::Prop(Prop::Barrel))),
            ('p', on_floor(Mark::Prop(Prop::Pot))),
        ];
        let of_arena = [('@', on_floor(Mark::Entrance)), ('*', on_floor(Mark::Board))]
            .into_iter()
            .filter(|_| kind.is_like(Role::is_whole_floor));
        let stairs = kind.is_like(Role::is_small_floor).then(|| ('>', on_floor(Mark::Stairs)));
        let (letters, glyphs) = ground.chain(things).chain(of_arena).chain(stairs).unzip();
        Self { letters, glyphs }
    }

    /// The usual glyphs, with the file's own over them.
    pub(in crate::content) fn read(keys: &mut Reader, kind: MapKind) -> Self {
        let Self { mut letters, mut glyphs } = Self::usual(kind);
        for (key, meaning, place) in keys.pairs("legend") {
            let letter = key.parse().ok().filter(|letter: &char| !letter.is_whitespace());
            let glyph = letter
                .ok_or_else(|| {
                    ConfigError::new(
                        format!("`{}` is not one character", shortened(key)),
                        "write it like r = \"rat\"",
                    )
                })
                .and_then(|_| parse_glyph(&meaning, keys, kind));
            letters.push(letter.unwrap_or(' '));
            glyphs.push(glyph.map_err(|mistake| keys.note(mistake.at(place))).unwrap_or_default());
        }
        Self { letters, glyphs }
    }

    /// Returns the index of a letter's glyph. The letter may be in the other case, unless that has
    /// a meaning of its own.
    pub(super) fn index_of(&self, letter: char) -> Option<u8> {
        let exact = self.letters.iter().rposition(|&known| known == letter);
        let index = exact
            .or_else(|| self.letters.iter().rposition(|known| known.eq_ignore_ascii_case(&letter)));
        index.map(|index| index as u8)
    }
}

/// Parses a terrain, a thing, or a thing `on` a terrain.
fn parse_glyph(meaning: &str, keys: &Reader, kind: MapKind) -> Result<Glyph, ConfigError> {
    let ground =
        || kind.terrains().map(|it| (<&str>::from(it), Glyph { terrain: Some(it), mark: None }));
    let fixed = [
        ("monster", Mark::Monster(None)),
        ("loot", Mark::Loot(None)),
        ("relic", Mark::Relic),
        ("altar", Mark::Altar),
        ("potion for sale", Mark::PotionForSale),
        ("relic for sale", Mark::RelicForSale),
    ];
    let things = fixed
        .into_iter()
        .chain(Loot::iter().map(|loot| (loot.into(), Mark::Loot(Some(loot)))))
        .chain(Prop::iter().map(|prop| (prop.into(), Mark::Prop(prop))))
        .chain(keys.common_monsters().iter().map(|id| (&**id, Mark::Monster(Some(id.clone())))))
        .chain(
            keys.bosses()
                .iter()
                .filter(|_| kind.is_like(|role| role == Role::Arena))
                .map(|id| (&**id, Mark::Boss(id.clone()))),
        )
        .map(|(name, mark)| (name, on_floor(mark)));
    let meaning = meaning.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    if kind == MapKind::Level
        && let Some(part) = parse_part(&meaning)
    {
        return part.map(Mark::Part).map(on_floor);
    }
    if kind.is_like(Role::is_small_floor)
        && let Some(bargain) = parse_bargain(&meaning)
    {
        return bargain.map(on_floor);
    }
    let Some((thing, under)) = meaning.rsplit_once(" on ") else {
        return find(&meaning, ground().chain(things));
    };
    let glyph = Glyph { mark: find(thing, things)?.mark, terrain: find(under, ground())?.terrain };
    let is_loot = matches!(glyph.mark, Some(Mark::Loot(_)));
    match glyph.terrain {
        Some(terrain) if terrain.has(Traits::STOPS_WALKING) || !(terrain.is_safe() || is_loot) => {
            Err(ConfigError::new(
                format!("`{}` cannot stand there", shortened(thing)),
                "put it on floor, water or grass; loot may lie on spikes too",
            ))
        }
        _ => Ok(glyph),
    }
}

/// Parses a key, a door, a lever, a gate or a ledge. `None` if the text is about something else.
fn parse_part(meaning: &str) -> Option<Result<Part, ConfigError>> {
    let (noun, rest) = meaning.split_once(' ').unwrap_or((meaning, ""));
    let opener = |nouns| parse_opener(meaning, nouns, "");
    Some(match noun {
        "key" | "lever" => opener(["key", "lever"]).map(|opener| match opener {
            Opener::Key(colour) => Part::Key(colour),
            Opener::Lever(name) => Part::Lever(name),
        }),
        "door" | "gate" => opener(["door", "gate"]).map(|opener| match opener {
            Opener::Key(colour) => Part::Door(colour),
            Opener::Lever(name) => Part::Gate(name),
        }),
        "ledge" => Side::named(rest).map(Part::Ledge).ok_or_else(|| {
            let cause =
                format!("`{}` does not say on which side the ground is lower", shortened(meaning));
            ConfigError::new(cause, suggest_or_list(rest, Side::NAMES, "sides", '`'))
        }),
        _ => return None,
    })
}

/// Parses a boon such as `heal 4`, or a boon or a relic with a price, such as `relic for 2 hearts`.
/// `None` if the text is about something else.
fn parse_bargain(meaning: &str) -> Option<Result<Mark, ConfigError>> {
    let (goods, price) =
        meaning.split_once(" for ").map_or((meaning, None), |(goods, price)| (goods, Some(price)));
    let is_relic = goods == "relic" && price.is_some_and(|price| price != "sale");
    if !is_relic && !goods.split(' ').next().is_some_and(|word| Boon::NAMES.contains(&word)) {
        return None;
    }
    let parse_price = |price: &str| {
        let (amount, unit) = price.split_once(' ')?;
        let amount = amount.parse().ok().filter(|amount| (1..=Boon::MOST).contains(amount))?;
        match unit {
            "coin" | "coins" => Some(Price::Coins(amount)),
            "heart" | "hearts" => Some(Price::Hearts(amount)),
            _ => None,
        }
    };
    let boon = if is_relic { Some(None) } else { Boon::parse(goods).map(Some) };
    let bargain = boon.zip(price.map_or(Some(Price::Coins(0)), parse_price));
    Some(bargain.map(|(boon, price)| Mark::Bargain(boon, price)).ok_or_else(|| {
        ConfigError::new(
            format!("`{}` is no bargain", shortened(meaning)),
            format!(
                "write it like \"heal 4\", \"grow 1 for 40 coins\" or \"relic for 2 hearts\", with numbers from 1 to {}",
                Boon::MOST
            ),
        )
    }))
}

fn find<'a>(
    typed: &str,
    known: impl Iterator<Item = (&'a str, Glyph)>,
) -> Result<Glyph, ConfigError> {
    let mut known: Vec<_> = known.collect();
    if let Some(index) =
        known.iter().position(|(name, _)| simplified_name(name) == simplified_name(typed))
    {
        return Ok(known.swap_remove(index).1);
    }
    let offer = suggest_or_list(typed, known.iter().map(|&(name, _)| name), "names allowed", '"');
    let help = format!(
        "a glyph is a terrain, a thing, a monster's id (a boss's only in an arena), or THING on TERRAIN; {offer}"
    );
    Err(ConfigError::new(format!("a map cannot hold `{}`", shortened(typed)), help))
}
