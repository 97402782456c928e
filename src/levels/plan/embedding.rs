//! Orders the links round each room so that no two have to cross, or finds that some must.
//!
//! It is the algorithm of Demoucron, Malgrange and Pertuiset. A loop is drawn, and then one path
//! after another is drawn across a face of what is there. The paths that only one face can take go
//! first, and then no choice can be wrong.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap, VecDeque},
};

/// Rooms and links, by their indices. It is connected, and no two links join the same rooms.
pub(super) struct Graph {
    pub(super) links: Vec<[usize; 2]>,
    pub(super) links_of: Vec<Vec<usize>>,
    pub(super) start: usize,
}

impl Graph {
    pub(super) fn new(rooms: usize, links: Vec<[usize; 2]>, start: usize) -> Self {
        let mut links_of = vec![Vec::new(); rooms];
        for (index, ends) in links.iter().enumerate() {
            ends.iter().for_each(|&room| links_of[room].push(index));
        }
        Self { links, links_of, start }
    }

    /// The room at the other end of a link.
    pub(super) fn beyond(&self, link: usize, room: usize) -> usize {
        self.links[link].iter().sum::<usize>() - room
    }

    pub(super) fn link_between(&self, room: usize, other: usize) -> usize {
        let mut links = self.links_of[room].iter().copied();
        links.find(|&link| self.beyond(link, room) == other).expect("the rooms are linked")
    }
}

pub(super) struct Embedding {
    /// For each room, its links that lie on loops, clockwise. Any other link can go anywhere.
    pub(super) clockwise: Vec<Vec<usize>>,
    /// All the links, in the order in which they are to be laid.
    pub(super) steps: Vec<Step>,
}

pub(super) enum Step {
    /// A path through new rooms. Its first room and its last are laid already, and may be the same.
    Path(Vec<usize>),
    /// A link on no loop, from a room that is laid to a new one that leads to this many more.
    Branch { from: usize, to: usize, rooms_beyond: usize },
}

/// A link that cannot be drawn, and the rooms that it would have to join.
pub(super) type Crossing = (usize, Vec<usize>);

/// A part of the graph that no single room cuts in two: one link, or loops that share links.
struct Block {
    /// The room of it that is nearest to the start.
    entry: usize,
    links: Vec<usize>,
    /// The rooms that are reached through it.
    rooms: usize,
    leads_to_a_loop: bool,
}

pub(super) fn embed(graph: &Graph) -> Result<Embedding, Crossing> {
    let rooms = graph.links_of.len();
    let mut search = BlockSearch {
        graph,
        order: vec![0; rooms],
        found: 0,
        pending: Vec::new(),
        blocks: Vec::new(),
    };
    search.visit(graph.start, None);
    let (blocks, mut blocks_from) = (search.blocks, vec![Vec::new(); rooms]);
    blocks.iter().enumerate().for_each(|(index, block)| blocks_from[block.entry].push(index));

    let mut embedding = Embedding { clockwise: vec![Vec::new(); rooms], steps: Vec::new() };
    // Loops are laid while they have space round them, and the branches then take what is left.
    let turn = |index: usize, depth: usize| {
        let Block { links, rooms, leads_to_a_loop, .. } = &blocks[index];
        (links.len() > 1, *leads_to_a_loop, Reverse(depth), *rooms, index)
    };
    let mut queue: BinaryHeap<_> = blocks_from[graph.start].iter().map(|&it| turn(it, 0)).collect();
    while let Some((.., Reverse(depth), _, index)) = queue.pop() {
        let block = &blocks[index];
        match block.links[..] {
            [link] => embedding.steps.push(Step::Branch {
                from: block.entry,
                to: graph.beyond(link, block.entry),
                rooms_beyond: block.rooms - 1,
            }),
            _ => Drawing::of(graph, block)?.add_to(&mut embedding),
        }
        let inner = block.links.iter().flat_map(|&link| graph.links[link]);
        for room in inner.filter(|&room| room != block.entry) {
            queue.extend(blocks_from[room].drain(..).map(|next| turn(next, depth + 1)));
        }
    }
    Ok(embedding)
}

/// Tarjan's depth-first search for the blocks.
struct BlockSearch<'a> {
    graph: &'a Graph,
    /// For each room, how many had been found when it was, itself included.
    order: Vec<usize>,
    found: usize,
    /// The links that belong to no block yet.
    pending: Vec<usize>,
    blocks: Vec<Block>,
}

impl BlockSearch<'_> {
    /// Returns the earliest `order` that a link reaches from this room or those found through it.
    fn visit(&mut self, room: usize, way_in: Option<usize>) -> usize {
        self.found += 1;
        self.order[room] = self.found;
        let mut earliest = self.found;
        for &link in self.graph.links_of[room].iter().filter(|&&link| Some(link) != way_in) {
            let next = self.graph.beyond(link, room);
            if self.order[next] == 0 {
                let (first_link, first_block) = (self.pending.len(), self.blocks.len());
                self.pending.push(link);
                let reached = self.visit(next, Some(link));
                earliest = earliest.min(reached);
                if reached >= self.order[room] {
                    let leads_to_a_loop =
                        self.blocks[first_block..].iter().any(|it| it.links.len() > 1);
                    self.blocks.push(Block {
                        entry: room,
                        links: self.pending.split_off(first_link),
                        rooms: self.found + 1 - self.order[next],
                        leads_to_a_loop,
                    });
                }
            } else if self.order[next] < self.order[room] {
                self.pending.push(link);
                earliest = earliest.min(self.order[next]);
            }
        }
        earliest
    }
}

/// One block, as far as it is drawn.
struct Drawing<'a> {
    graph: &'a Graph,
    is_undrawn: Vec<bool>,
    /// The rooms round each face, all in the same direction.
    faces: Vec<Vec<usize>>,
    /// For each room, the faces that it lies on. It is empty for a room that is not drawn.
    faces_of: Vec<Vec<usize>>,
    paths: Vec<Vec<usize>>,
}

/// How a search from several rooms at once reached a room.
#[derive(Clone, Copy)]
struct Visit {
    source: usize,
    steps: usize,
    before: usize,
}

impl<'a> Drawing<'a> {
    fn of(graph: &'a Graph, block: &Block) -> Result<Self, Crossing> {
        let mut drawing = Self {
            graph,
            is_undrawn: vec![false; graph.links.len()],
            faces: Vec::new(),
            faces_of: vec![Vec::new(); graph.links_of.len()],
            paths: Vec::new(),
        };
        block.links.iter().for_each(|&link| drawing.is_undrawn[link] = true);
        drawing.draw_first_loop(block.entry);
        while drawing.draw_next_path(&block.links)? {}
        Ok(drawing)
    }

    fn undrawn_links_of(&self, room: usize) -> impl Iterator<Item = usize> {
        self.graph.links_of[room].iter().copied().filter(|&link| self.is_undrawn[link])
    }

    /// Draws the shortest loop through a room.
    fn draw_first_loop(&mut self, entry: usize) {
        let links: Vec<_> = self.undrawn_links_of(entry).collect();
        let loops = links.into_iter().map(|link| {
            self.is_undrawn[link] = false;
            let visits = self.search_from([entry].into_iter());
            self.is_undrawn[link] = true;
            back_to_source(&visits, self.graph.beyond(link, entry))
        });
        let ring = loops.min_by_key(Vec::len).expect("the block has links at its entry");
        ring.iter().for_each(|&room| self.faces_of[room] = vec![0, 1]);
        self.faces = vec![ring.iter().rev().copied().collect(), ring.clone()];
        self.mark_as_drawn([vec![entry], ring].concat());
    }

    fn mark_as_drawn(&mut self, path: Vec<usize>) {
        for pair in path.windows(2) {
            self.is_undrawn[self.graph.link_between(pair[0], pair[1])] = false;
        }
        self.paths.push(path);
    }

    /// A breadth-first search along the undrawn links.
    fn search_from(&self, sources: impl Iterator<Item = usize>) -> Vec<Option<Visit>> {
        let (mut visits, mut queue) = (vec![None; self.faces_of.len()], VecDeque::new());
        for source in sources {
            visits[source] = Some(Visit { source, steps: 0, before: source });
            queue.push_back((source, source, 0));
        }
        while let Some((room, source, steps)) = queue.pop_front() {
            for next in self.undrawn_links_of(room).map(|link| self.graph.beyond(link, room)) {
                if visits[next].is_none() {
                    visits[next] = Some(Visit { source, steps: steps + 1, before: room });
                    queue.push_back((next, source, steps + 1));
                }
            }
        }
        visits
    }

    /// Draws the shortest path between two drawn rooms, among those with the least choice of face.
    /// Returns whether there was one left to draw.
    fn draw_next_path(&mut self, links: &[usize]) -> Result<bool, Crossing> {
        let drawn = (0..self.faces_of.len()).filter(|&room| !self.faces_of[room].is_empty());
        let visits = self.search_from(drawn);
        let (mut is_gathered, mut choices) = (vec![false; self.is_undrawn.len()], Vec::new());
        for &first in links.iter().filter(|&&link| self.is_undrawn[link]) {
            if is_gathered[first] {
                continue;
            }
            let (piece, contacts) = self.piece_with(first, &mut is_gathered);
            let touches_all =
                |face: &usize| contacts.iter().all(|&it| self.faces_of[it].contains(face));
            let faces: Vec<_> =
                self.faces_of[contacts[0]].iter().copied().filter(touches_all).collect();
            let Some(&face) = faces.iter().max_by_key(|&&face| self.faces[face].len()) else {
                return Err((first, contacts));
            };
            let joining = piece.into_iter().filter_map(|link| {
                let [a, b] =
                    self.graph.links[link].map(|room| visits[room].expect("it is reached"));
                (a.source != b.source).then_some((faces.len() > 1, a.steps + b.steps, link, face))
            });
            choices.extend(joining.min());
        }
        let Some((.., link, face)) = choices.into_iter().min() else { return Ok(false) };
        let [mut path, rest] = self.graph.links[link].map(|room| back_to_source(&visits, room));
        path.reverse();
        path.extend(rest);
        self.split_face(face, &path);
        self.mark_as_drawn(path);
        Ok(true)
    }

    /// The undrawn links that hang together with this one through undrawn rooms, and the drawn rooms
    /// that they touch.
    fn piece_with(&self, first: usize, is_gathered: &mut [bool]) -> (Vec<usize>, Vec<usize>) {
        let (mut links, mut contacts, mut next) = (vec![first], Vec::new(), 0);
        is_gathered[first] = true;
        while let Some(&link) = links.get(next) {
            for room in self.graph.links[link] {
                if self.faces_of[room].is_empty() {
                    let onward = self.undrawn_links_of(room);
                    links.extend(
                        onward.filter(|&it| !std::mem::replace(&mut is_gathered[it], true)),
                    );
                } else if !contacts.contains(&room) {
                    contacts.push(room);
                }
            }
            next += 1;
        }
        (links, contacts)
    }

    fn split_face(&mut self, face: usize, path: &[usize]) {
        let [first, inner @ .., last] = path else { unreachable!("a path has two ends") };
        let mut ring = std::mem::take(&mut self.faces[face]);
        ring.iter().for_each(|&room| self.faces_of[room].retain(|&other| other != face));
        let place = |ring: &[usize], room| {
            ring.iter().position(|it| it == room).expect("it is on the face")
        };
        let start = place(&ring, first);
        ring.rotate_left(start);
        let (near, far) = ring.split_at(place(&ring, last));
        self.faces[face] = near.iter().chain([last]).chain(inner.iter().rev()).copied().collect();
        self.faces.push(far.iter().chain([first]).chain(inner).copied().collect());
        for face in [face, self.faces.len() - 1] {
            self.faces[face].iter().for_each(|&room| self.faces_of[room].push(face));
        }
    }

    /// Adds the block's links to those round each room. They begin and end at the room's largest
    /// face, which is where the links of other blocks then lie.
    fn add_to(mut self, embedding: &mut Embedding) {
        self.faces.sort_by_key(Vec::len);
        let (mut after, mut firsts) = (BTreeMap::new(), BTreeMap::new());
        for face in &self.faces {
            for nth in 0..face.len() {
                let [before, room, next] = [0, 1, 2].map(|step| face[(nth + step) % face.len()]);
                after.insert((room, before), next);
                firsts.insert(room, next);
            }
        }
        for (room, first) in firsts {
            let following = |next: &usize| Some(after[&(room, *next)]).filter(|&it| it != first);
            let neighbours = std::iter::successors(Some(first), following);
            embedding.clockwise[room]
                .extend(neighbours.map(|it| self.graph.link_between(room, it)));
        }
        embedding.steps.extend(self.paths.into_iter().map(Step::Path));
    }
}

/// The rooms from this one back to where the search began.
fn back_to_source(visits: &[Option<Visit>], room: usize) -> Vec<usize> {
    let before = |&room: &usize| visits[room].filter(|it| it.steps > 0).map(|it| it.before);
    std::iter::successors(Some(room), before).collect()
}
