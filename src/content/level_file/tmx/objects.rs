//! Reads the objects of a Tiled map: its ends, doors, gates, ledges, rooms and spawns.

use roxmltree::Node;

use super::{number, offset_of, property};
use crate::{
    config::{ConfigError, shortened, suggestions::suggest_or_list, value},
    content::{Content, plan::links::parse_opener},
    levels::{
        drawn::{Fault, LARGEST_SIDE},
        dungeon::Room,
        furniture::Role,
        grid::{Area, Pos, Side},
        minefield::{MineLayout, MinedFloor},
        plan::Opener,
        stock::{
            item::{Mark, Part, Placed, Price},
            spawn::{Spawn, SpawnKind},
        },
    },
};

/// The classes of object that a map can hold. A wall's outline is only written, and never read.
const CLASSES: [&str; 16] = [
    "start", "exit", "door", "key", "gate", "lever", "ledge", "secret", "room", "clearing",
    "board", "monster", "loot", "prop", "ware", "wall",
];
/// The most tiles in one door, gate or ledge.
const LONGEST_LINE: usize = 64;

#[derive(Default)]
pub(super) struct Objects {
    pub(super) marks: Vec<(Pos, Mark)>,
    pub(super) listed: Vec<Placed>,
    pub(super) rooms: Vec<Room>,
    pub(super) clearings: Vec<Area>,
    pub(super) cracks: Vec<Area>,
    pub(super) boards: Vec<MinedFloor>,
}

struct Object<'a, 'input> {
    node: Node<'a, 'input>,
    class: String,
    name: &'a str,
    /// The tiles that it covers most of. There is at least one.
    area: Area,
    /// The tile under its middle.
    tile: Pos,
}

impl Objects {
    pub(super) fn read(
        map: Node,
        tile_size: [f64; 2],
        content: &Content,
    ) -> Result<Self, ConfigError> {
        let mut objects = Self::default();
        // A tile of a tile set can have objects too, which are its collision shapes.
        let is_placed = |node: &Node| {
            node.has_tag_name("object") && !node.ancestors().any(|it| it.has_tag_name("tileset"))
        };
        for node in map.descendants().filter(is_placed) {
            objects.add(&Object::read(node, tile_size)?, content)?;
        }
        // The exit and the boss on it count as one only if they come one after the other.
        objects.marks.sort_by_key(|(_, mark)| !matches!(mark, Mark::Stairs | Mark::Boss(_)));
        Ok(objects)
    }

    fn add(&mut self, object: &Object, content: &Content) -> Result<(), ConfigError> {
        let Object { name, area, tile, .. } = *object;
        let named = |nouns| {
            let opener = parse_opener(&format!("{} {name}", object.class), nouns, "");
            opener.map_err(|error| {
                error.about(&format!("the {} at {}, {}", object.class, tile.x, tile.y))
            })
        };
        let (mark, tiles) = match object.class.as_str() {
            "start" => (Mark::Entrance, Area::square(tile, 1)),
            "exit" => (Mark::Stairs, Area::square(tile, 1)),
            "key" | "lever" => match named(["key", "lever"])? {
                Opener::Key(colour) => (Mark::Part(Part::Key(colour)), Area::square(tile, 1)),
                Opener::Lever(name) => (Mark::Part(Part::Lever(name)), Area::square(tile, 1)),
            },
            "door" | "gate" => match named(["door", "gate"])? {
                Opener::Key(colour) => (Mark::Part(Part::Door(colour)), area),
                Opener::Lever(name) => (Mark::Part(Part::Gate(name)), area),
            },
            "ledge" => {
                let down = Side::named(name).ok_or_else(|| {
                    object.fault("has no lower side", "call it north, east, south or west")
                })?;
                (Mark::Part(Part::Ledge(down)), area)
            }
            "monster" | "loot" | "prop" | "ware" => match object.spawn()? {
                (_, item) if content.is_boss(&item) => {
                    (Mark::Boss(value::id(name)), Area::square(tile, 1))
                }
                placed => {
                    self.listed.push(placed);
                    return Ok(());
                }
            },
            "room" => return object.room().map(|room| self.rooms.push(room)),
            "board" => return object.board().map(|board| self.boards.push(board)),
            "secret" => {
                self.cracks.push(area);
                return Ok(());
            }
            "clearing" => {
                self.clearings.push(area);
                return Ok(());
            }
            _ if object.node.has_attribute("template") => {
                return Err(
                    object.fault("comes from a template", "choose Detach in its menu in Tiled")
                );
            }
            // An object without a class is the designer's own note.
            "wall" | "" => return Ok(()),
            class => {
                return Err(object.fault(
                    "is of no known class",
                    &suggest_or_list(class, CLASSES, "classes", '`'),
                ));
            }
        };
        if tiles.size() > LONGEST_LINE {
            return Err(
                object.fault("is too large", &format!("let it cover at most {LONGEST_LINE} tiles"))
            );
        }
        self.marks.extend(tiles.tiles().map(|pos| (pos, mark.clone())));
        Ok(())
    }

    pub(super) fn put_boards_in_rooms(&mut self) -> Result<(), Fault> {
        for board in self.boards.drain(..) {
            let room = self
                .rooms
                .iter_mut()
                .find(|room| room.board.is_none() && room.area.covers(board.area()));
            let help = "draw an object of the class room round it";
            let room = room.ok_or_else(|| {
                Fault::of("the board", board.origin, "lies in no room of its own", help)
            })?;
            room.role = if room.role.is_whole_floor() { room.role } else { Role::Mined };
            room.board = Some(board);
        }
        // An older export has its boards only as pictures.
        let without_board =
            self.rooms.iter().filter(|room| room.role == Role::Mined && room.board.is_none());
        let middles = without_board.map(|room| room.area.clip(Area::around(room.area.centre(), 4)));
        let fitting = middles.filter(|area| area.sides()[0] >= MinedFloor::SIDES[0]);
        self.marks.extend(fitting.flat_map(Area::tiles).map(|pos| (pos, Mark::Board)));
        Ok(())
    }
}

impl<'a, 'input> Object<'a, 'input> {
    fn read(
        node: Node<'a, 'input>,
        [tile_width, tile_height]: [f64; 2],
    ) -> Result<Self, ConfigError> {
        let [x, y, width, height, degrees] =
            ["x", "y", "width", "height", "rotation"].map(|name| number(node, name, 0.0));
        let ([right, down], width, height) = (offset_of(node)?, width?, height?);
        // A tile object hangs from its bottom left corner. Any object turns about the one it hangs from.
        let across = [width, if node.has_attribute("gid") { -height } else { height }];
        let (sine, cosine) = degrees?.to_radians().sin_cos();
        let middle_x = (x? + right + (across[0] * cosine - across[1] * sine) / 2.0) / tile_width;
        let middle_y = (y? + down + (across[0] * sine + across[1] * cosine) / 2.0) / tile_height;
        let sides = if sine.abs() > cosine.abs() { [height, width] } else { [width, height] };
        let [(x, width), (y, height)] =
            [(middle_x, sides[0] / tile_width), (middle_y, sides[1] / tile_height)].map(
                |(middle, side)| {
                    let tiles = side.round().clamp(1.0, LARGEST_SIDE.into());
                    ((middle - tiles / 2.0 + 0.5).floor() as i32, tiles as i32)
                },
            );
        let class = node.attribute("type").or(node.attribute("class")).unwrap_or_default();
        Ok(Self {
            node,
            class: value::id(class).to_string(),
            name: node.attribute("name").unwrap_or_default(),
            area: Area { x, y, width, height },
            tile: Pos::new(middle_x.floor() as i32, middle_y.floor() as i32),
        })
    }

    fn fault(&self, complaint: &str, help: &str) -> ConfigError {
        let words = [self.class.as_str(), self.name].map(str::trim).join(" ");
        Fault::of(&format!("the object `{}`", shortened(words.trim())), self.tile, complaint, help)
            .into()
    }

    fn spawn(&self) -> Result<Placed, ConfigError> {
        let kind = match self.class.as_str() {
            "monster" => SpawnKind::Monster,
            "loot" => SpawnKind::Loot,
            "prop" => SpawnKind::Prop,
            _ => SpawnKind::Ware,
        };
        let amount = |name| property(self.node, name)?.trim().parse().ok();
        let price = amount("coins").map(Price::Coins).or(amount("hearts").map(Price::Hearts));
        let elite = property(self.node, "elite")
            .map(|id| value::id(id).to_string())
            .filter(|id| !id.is_empty());
        let spawn =
            Spawn { kind, id: value::id(self.name).to_string(), at: self.tile, price, elite };
        spawn.placed().ok_or_else(|| match kind {
            SpawnKind::Ware => {
                self.fault("has no price", "give it a whole number as the property coins or hearts")
            }
            SpawnKind::Loot => self.fault("is no loot", "call it coin, potion, chest or hint"),
            _ => self.fault("is no prop", "call it barrel, pot, lamp, campfire or keeper"),
        })
    }

    fn room(&self) -> Result<Room, ConfigError> {
        let text = |name| property(self.node, name).map(value::id);
        let role = text("role").map_or(Ok(Role::Plain), |role| role.parse());
        let help = || format!("use one of {}", <Role as strum::VariantNames>::VARIANTS.join(", "));
        Ok(Room {
            role: role.map_err(|_| self.fault("has no known role", &help()))?,
            name: text("name"),
            map: text("template"),
            is_cave: text("cave").as_deref() == Some("true"),
            is_hall: text("hall").as_deref() == Some("true"),
            ..Room::bare(self.area, self.area)
        })
    }

    fn board(&self) -> Result<MinedFloor, ConfigError> {
        let rows: Vec<_> =
            property(self.node, "rows").unwrap_or_default().split_whitespace().collect();
        let help = "give it the property rows, with * for a mine and a space between the rows, and first_dig as in 2,3";
        let board = MineLayout::from_rows(&rows)
            .map_err(|cause| self.fault(&format!("cannot be played: {cause}"), help))?;
        let first_dig = property(self.node, "first_dig").and_then(|text| {
            let (x, y) = text.split_once(',')?;
            let (x, y) = (x.trim().parse().ok()?, y.trim().parse().ok()?);
            (x < board.size.width && y < board.size.height).then(|| board.size.square(x, y))
        });
        let first_dig = first_dig.filter(|&square| !board.is_mine(square));
        let first_dig =
            first_dig.ok_or_else(|| self.fault("has its first dig on no safe square", help))?;
        Ok(MinedFloor { origin: self.area.top_left(), first_dig, board })
    }
}
