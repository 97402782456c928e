//! Works out where the hero can get to with which keys and levers, and whether any state is a trap.
//!
//! A plan's rooms and a finished level's tiles are both turned into this one kind of graph.

use std::collections::BTreeMap;

use super::{
    Level,
    grid::{Area, Pos, Regions, Tile, Tiles},
};

/// A set of keys and levers, with a bit for each.
pub(crate) type Openers = u16;

/// Places, and the steps between them. The hero takes what a place holds on entering it.
#[derive(Default)]
pub(crate) struct LockPuzzle {
    /// For each place, the steps that lead out of it: where to, and what it takes.
    steps: Vec<Vec<(usize, Openers)>>,
    holds: Vec<Openers>,
    pub(crate) start: usize,
    pub(crate) exit: usize,
}

/// The hero's place, and all that the hero has taken.
type State = (usize, Openers);

/// Every state that the hero can reach.
pub(crate) struct Reach<'a> {
    puzzle: &'a LockPuzzle,
    /// The states in the order in which they were found, each with the index of the one before it.
    states: Vec<(State, usize)>,
    pub(crate) places: Vec<bool>,
    /// All that can be taken.
    pub(crate) openers: Openers,
}

impl LockPuzzle {
    /// Adds a place, and returns its index.
    pub(crate) fn add_place(&mut self, holds: Openers) -> usize {
        self.steps.push(Vec::new());
        self.holds.push(holds);
        self.holds.len() - 1
    }

    pub(crate) fn add_step(&mut self, from: usize, to: usize, needs: Openers) {
        if from != to && !self.steps[from].contains(&(to, needs)) {
            self.steps[from].push((to, needs));
        }
    }

    pub(crate) fn reach(&self) -> Reach<'_> {
        self.reach_if(0, 0)
    }

    /// The reach of a hero who sets out with `given`, and can never take `withheld`.
    pub(crate) fn reach_if(&self, given: Openers, withheld: Openers) -> Reach<'_> {
        let entering = |place: usize, held: Openers| (place, held | self.holds[place] & !withheld);
        let mut seen = self.table_of_states(given);
        let first = entering(self.start, given);
        seen.insert(first);
        let (mut states, mut next) = (vec![(first, 0)], 0);
        while let Some(&((place, held), _)) = states.get(next) {
            let open = self.steps[place].iter().filter(|&&(_, needs)| needs & !held == 0);
            let new = open.map(|&(to, _)| entering(to, held)).filter(|&it| seen.insert(it));
            states.extend(new.map(|state| (state, next)));
            next += 1;
        }
        let mut places = vec![false; self.holds.len()];
        states.iter().for_each(|&((place, _), _)| places[place] = true);
        let openers = states.iter().fold(0, |all, &((_, held), _)| all | held);
        Reach { puzzle: self, states, places, openers }
    }

    fn table_of_states(&self, given: Openers) -> StateSet {
        let all = self.holds.iter().fold(given, |all, held| all | held);
        StateSet { places: self.holds.len(), by_openers: vec![Vec::new(); usize::from(all) + 1] }
    }
}

impl Reach<'_> {
    pub(crate) fn has_exit(&self) -> bool {
        self.places[self.puzzle.exit]
    }

    /// The places of a shortest walk from the start to a state from which the exit cannot be
    /// reached, and what the hero then holds. `None` if there is no way to get stuck.
    pub(crate) fn trap(&self) -> Option<(Vec<usize>, Openers)> {
        let winning = self.winning_states();
        let stuck = self.states.iter().position(|&(state, _)| !winning.contains(state))?;
        let back = std::iter::successors(Some(stuck), |&at| (at > 0).then(|| self.states[at].1));
        let mut walk: Vec<_> = back.map(|at| self.states[at].0).map(|(place, _)| place).collect();
        walk.reverse();
        let ((_, held), _) = self.states[stuck];
        Some((walk, held))
    }

    /// Floods backward from the exit. Nothing is ever lost, so the larger sets are settled first.
    fn winning_states(&self) -> StateSet {
        let LockPuzzle { steps, holds, exit, .. } = self.puzzle;
        let mut arrivals = vec![Vec::new(); holds.len()];
        for (from, steps) in steps.iter().enumerate() {
            steps.iter().for_each(|&(to, needs)| arrivals[to].push((from, needs)));
        }
        let mut sets: Vec<_> = self.states.iter().map(|&((_, held), _)| held).collect();
        sets.sort_unstable();
        sets.dedup();
        let mut winning = self.puzzle.table_of_states(self.openers);
        for &held in sets.iter().rev() {
            let is_new = |place: usize| holds[place] & !held != 0;
            let gains = (0..holds.len())
                .filter(|&place| is_new(place) && winning.contains((place, held | holds[place])));
            let mut pending: Vec<_> = gains.chain([*exit]).collect();
            winning.insert((*exit, held));
            while let Some(place) = pending.pop() {
                let open = arrivals[place].iter().filter(|&&(_, needs)| needs & !held == 0);
                let from = open.map(|&(from, _)| from);
                pending.extend(from.filter(|&from| !is_new(from) && winning.insert((from, held))));
            }
        }
        winning
    }
}

/// A set of states. The row of a set of openers is made only when it is first needed.
struct StateSet {
    places: usize,
    by_openers: Vec<Vec<bool>>,
}

impl StateSet {
    fn contains(&self, (place, held): State) -> bool {
        self.by_openers[usize::from(held)].get(place) == Some(&true)
    }

    /// Adds a state, and returns whether it is new.
    fn insert(&mut self, (place, held): State) -> bool {
        let row = &mut self.by_openers[usize::from(held)];
        row.resize(self.places, false);
        !std::mem::replace(&mut row[place], true)
    }
}

/// The puzzle of a level's tiles. Its openers are the keys in the order of the locks, and then the
/// levers.
pub(crate) struct TilePuzzle {
    pub(crate) puzzle: LockPuzzle,
    /// A tile of each place.
    pub(crate) tiles: Vec<Pos>,
}

impl TilePuzzle {
    /// Each stretch of the `open` floor is one place. So is each door, gate, key, lever and tile of
    /// a ledge.
    pub(crate) fn new(level: &Level, open: &Tiles) -> Self {
        let openers = level.keys_and_levers();
        let opened_by = |opener: Pos| {
            let bits = openers.iter().enumerate().filter(|&(_, &tile)| tile == opener);
            bits.fold(0, |all: Openers, (nth, _)| all | 1 << nth)
        };
        let (mut puzzle, mut tiles, mut rest) = (LockPuzzle::default(), Vec::new(), open.clone());
        let (mut special, one_way) = (BTreeMap::new(), level.one_way_tiles());
        let barriers = level.barriers().map(|(area, opener)| (area, opened_by(opener)));
        let ledges = level.ledges().iter().flat_map(|ledge| ledge.tiles.tiles());
        let single = openers.iter().copied().chain(ledges).map(|pos| (Area::square(pos, 1), 0));
        for (area, needs) in barriers.chain(single) {
            let place = puzzle.add_place(opened_by(area.top_left()));
            tiles.push(area.top_left());
            for pos in area.tiles().filter(|&pos| open.is_floor(pos)) {
                special.entry(pos).or_insert((place, needs));
                rest[pos] = Tile::Wall;
            }
        }
        let (regions, mut stretches) = (Regions::of(&rest, Tile::Floor), BTreeMap::new());
        let mut place_of = |puzzle: &mut LockPuzzle, pos: Pos| {
            special.get(&pos).copied().unwrap_or_else(|| {
                // A start or an exit that is not on the open floor is a place by itself.
                let stretch = stretches.entry(regions.at(pos).ok_or(pos)).or_insert_with(|| {
                    tiles.push(pos);
                    puzzle.add_place(0)
                });
                (*stretch, 0)
            })
        };
        for (&pos, &(place, needs)) in &special {
            for next in pos.neighbours().into_iter().filter(|&next| open.is_floor(next)) {
                let (beside, needs_beside) = place_of(&mut puzzle, next);
                if one_way.allows(pos, next) {
                    puzzle.add_step(place, beside, needs_beside);
                }
                if one_way.allows(next, pos) {
                    puzzle.add_step(beside, place, needs);
                }
            }
        }
        [puzzle.start, puzzle.exit] =
            [level.start, level.exit].map(|it| place_of(&mut puzzle, it).0);
        Self { puzzle, tiles }
    }
}
