//! Refuses a drawn level that cannot be won, and says where its fault lies.

use std::collections::BTreeMap;

use super::Fault;
use crate::levels::{
    Level,
    dungeon::layout::{MOST_GATES, MOST_LEVERS},
    grid::{Pos, Tile, Tiles},
    lock_puzzle::{Reach, TilePuzzle},
    stock::item::{Mark, Placed},
    terrain::{Terrain, Traits},
};

/// Each is a place in the search for a way to get stuck. This allows for a plan whose every link is
/// a ledge in the widest corridor.
const MOST_LEDGE_TILES: usize = 768;

struct Checker<'a> {
    level: &'a Level,
    /// The position in the file of the level's top left tile.
    origin: Pos,
    /// What messages call each key and lever.
    openers: Vec<(String, Pos)>,
}

/// Checks a level whose parts all lie within its outer wall. Returns a note for each key or lever
/// that cannot be reached and is not needed.
pub(crate) fn check(level: &Level, listed: &[Placed], origin: Pos) -> Result<Vec<String>, Fault> {
    let keys = level.locks().iter().map(|lock| (format!("the {} key", lock.color()), lock.key));
    let levers =
        level.levers().into_iter().map(|gate| (format!("the lever {}", gate.name), gate.lever));
    let checker = Checker { level, origin, openers: keys.chain(levers).collect() };
    checker.check_counts()?;
    checker.check_places(listed)?;
    checker.check_boards()?;
    let on_foot = TilePuzzle::new(level, &level.tiles);
    let reach = on_foot.puzzle.reach();
    let mut out_of_reach = checker.openers_out_of_reach(&on_foot, &reach);
    if !reach.has_exit() {
        let help = "open a way to it through the walls, pillars and pits, that climbs no ledge";
        let cut_off =
            checker.fault("the exit", level.exit, "cannot be reached from the start", help);
        let is_shut_in = on_foot.puzzle.reach_if((1 << checker.openers.len()) - 1, 0).has_exit();
        return Err(if is_shut_in { out_of_reach.swap_remove(0) } else { cut_off });
    }
    checker.check_for_traps(&on_foot, &reach)?;
    // A dash crosses a pit, and may lead to a ledge that no walk does.
    if !level.ledges().is_empty() {
        let dashed: Tiles = level
            .terrain_grid()
            .map(|it| Tile::floor_if(it == Terrain::Pit || it.tile() == Tile::Floor));
        let dashing = TilePuzzle::new(level, &dashed);
        checker.check_for_traps(&dashing, &dashing.puzzle.reach())?;
    }
    Ok(out_of_reach.into_iter().map(|fault| fault.cause).collect())
}

impl Checker<'_> {
    fn fault(&self, thing: &str, pos: Pos, complaint: &str, help: &str) -> Fault {
        Fault::of(thing, pos.by(self.origin.x, self.origin.y), complaint, help)
    }

    fn check_counts(&self) -> Result<(), Fault> {
        let level = self.level;
        let counts = [
            ("gates", level.gates().len(), MOST_GATES),
            ("levers", level.levers().len(), MOST_LEVERS),
            (
                "tiles of ledge",
                level.ledges().iter().map(|it| it.tiles.size()).sum(),
                MOST_LEDGE_TILES,
            ),
        ];
        match counts.into_iter().find(|&(_, count, most)| count > most) {
            Some((things, _, most)) => Err(Fault::new(
                format!("the level has more than {most} {things}"),
                "take some away",
            )),
            None => Ok(()),
        }
    }

    /// Checks that each thing stands on the floor, and in the way of no other.
    fn check_places(&self, listed: &[Placed]) -> Result<(), Fault> {
        let level = self.level;
        let doors =
            level.locks().iter().map(|lock| (format!("the {} door", lock.color()), lock.door));
        let gates =
            level.gates().iter().map(|gate| (format!("the gate {}", gate.name), gate.tiles));
        let ledges = level.ledges().iter().map(|ledge| ("the ledge".to_owned(), ledge.tiles));
        let lines = doors.chain(gates).chain(ledges);
        let barriers =
            lines.flat_map(|(name, tiles)| tiles.tiles().map(move |pos| (name.clone(), pos, true)));
        let ends = [("the start", level.start), ("the exit", level.exit)]
            .map(|(name, pos)| (name.to_owned(), pos));
        // The one cell of the smallest maze is both its ends.
        let ends = ends.into_iter().take(if level.maze().is_some() && level.start == level.exit {
            1
        } else {
            2
        });
        let obstacles = level.marks().iter().filter(|(_, mark)| mark.is_obstacle());
        let obstacles = obstacles.map(|(pos, mark)| {
            let name = if let Mark::Prop(prop) = mark { prop.into() } else { "prop" };
            (format!("the {name}"), *pos, true)
        });
        let open = ends.chain(self.openers.iter().cloned()).map(|(name, pos)| (name, pos, false));
        let mut taken = BTreeMap::<Pos, (String, bool)>::new();
        for (name, pos, blocks) in barriers.chain(open).chain(obstacles) {
            self.check_ground(&name, pos)?;
            if let Some((other, _)) = taken.insert(pos, (name.clone(), blocks)) {
                return Err(self.fault(
                    &name,
                    pos,
                    &format!("shares its tile with {other}"),
                    "move one of them",
                ));
            }
        }
        for (pos, item) in listed {
            let name = format!("the {}", item.id());
            self.check_ground(&name, *pos)?;
            if let Some((other, true)) = taken.get(pos).filter(|(other, _)| *other != name) {
                return Err(self.fault(
                    &name,
                    *pos,
                    &format!("shares its tile with {other}"),
                    "move one of them",
                ));
            }
        }
        let one_way = level.one_way_tiles();
        for (pos, down) in
            level.ledges().iter().flat_map(|it| it.tiles.tiles().map(|pos| (pos, it.down)))
        {
            let landing = pos.step(down);
            let is_blocked = taken.get(&landing).is_some_and(|&(_, blocks)| blocks);
            let is_next_step = one_way.lower_side(landing) == Some(down);
            if level.terrain_at(landing).has(Traits::STOPS_WALKING) || is_blocked && !is_next_step {
                let help = format!("leave free floor to its {}, or turn it", down.name());
                return Err(self.fault("the ledge", pos, "has no floor to land on", &help));
            }
        }
        Ok(())
    }

    fn check_ground(&self, thing: &str, pos: Pos) -> Result<(), Fault> {
        let complaint = match self.level.terrain_at(pos) {
            Terrain::Wall | Terrain::Crack => "lies in a wall",
            Terrain::Pillar => "lies in a pillar",
            Terrain::Pit => "lies in a pit",
            _ => return Ok(()),
        };
        Err(self.fault(thing, pos, complaint, "move it onto the floor"))
    }

    fn check_boards(&self) -> Result<(), Fault> {
        let level = self.level;
        let in_rooms =
            level.rooms().iter().filter_map(|room| Some((room.board.as_ref()?.area(), room.area)));
        let hall = level.minefield().map(|_| level.tiles.area().grown(-1));
        for (board, room) in in_rooms.chain(hall.zip(hall)) {
            let mut tiles = board.tiles();
            if let Some(pos) =
                tiles.find(|&pos| !room.contains(pos) || level.terrain_at(pos) != Terrain::Floor)
            {
                let help = "keep all of a board on the bare floor of its room";
                return Err(self.fault(
                    "the board's square",
                    pos,
                    "is not on bare floor in its room",
                    help,
                ));
            }
        }
        Ok(())
    }

    /// A fault for each key and lever that cannot be taken. Those that bar the exit come first, and
    /// among them those that lie behind their own door or gate.
    fn openers_out_of_reach(&self, tiles: &TilePuzzle, reach: &Reach) -> Vec<Fault> {
        let all = (1 << self.openers.len()) - 1;
        let missed =
            self.openers.iter().enumerate().filter(|&(nth, _)| reach.openers & 1 << nth == 0);
        let mut faults: Vec<_> = missed
            .map(|(nth, (name, pos))| {
                let own_open = tiles.puzzle.reach_if(1 << nth, 0);
                let without_it = tiles.puzzle.reach_if(all & !(1 << nth), 1 << nth);
                // It counts as taken when it is given, so its tile is looked for among the places.
                let is_behind = tiles
                    .tiles
                    .iter()
                    .zip(&own_open.places)
                    .any(|(tile, &is_reached)| is_reached && tile == pos);
                let complaint = match (is_behind, nth < self.level.locks().len()) {
                    (true, true) => "lies behind its own door",
                    (true, false) => "lies behind its own gate",
                    (false, _) => "cannot be reached",
                };
                let fault = self.fault(
                    name,
                    *pos,
                    complaint,
                    "move it to where the hero can get without it",
                );
                ((!is_behind, without_it.has_exit()), fault)
            })
            .collect();
        faults.sort_by_key(|&(rank, _)| rank);
        faults.into_iter().map(|(_, fault)| fault).collect()
    }

    fn check_for_traps(&self, tiles: &TilePuzzle, reach: &Reach) -> Result<(), Fault> {
        let Some((walk, held)) = reach.trap() else { return Ok(()) };
        let ledge = tiles.tiles[walk[walk.len() - 1]];
        let lacking = self
            .openers
            .iter()
            .enumerate()
            .filter(|&(nth, _)| (reach.openers & !held) & 1 << nth != 0);
        let lacking: Vec<_> = lacking.map(|(_, (name, _))| name.as_str()).collect();
        let without = if lacking.is_empty() {
            String::new()
        } else {
            format!(" without {}", lacking.join(" and "))
        };
        let complaint =
            format!("traps a hero who jumps down it{without}: the exit can no longer be reached");
        Err(self.fault(
            "the ledge",
            ledge,
            &complaint,
            "add a way back up, or a way on from below it",
        ))
    }
}
