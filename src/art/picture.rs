//! The pictures of one tile that code names. Each is a file, or has a place in `sheets.toml`.

use crate::levels::{
    grid::Pos,
    minefield::rules::Face,
    stock::item::{Loot, Price, Prop},
    terrain::Terrain,
};

/// One frame of a named picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// An index into [`Self::NAMES`].
    series: u16,
    frame: u8,
}

/// Gives each name a constant for its first frame.
macro_rules! pictures {
    ($($(#[$doc:meta])* $constant:ident = $name:literal,)+) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "it numbers the constants")]
        enum Series { $($constant),+ }

        impl Picture {
            pub(super) const NAMES: &[&str] = &[$($name),+];
            $($(#[$doc])* pub(crate) const $constant: Self =
                Self { series: Series::$constant as u16, frame: 0 };)+
        }
    };
}

pictures! {
    /// Brick, rock and corridor have 47 shapes each. See [`Self::shaped`].
    BRICK = "brick",
    ROCK = "rock",
    CORRIDOR = "corridor",
    /// 16 frames, by which of the NW, NE, SW and SE corners are mossy.
    MOSS = "moss",
    FLAGSTONES = "flagstones",
    EARTH = "earth",
    SHADOW = "shadow",
    CRACKS = "cracks",
    RUBBLE = "rubble",
    WALL_CRACK = "wall-crack",
    CREEPER = "creeper",
    BANNER = "banner",
    GRATE = "grate",
    FOOTPRINTS = "footprints",
    DOT = "dot",
    FRAME = "frame",
    /// A dug square, then the numbers 1 to 8.
    DUG = "dug",
    SLAB = "slab",
    FLAG = "flag",
    MINE = "mine",
    BLOWN = "blown",
    WRONG_FLAG = "wrong-flag",
    TICK = "tick",
    WARNING = "warning",
    STAIRS = "stairs",
    STAIRS_SHUT = "stairs-shut",
    START = "start",
    GOAL = "goal",
    TREASURE = "treasure",
    TREASURE_WARDED = "treasure-warded",
    CHEST = "chest",
    CHEST_OPEN = "chest-open",
    POTION = "potion",
    COIN = "coin",
    HEART = "heart",
    HEART_LOST = "heart-lost",
    PICK = "pick",
    /// Keys and doors have a frame for each lock.
    KEY = "key",
    DOOR = "door",
    DOOR_SIDE_ON = "door-side-on",
    TORCH = "torch",
    BOLT = "bolt",
    ALERT = "alert",
    SPARK = "spark",
    BLOB_SHADOW = "blob-shadow",
    /// Water and pits have 47 shapes each.
    WATER = "water",
    PIT = "pit",
    /// 16 frames, which tile four by four.
    BEDROCK = "bedrock",
    /// A pillar and its top have a built frame and a natural one.
    PILLAR = "pillar",
    PILLAR_TOP = "pillar-top",
    GRASS = "grass",
    GRASS_FRONT = "grass-front",
    GRASS_CUT = "grass-cut",
    /// Three frames: down, rising, and up.
    SPIKES = "spikes",
    RIPPLE = "ripple",
    /// A frame for each side from which it is seen.
    SECRET = "secret",
    SECRET_RUBBLE = "secret-rubble",
    /// Two frames: at rest, and with its fuse lit.
    BARREL = "barrel",
    POT = "pot",
    SHARDS = "shards",
    /// Two frames: across a row, and side on.
    GATE = "gate",
    LAMP = "lamp",
    CAMPFIRE = "campfire",
    DECOR = "decor",
    WALL_DECOR = "wall-decor",
    AIR = "air",
    KEEPER = "keeper",
    COUNTER = "counter",
    ALTAR = "altar",
    ALTAR_SPENT = "altar-spent",
    RELIC = "relic",
    DIGIT = "digit",
    PRICE_COIN = "price-coin",
    PRICE_HEART = "price-heart",
    WARD = "ward",
    HINT = "hint",
    /// Two frames: as it is found, and pulled.
    LEVER = "lever",
    /// The number that a lever and its gates share. It has a frame for each lever.
    LEVER_TAG = "lever-tag",
    /// A frame for each side on which the ground can be lower.
    LEDGE = "ledge",
}

impl Picture {
    pub(crate) const NOTHING: Self = Self { series: u16::MAX, frame: 0 };

    /// A wall with floor on all four sides.
    #[cfg(feature = "game")]
    pub(crate) const LONE_BRICK: Self = Self { frame: SHAPES[15] as u8, ..Self::BRICK };

    /// For each terrain that has pictures of its own, the first and how many there are.
    pub(crate) const TERRAINS: [(Terrain, Self, usize); 6] = [
        (Terrain::Water, Self::WATER, 47),
        (Terrain::Pit, Self::PIT, 47),
        (Terrain::Pillar, Self::PILLAR, 2),
        (Terrain::Grass, Self::GRASS, 2),
        (Terrain::Spikes, Self::SPIKES, 3),
        (Terrain::Crack, Self::SECRET, 4),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self.series()]
    }

    pub(super) fn series(self) -> usize {
        self.series.into()
    }

    pub(super) fn frame(self) -> u32 {
        self.frame.into()
    }

    pub(crate) fn is_wall(self) -> bool {
        [Self::BRICK.series, Self::ROCK.series].contains(&self.series)
    }

    pub(crate) fn is_a_square(self) -> bool {
        [Self::SLAB.series, Self::DUG.series].contains(&self.series)
    }

    pub(crate) fn is_a_tag(self) -> bool {
        self.series == Self::LEVER_TAG.series
    }

    /// One tile of a gate.
    pub(crate) fn gate(spans_a_row: bool) -> Self {
        Self::GATE.nth(usize::from(!spans_a_row))
    }

    /// The frame that comes `index` frames after this one.
    pub(crate) fn nth(self, index: usize) -> Self {
        Self { frame: self.frame + index as u8, ..self }
    }

    /// The frame of this series whose edges and corners face the neighbours for which `differs` is
    /// true.
    pub(super) fn shaped(self, pos: Pos, differs: impl Fn(Pos) -> bool) -> Self {
        let around = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        let mask = around
            .iter()
            .rev()
            .fold(0, |mask, &(x, y)| mask << 1 | usize::from(differs(pos.by(x, y))));
        self.nth(SHAPES[without_hidden_corners(mask)])
    }

    /// One tile of the door of the lock with this colour.
    pub(crate) fn door(lock: usize, spans_a_row: bool) -> Self {
        if spans_a_row { Self::DOOR } else { Self::DOOR_SIDE_ON }.nth(lock)
    }

    pub(crate) fn loot(loot: Loot) -> Self {
        match loot {
            Loot::Coin => Self::COIN,
            Loot::Potion => Self::POTION,
            Loot::Chest => Self::CHEST,
            Loot::Hint => Self::HINT,
        }
    }

    pub(crate) fn prop(prop: Prop) -> Self {
        match prop {
            Prop::Barrel => Self::BARREL,
            Prop::Pot => Self::POT,
            Prop::Lamp => Self::LAMP,
            Prop::Campfire => Self::CAMPFIRE,
            Prop::Keeper => Self::KEEPER,
        }
    }

    /// The picture of the counter or altar on which a ware of this price lies.
    pub(crate) fn stand(price: Price) -> Self {
        match price {
            Price::Coins(_) => Self::COUNTER,
            Price::Hearts(_) => Self::ALTAR,
        }
    }

    /// A minefield square's ground, and what lies on it.
    pub(crate) fn square(face: Face) -> [Self; 2] {
        match face {
            Face::Hidden => [Self::SLAB, Self::NOTHING],
            Face::Flagged => [Self::SLAB, Self::FLAG],
            Face::WrongFlag => [Self::SLAB, Self::WRONG_FLAG],
            Face::Mine => [Self::SLAB, Self::MINE],
            Face::Blown => [Self::DUG, Self::BLOWN],
            Face::Open(0) | Face::Inked(_) => [Self::DUG, Self::NOTHING],
            Face::Open(number) => [Self::DUG, Self::DUG.nth(number.into())],
        }
    }
}

/// Clears the corners that cannot be seen from a mask of neighbours. The low four bits are the
/// sides N, E, S, W and the high four the corners NE, SE, SW, NW. A corner shows only where neither
/// side next to it has an edge.
const fn without_hidden_corners(mask: usize) -> usize {
    let sides = mask & 15;
    let next_sides = (sides >> 1 | sides << 3) & 15;
    mask & !((sides | next_sides) << 4)
}

/// The frame in a series for each mask that [`without_hidden_corners`] can return.
const SHAPES: [usize; 256] = {
    let (mut ranks, mut mask, mut rank) = ([0; 256], 0, 0);
    while mask < 256 {
        if without_hidden_corners(mask) == mask {
            ranks[mask] = rank;
            rank += 1;
        }
        mask += 1;
    }
    ranks
};
