//! A file in `rooms/`: a map of glyphs under a few keys. `docs/rooms.md` explains them.

pub(super) mod drawing;
pub(super) mod legend;
#[cfg(test)]
mod tests;

use std::{ops::Range, sync::Arc};

use super::{Category, Content, biome::Habitat, reader::Reader};
use crate::{
    config::{Config, ConfigError},
    levels::{
        Seed, arena,
        furniture::{
            Role,
            map::{Pose, RoomMap},
        },
        grid::Area,
        id::Id,
        stock::{
            boon::Boon,
            item::{Mark, Price},
        },
    },
    platform::assets::Layer,
};
use drawing::{LONGEST_SIDE, RoomDrawing};
use legend::{Legend, MapKind};

#[derive(Clone)]
pub(crate) struct RoomFile {
    pub(crate) map: Arc<RoomMap>,
    pub(crate) habitat: Habitat,
    /// Whether it is an arena that ends a run. Its habitat then has no weight, so no act draws it.
    pub(crate) is_last: bool,
    /// Whether taking one of a small floor's wares withdraws the others.
    pub(crate) gives_only_one: bool,
    /// The file and the line of the map's first glyph, for messages.
    place: String,
}

impl RoomFile {
    /// Reads a room's file. Returns `None` if the map has a mistake, which has been noted.
    pub(super) fn read(id: Id, keys: &mut Reader) -> Option<Self> {
        let (role, mut habitat, may_turn): (Role, _, _) =
            (keys.choice("role", "plain"), keys.habitat(), keys.switch("turn", true));
        if role == Role::Mined {
            keys.refuse(
                "role",
                "a mined room has a board in place of a map",
                "choose another role",
            );
        }
        let is_last = keys.switch("last", false);
        if is_last && role != Role::Arena {
            keys.refuse("last", "only an arena can end a run", "add role = \"arena\"");
        }
        let gives_only_one = keys.switch("only_one", false);
        if gives_only_one && !role.is_small_floor() {
            let help = "use role = \"event\" or role = \"rest\"";
            keys.refuse("only_one", "only a small floor can withdraw its wares", help);
        }
        let opens_a_run = keys.switch("first", false);
        if opens_a_run && role != Role::Start {
            keys.refuse("first", "only a start room can open a run", "add role = \"start\"");
        }
        let legend = Legend::read(keys, MapKind::Room(role));
        let drawing = RoomDrawing::read(keys, &legend);
        let [width, height] =
            drawing.as_ref().map_or([LONGEST_SIDE; 2], |it| [it.cells.width(), it.cells.height()]);
        let stretch = [
            runs(keys.wholes("stretch_columns", 1..=width)),
            runs(keys.wholes("stretch_rows", 1..=height)),
        ];
        let RoomDrawing { cells, place } = drawing?;
        let mut map = RoomMap::new(
            id,
            role,
            habitat.weight,
            legend.glyphs,
            Pose { cells, stretch },
            may_turn,
        );
        map.opens_a_run = opens_a_run;
        if is_last {
            habitat.weight = 0;
        }
        let room = Self { map: Arc::new(map), habitat, is_last, gives_only_one, place };
        // A test vouches for the built-in maps, which spares every command the time.
        if keys.is_edited()
            && let Err(misfit) = room.check_fit(LONGEST_SIDE)
        {
            keys.note(misfit);
        }
        Some(room)
    }

    /// Whether it has a ware that costs coins.
    pub(super) fn takes_coins(&self) -> bool {
        self.map.marks().any(|mark| {
            matches!(
                mark,
                Mark::PotionForSale | Mark::RelicForSale | Mark::Bargain(_, Price::Coins(1..))
            )
        })
    }

    /// Whether it has a ware that gives coins.
    pub(super) fn pays_coins(&self) -> bool {
        self.map.marks().any(|mark| matches!(mark, Mark::Bargain(Some(Boon::Coins(_)), _)))
    }

    pub(super) fn check_fit(&self, longest_side: i32) -> Result<(), ConfigError> {
        if self.map.role.is_small_floor() {
            let help = "draw one @ and one >, with safe floor between them and no floor cut off";
            return arena::check_map(&self.map).map_err(|fault| {
                ConfigError::new(format!("this map is no floor: {fault}"), help).at(&self.place)
            });
        }
        if self.map.role == Role::Arena {
            let help = "draw one @ and one boss, with safe floor between them and no floor cut off";
            return arena::check_map(&self.map).map_err(|fault| {
                ConfigError::new(format!("this map is no arena: {fault}"), help).at(&self.place)
            });
        }
        if self.map.fits_within(longest_side, &mut Seed::new("").stream("fit")) {
            return Ok(());
        }
        let Area { width, height, .. } = self.map.poses()[0].cells.area();
        let cause = format!(
            "this {width}×{height} map fits no room of up to {longest_side}×{longest_side}"
        );
        let help = match self.map.role {
            _ if width.max(height) + 2 > longest_side => {
                "make it smaller, or raise dungeon.room_max"
            }
            Role::Start => "leave the 3×3 at its centre as bare floor, with a safe way to its edge",
            Role::Exit => "leave its centre as bare floor, with a safe way to its edge",
            _ => "leave a safe way in from its edge",
        };
        Err(ConfigError::new(cause, help).at(&self.place))
    }
}

/// Turns line numbers, counted from 1, into ranges of consecutive lines, counted from 0.
fn runs(mut lines: Vec<i32>) -> Vec<Range<i32>> {
    lines.sort_unstable();
    lines.dedup();
    lines.chunk_by(|a, b| a + 1 == *b).map(|run| run[0] - 1..run[run.len() - 1]).collect()
}

impl Content {
    /// Whether the level is a small floor on which taking one ware withdraws the others.
    #[cfg(feature = "game")]
    pub(crate) fn gives_only_one_ware(&self, level: &crate::levels::Level) -> bool {
        let map = level.rooms().first().and_then(|room| room.map.as_ref());
        map.and_then(|id| self.rooms.get(id)).is_some_and(|room| room.gives_only_one)
    }

    /// The player's own maps that no room of this config is large enough for.
    pub(crate) fn misfits(&self, config: &Config) -> Vec<ConfigError> {
        let dungeons = (0..config.run.floors.len()).map(|floor| config.at_depth(floor).dungeon);
        let longest =
            dungeons.map(|it| it.longest_side()).fold(config.dungeon.longest_side(), i32::max);
        let is_own = |id: &Id| {
            self.merged[&(Category::Rooms, id.clone())]
                .files
                .iter()
                .any(|it| it.layer != Layer::BuiltIn)
        };
        let own = self.rooms.iter().filter(|(id, room)| room.habitat.weight > 0 && is_own(id));
        own.filter_map(|(_, room)| room.check_fit(longest).err()).collect()
    }
}
