//! Fills each room from a budget with a group: one leader, and monsters of a kind that suits it.

mod waves;

use std::collections::{BTreeMap, BTreeSet};

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    Place, SAFE_STEPS, ScatterOrder,
    item::{Breed, Item, Mark, Placed},
};
use crate::levels::{
    Dice, Level,
    dungeon::Room,
    furniture::Role,
    grid::{Area, Distances},
    id::{DrawTable, Id},
};

pub(crate) use waves::Waves;

/// A mined room holds as many monsters as this many other rooms, because its mines do the killing.
const MINED_ROOM_SHARE: f64 = 2.0;
/// A room with a second wave holds this many times the monsters of one without.
const SECOND_WAVE_SHARE: f64 = 2.0;
/// The most monsters in one group, whatever they cost.
const MOST_IN_A_GROUP: usize = 12;

/// What is known of one kind of monster when the groups are chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GroupMember {
    pub(crate) id: Id,
    pub(crate) weight: u32,
    /// How much of a room's budget the monster uses. An ordinary monster costs 1.
    pub(crate) cost: f64,
    /// How far through its biome the hero is when the monster first appears, as a share.
    pub(crate) debut: f64,
    /// The monsters that it leads. Where none of them can be had, it leads its own kind.
    pub(crate) allies: Vec<Id>,
    /// Whether it comes on foot, and so can be led onto a mine.
    pub(crate) treads: bool,
    /// Whether it passes for loot, which would fool nobody in a wave.
    pub(crate) is_bait: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Groups {
    /// Whether every room gets a group. If not, only mined rooms do, and the other monsters are
    /// scattered.
    pub(crate) are_everywhere: bool,
    /// The monsters in the order of their ids, and none of weight 0.
    pub(crate) members: Vec<GroupMember>,
    pub(crate) waves: Waves,
    /// The monsters of which one hunts the hero through a maze. It is empty where none does.
    pub(crate) hunters: DrawTable,
    /// The share of plain rooms that shut, and have a second wave.
    pub(crate) second_waves: f64,
    pub(crate) elites: DrawTable,
    /// The elite trait of every monster in a mined room.
    pub(crate) in_mined_rooms: Option<Id>,
    /// The share of groups whose leader is an elite.
    pub(crate) elite_share: f64,
    /// The share of the biome that lies behind the hero at this level's start, and at its end.
    pub(crate) stretch: [f64; 2],
}

impl Groups {
    /// Chooses the monsters that the room maps left to chance, and adds more while a room's budget
    /// lasts.
    pub(super) fn populate(
        &self,
        level: &Level,
        mut places: Vec<Place>,
        items: &mut Vec<Placed>,
        per_room: f64,
        from_start: &Distances,
        dice: &mut Dice,
    ) {
        places.extend(special_places(level, from_start, dice));
        places.retain(|place| self.are_everywhere || place.role == Role::Mined);
        if self.waves.in_mined_rooms > 0 {
            places.retain(|place| place.role != Role::Mined);
        }
        places.sort_by_key(|place| place.area.tiles().filter_map(|pos| from_start.at(pos)).min());
        let open: BTreeSet<_> = level
            .marks()
            .iter()
            .filter(|(_, mark)| *mark == Mark::Monster(None))
            .map(|&(pos, _)| pos)
            .collect();
        let standing: BTreeMap<_, _> = (items.iter().enumerate())
            .filter(|(_, (_, item))| matches!(item, Item::Monster(_)))
            .map(|(index, &(pos, _))| (pos, index))
            .collect();
        let ([first, last], count) = (self.stretch, places.len() as f64);
        let mut met: BTreeSet<_> =
            self.members.iter().filter(|it| it.debut < first).map(|it| &it.id).collect();
        for (nth, mut place) in places.into_iter().enumerate() {
            let inside = place.area.tiles().filter_map(|pos| standing.get(&pos).copied());
            let (mut unnamed, named): (Vec<_>, Vec<_>) =
                inside.partition(|&index| open.contains(&items[index].0));
            let named: Vec<_> =
                named.into_iter().map(|index| self.named(items[index].1.id())).collect();
            let share = match (place.role, place.scatter_order) {
                (Role::Mined, _) => MINED_ROOM_SHARE,
                (role, _) if role.is_special() => 0.0,
                _ if self.has_second_wave(level, place.area) => SECOND_WAVE_SHARE,
                (_, ScatterOrder::QuietMap) => dice.random_range(0.0..1.2),
                _ => dice.random_range(0.8..1.5),
            };
            let mut budget =
                share * per_room - named.iter().map(|it| it.map_or(1.0, |it| it.cost)).sum::<f64>();
            let behind = first + (last - first) * (nth as f64 + 1.0) / count;
            let known = self.known_at(behind, place.role == Role::Mined);
            // The map's own monster leads, and a kind that is new comes before any other.
            let newcomer = known
                .iter()
                .copied()
                .filter(|it| !met.contains(&it.id))
                .min_by(|a, b| a.debut.total_cmp(&b.debut));
            let drawn = known.choose_weighted(dice, |it| it.weight).ok().copied();
            let Some(leader) = named.iter().flatten().next().copied().or(newcomer).or(drawn) else {
                continue;
            };
            let allies: Vec<_> =
                known.iter().copied().filter(|it| leader.allies.contains(&it.id)).collect();
            let ally = allies.choose_weighted(dice, |it| it.weight).map_or(leader, |it| *it);
            let mut elite = dice
                .random_bool(self.elite_share.min(1.0))
                .then(|| self.elites.draw(dice))
                .flatten();
            place
                .spots
                .retain(|&pos| from_start.at(pos) > Some(SAFE_STEPS) || place.role == Role::Mined);
            for rank in named.len()..MOST_IN_A_GROUP {
                let member = if rank == 0 { leader } else { ally };
                let elite = match place.role {
                    Role::Mined => self.in_mined_rooms.clone(),
                    _ => elite.take().filter(|_| met.contains(&member.id)),
                };
                let monster = Item::Monster(Breed { id: member.id.clone(), elite });
                match (unnamed.pop(), budget >= member.cost / 2.0) {
                    (Some(index), _) => items[index].1 = monster,
                    (None, true) if let Some(pos) = place.spots.pop() => items.push((pos, monster)),
                    _ => break,
                }
                budget -= member.cost;
                met.insert(&member.id);
            }
        }
        items.extend(self.waves_on_boards(level, per_room, from_start));
    }

    /// Whether this is a plain room that shuts on the hero, and whose monsters come in two waves.
    pub(crate) fn has_second_wave(&self, level: &Level, room: Area) -> bool {
        let is_drawn = || {
            let name = format!("second wave {}", room.top_left());
            level.seed.stream(&name).random_bool(self.second_waves)
        };
        self.are_everywhere
            && self.second_waves > 0.0
            && level
                .rooms()
                .iter()
                .any(|it| it.area == room && matches!(it.role, Role::Plain | Role::Exit))
            && is_drawn()
    }

    fn named(&self, id: &str) -> Option<&GroupMember> {
        self.members.iter().find(|it| &*it.id == id)
    }

    /// The monsters that may appear once the share `behind` of the biome is passed, or all if none
    /// may yet. For a mined room, those that come on foot are preferred.
    fn known_at(&self, behind: f64, is_for_mines: bool) -> Vec<&GroupMember> {
        let mut known: Vec<_> = self.members.iter().collect();
        let wishes: [&dyn Fn(&GroupMember) -> bool; 2] =
            [&|it| it.treads || !is_for_mines, &|it| it.debut <= behind];
        for is_wished in wishes {
            if known.iter().any(|it| is_wished(it)) {
                known.retain(|it| is_wished(it));
            }
        }
        known
    }
}

/// The places of the rooms with a special role. In a mined room the monsters stand far from the way
/// in, so that they must cross the board.
fn special_places(level: &Level, from_start: &Distances, dice: &mut Dice) -> Vec<Place> {
    let place = |room: &Room| {
        let doorsteps: Vec<_> = level.tiles.doorsteps(room.area).collect();
        let mut spots: Vec<_> = room
            .board
            .iter()
            .flat_map(|it| it.area().tiles())
            .filter(|pos| !doorsteps.contains(pos))
            .collect();
        spots.shuffle(dice);
        spots.sort_by_key(|&pos| from_start.at(pos).map(|steps| steps / 3));
        Place {
            area: room.area,
            role: room.role,
            spots,
            appeal: 0,
            scatter_order: ScatterOrder::NoMap,
        }
    };
    level.rooms().iter().filter(|room| room.role.is_special()).map(place).collect()
}
