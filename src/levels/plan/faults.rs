//! Finds what keeps a plan from being played: links that must cross, and ways to get stuck.

use super::{
    Link, LinkKind, Opener, Plan,
    embedding::{Graph, embed},
};
use crate::levels::{
    furniture::Role,
    lock_puzzle::{LockPuzzle, Openers, Reach},
};

/// Rooms and links are given by their indices.
#[derive(Debug, PartialEq)]
pub(crate) enum Fault {
    /// No walk leads to this room, even with nothing shut.
    CutOff { room: usize },
    /// This link is never opened.
    NeverOpened { link: usize, is_opener_behind_it: bool },
    /// Whoever has what opens this link can no longer get to it, and no other way leads behind it.
    OpenedTooLate { link: usize },
    /// After these rooms, the last of them over a ledge, the exit cannot be reached.
    Trap { walk: Vec<usize>, link: usize, lacking: Vec<Opener> },
    /// This link has to cross another. It belongs to a path that joins these rooms.
    Crossing { link: usize, rooms: Vec<usize> },
}

impl Plan {
    /// The first fault of a plan in which each door has its key, and each gate its lever.
    pub(crate) fn fault(&self) -> Option<Fault> {
        if let Some(room) = self.depths().iter().position(|&depth| depth == usize::MAX) {
            return Some(Fault::CutOff { room });
        }
        let puzzle = self.puzzle();
        let reach = puzzle.reach();
        let is_in_vain = |link: &Link| {
            matches!(link.kind, LinkKind::Shut(_))
                && reach.places[link.from] != reach.places[link.to]
        };
        let too_late =
            || self.links.iter().position(is_in_vain).map(|link| Fault::OpenedTooLate { link });
        let never_opened = self.link_never_opened(&puzzle, &reach);
        never_opened.or_else(|| self.trap(&reach)).or_else(too_late).or_else(|| {
            embed(&self.graph()).err().map(|(link, rooms)| Fault::Crossing { link, rooms })
        })
    }

    pub(super) fn graph(&self) -> Graph {
        let links = self.links.iter().map(|link| [link.from, link.to]).collect();
        Graph::new(self.rooms.len(), links, self.room_with(Role::Start))
    }

    /// The keys and the levers, each with its room, in an order in which they can be taken.
    pub(crate) fn openers_in_order(&self) -> Vec<(&Opener, usize)> {
        let (puzzle, mut order, mut taken) = (self.puzzle(), Vec::new(), 0);
        // A key that is farther from the start is never needed for a nearer one of the same round.
        while order.len() < self.openers().count() {
            let reach = puzzle.reach_if(0, !taken);
            for (nth, (opener, room)) in self.openers().enumerate() {
                if reach.places[room] && taken & 1 << nth == 0 {
                    order.push((opener, room));
                    taken |= 1 << nth;
                }
            }
        }
        order
    }

    fn openers(&self) -> impl Iterator<Item = (&Opener, usize)> {
        let rooms = self.rooms.iter().enumerate();
        rooms.flat_map(|(index, room)| room.holds.iter().map(move |opener| (opener, index)))
    }

    fn needs(&self, kind: &LinkKind) -> Openers {
        let LinkKind::Shut(opener) = kind else { return 0 };
        1 << self.openers().position(|(held, _)| held == opener).expect("a room holds it")
    }

    /// The first places are the rooms. Each key and lever has a place of its own beside its room,
    /// because the hero can walk past it.
    fn puzzle(&self) -> LockPuzzle {
        let mut puzzle = LockPuzzle::default();
        self.rooms.iter().for_each(|_| _ = puzzle.add_place(0));
        for link in &self.links {
            let needs = self.needs(&link.kind);
            puzzle.add_step(link.from, link.to, needs);
            if link.kind != LinkKind::Ledge {
                puzzle.add_step(link.to, link.from, needs);
            }
        }
        for (nth, (_, room)) in self.openers().enumerate() {
            let place = puzzle.add_place(1 << nth);
            puzzle.add_step(room, place, 0);
            puzzle.add_step(place, room, 0);
        }
        [puzzle.start, puzzle.exit] = [Role::Start, Role::Exit].map(|role| self.room_with(role));
        puzzle
    }

    /// Prefers a link that the hero gets to, and then one that hides its own key or lever.
    fn link_never_opened(&self, puzzle: &LockPuzzle, reach: &Reach) -> Option<Fault> {
        let shut = self.links.iter().enumerate().filter_map(|(index, link)| {
            let needs = self.needs(&link.kind);
            (needs & !reach.openers != 0).then(|| {
                let mut rooms = self.openers().map(|(_, room)| room);
                let room = rooms.nth(needs.trailing_zeros() as usize).expect("a room holds it");
                let is_met = reach.places[link.from] || reach.places[link.to];
                (index, is_met, puzzle.reach_if(needs, 0).places[room])
            })
        });
        let (link, _, is_opener_behind_it) =
            shut.min_by_key(|&(_, is_met, is_behind)| (!is_met, !is_behind))?;
        Some(Fault::NeverOpened { link, is_opener_behind_it })
    }

    fn trap(&self, reach: &Reach) -> Option<Fault> {
        let (mut walk, held) = reach.trap()?;
        walk.retain(|&place| place < self.rooms.len());
        walk.dedup();
        let link = self.links.iter().position(|link| walk.ends_with(&[link.from, link.to]));
        let is_lacking = |&(nth, _): &(usize, _)| {
            held & 1 << nth == 0 && {
                let mut stuck = self.puzzle();
                stuck.start = walk[walk.len() - 1];
                stuck.reach_if(held | 1 << nth, 0).has_exit()
            }
        };
        let lacking = self.openers().enumerate().filter(is_lacking);
        let lacking = lacking.map(|(_, (opener, _))| opener.clone()).collect();
        Some(Fault::Trap { link: link.unwrap_or(0), walk, lacking })
    }
}
