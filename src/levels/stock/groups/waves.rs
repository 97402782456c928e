//! Chooses the monsters that come in waves on a board: those of a mined room, or of a siege.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{GroupMember, Groups};
use crate::levels::{
    Dice, Level,
    furniture::Role,
    grid::{Area, Distances, Pos},
    minefield::MinedFloor,
    stock::item::{Breed, Item, Placed},
};

/// The monsters in each wave on the board that teaches the game.
const FIRST_BOARD_PACK: usize = 3;
/// A siege's waves are this many times a mined room's, because its hall leaves more room to run.
const SIEGE_SHARE: f64 = 1.6;
/// The most monsters in one wave, whatever the budget.
const MOST_IN_A_WAVE: usize = 16;
/// The share of a wave's walkers that are of a drawn kind, if that costs 1. A costlier kind is far
/// fewer, because a crowd of it is deadly. The rest are of the cheapest kind.
const DRAWN_SHARE: f64 = 0.5;
/// The smallest wave that has a monster which does not come on foot.
const LEAST_WITH_A_HARRIER: usize = 5;
/// From the first subtlety on, even a first wave has a saboteur. From the second, later waves have two.
const SABOTEUR_SUBTLETIES: [f64; 2] = [0.3, 0.6];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Waves {
    /// How many waves a mined room has. With 0 it has one group, as other rooms do.
    pub(crate) in_mined_rooms: i32,
    /// How many waves a minefield has. With 0 it has no monsters.
    pub(crate) in_siege: i32,
    /// The monsters in a wave, as a multiple of those in a room.
    pub(crate) size: f64,
    pub(crate) subtlety: f64,
    /// The monsters that play with the board, in the order of their ids.
    pub(crate) saboteurs: Vec<GroupMember>,
}

impl Groups {
    /// The monsters of every board with waves. Those of one board are in the order in which they
    /// come, and each wave has equally many.
    pub(super) fn waves_on_boards(
        &self,
        level: &Level,
        per_room: f64,
        from_start: &Distances,
    ) -> Vec<Placed> {
        let mut rooms: Vec<_> = (level.rooms().iter())
            .filter(|room| room.role == Role::Mined)
            .filter_map(|room| Some((room.area, room.board.clone()?, self.waves.in_mined_rooms)))
            .collect();
        rooms.sort_by_key(|(area, ..)| from_start.at(area.centre()));
        let siege = level
            .minefield()
            .map(|field| (level.tiles.area().grown(-1), field.floor(), self.waves.in_siege));
        let (dice, [first, last]) = (&mut level.seed.stream("waves"), self.stretch);
        let count = rooms.len().max(1) as f64;
        let boards =
            rooms.into_iter().chain(siege).filter(|&(.., waves)| waves > 0 && per_room > 0.0);
        let share = if level.minefield().is_some() { SIEGE_SHARE } else { 1.0 };
        let mut placed = Vec::new();
        for (nth, (room, floor, waves)) in boards.enumerate() {
            let behind = first + (last - first) * (nth as f64 + 1.0) / count;
            let mut spots = spawn_spots(level, room, &floor, dice);
            let wanted = match floor.is_first_board() {
                true => FIRST_BOARD_PACK,
                false => {
                    ((per_room * self.waves.size * share).round() as usize).clamp(1, MOST_IN_A_WAVE)
                }
            };
            let size = wanted.min(spots.len() / waves as usize);
            for wave in 0..waves {
                let breeds = match floor.is_first_board() {
                    true => self.first_pack(wave, size),
                    false => self.wave(wave, size, behind, dice),
                };
                placed.extend(
                    breeds.into_iter().filter_map(|it| Some((spots.pop()?, Item::Monster(it)))),
                );
            }
        }
        placed
    }

    /// The cheapest of the first monsters of the biome. They wear armour only after the first wave.
    fn first_pack(&self, wave: i32, size: usize) -> Vec<Breed> {
        let cheapest = cheapest_of(&self.known_at(0.0, true));
        let breed =
            cheapest.map(|it| if wave == 0 { it.id.clone().into() } else { self.armoured(it) });
        breed.map(|breed| vec![breed; size]).unwrap_or_default()
    }

    /// Some saboteurs, perhaps a harrier, and walkers of up to two kinds. Those go at different speeds, so that one
    /// mine seldom takes them all.
    fn wave(&self, wave: i32, size: usize, behind: f64, dice: &mut Dice) -> Vec<Breed> {
        let mut known = self.known_at(behind, true);
        if known.iter().any(|it| !it.is_bait) {
            known.retain(|it| !it.is_bait);
        }
        let Ok(&drawn) = known.choose_weighted(dice, |it| it.weight) else { return Vec::new() };
        let cheapest = cheapest_of(&known).unwrap_or(drawn);
        let [early, doubled] = SABOTEUR_SUBTLETIES.map(|least| self.waves.subtlety >= least);
        let saboteurs = if wave == 0 { usize::from(early) } else { 1 + usize::from(doubled) };
        let mut unused: Vec<_> =
            self.waves.saboteurs.iter().filter(|it| it.debut <= behind).collect();
        let mut breeds = Vec::new();
        while breeds.len() < saboteurs.min(size / 2)
            && let Ok(&saboteur) = unused.choose_weighted(dice, |it| it.weight)
        {
            unused.retain(|it| it.id != saboteur.id);
            breeds.push(saboteur.id.clone().into());
        }
        // One that shoots or flies is out of the mines' reach, and keeps the hero from standing still.
        let others: Vec<_> =
            self.known_at(behind, false).into_iter().filter(|it| !it.treads).collect();
        let harrier = others
            .choose_weighted(dice, |it| it.weight)
            .ok()
            .filter(|_| size >= LEAST_WITH_A_HARRIER && (early || wave > 0));
        breeds.extend(harrier.map(|it| it.id.clone().into()));
        let walkers = size - breeds.len();
        let of_drawn_kind = ((walkers as f64 * DRAWN_SHARE / (drawn.cost * drawn.cost)).ceil()
            as usize)
            .min(walkers);
        breeds.extend(vec![self.armoured(drawn); of_drawn_kind]);
        breeds.resize(size, self.armoured(cheapest));
        breeds
    }

    fn armoured(&self, member: &GroupMember) -> Breed {
        Breed { id: member.id.clone(), elite: self.in_mined_rooms.clone() }
    }
}

fn cheapest_of<'a>(members: &[&'a GroupMember]) -> Option<&'a GroupMember> {
    members.iter().copied().min_by(|a, b| a.cost.total_cmp(&b.cost))
}

/// The free tiles of a board's room, with those farthest from its opening last.
fn spawn_spots(level: &Level, room: Area, floor: &MinedFloor, dice: &mut Dice) -> Vec<Pos> {
    let keys = level.keys_and_levers().into_iter();
    let taken: Vec<_> =
        keys.chain([level.start, level.exit]).chain(level.tiles.doorsteps(room)).collect();
    let mut spots: Vec<_> = room
        .tiles()
        .filter(|pos| level.terrain_at(*pos).is_safe() && !taken.contains(pos))
        .collect();
    spots.shuffle(dice);
    spots.sort_by_key(|pos| pos.manhattan(floor.tile(floor.first_dig)) / 3);
    spots
}
