//! One act's map, from left to right: its floors, the dotted trails between them, and its boss.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::descent::picture_of_kind;
use crate::{
    content::{
        Category,
        descent::{Branch, Descent},
        phrase::Phrase,
        way::FloorKind,
    },
    game::{
        session::run::Run,
        ui::{
            language::Say,
            scaling::InterfaceSize,
            theme::{DIM, EDGE, FAINT, GOLD, INK},
            widgets::{
                Widget,
                controls::{ControlRow, ShownOnFocus},
                picture::{Animated, icon, picture, sliced},
                row, text,
                tint::Tint,
            },
        },
    },
};

/// The sides of a floor's plate, of a boss's picture and of a trail's dot.
const PLATE: f32 = 48.0;
const BOSS: f32 = 96.0;
const DOT: f32 = 4.0;
const DOTS_IN_A_TRAIL: usize = 14;
/// The map's height with the names of the ways, and without them.
const HEIGHTS: [f32; 2] = [340.0, 190.0];
const NAME_WIDTH: f32 = 176.0;
/// The share of the map's height from one lane to the next.
const LANE_PITCH: f32 = 0.29;

/// How a floor or a trail stands to the hero.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// No path leads there any more.
    Missed,
    Ahead,
    OnOffer,
    Taken,
}

struct ActMap<'a> {
    run: &'a Run,
    map: &'a Descent,
    /// The floor in the first column, which is the arena above the act if there is one.
    first: usize,
    /// The act's arena. Its ways have a column, and its boss has the next.
    arena: usize,
    /// Each floor and branch that the hero can still reach.
    reachable: BTreeSet<(usize, usize)>,
    has_names: bool,
}

/// `choose` turns the plate of the way with this place in the offer into a control.
pub(super) fn act_map(
    run: &Run,
    map: &Descent,
    choose: &dyn Fn(usize, Widget) -> Widget,
    world: &World,
) -> Widget {
    let floors = || (0..map.rows.len()).filter(|&it| map.rows[it].act == map.rows[run.floor].act);
    let (first, arena) =
        (floors().min().unwrap_or(0).saturating_sub(1), floors().max().unwrap_or(0));
    let open = run.open_branches(map);
    let mut reachable: BTreeSet<_> = open.iter().map(|&index| (run.floor, index)).collect();
    for floor in run.floor..arena {
        let above: Vec<_> = reachable.range((floor, 0)..).map(|&(_, index)| index).collect();
        let exits = above.into_iter().flat_map(|index| &map.branch(floor, index).exits);
        reachable.extend(exits.map(|&exit| (floor + 1, exit)));
    }
    let size = world.resource::<InterfaceSize>();
    let has_names = size.is_wide() && size.y >= 700.0 && arena - first <= 4;
    let act = ActMap { run, map, first, arena, reachable, has_names };

    let mut parts = act.trails();
    parts.push(act.origin());
    for floor in first + 1..=arena {
        for (index, branch) in map.rows[floor].branches.iter().enumerate() {
            let plate = act.plate(floor, index);
            let plate = match open.iter().position(|&it| (run.floor, it) == (floor, index)) {
                Some(nth) => choose(nth, plate),
                None => plate,
            };
            parts.push(placed(plate, act.place(floor, index), PLATE));
            parts.extend(act.name_of_way(branch, floor, index, world));
        }
    }
    parts.push(act.boss(arena, Vec2::new(act.across(arena + 1), 0.5), Color::WHITE));
    Widget::new(Node {
        height: px(HEIGHTS[usize::from(!has_names)]),
        flex_shrink: 0.0,
        ..default()
    })
    .with((sliced("ui-panel", 0, 16.0), ControlRow))
    .holding(parts)
}

/// Puts the middle of a square widget at a place, which is in shares of the map's width and height.
fn placed(widget: Widget, place: Vec2, side: f32) -> Widget {
    widget.styled(|node| {
        (node.position_type, node.width, node.height) =
            (PositionType::Absolute, px(side), px(side));
        (node.left, node.top) = (percent(100.0 * place.x), percent(100.0 * place.y));
        node.margin = UiRect { left: px(-side / 2.0), top: px(-side / 2.0), ..default() };
    })
}

impl ActMap<'_> {
    fn across(&self, floor: usize) -> f32 {
        0.09 + 0.81 * (floor - self.first) as f32 / (self.arena + 1 - self.first) as f32
    }

    fn place(&self, floor: usize, index: usize) -> Vec2 {
        let lanes = self.map.rows[floor].branches.len() as f32;
        let off_centre = if floor == self.first { 0.0 } else { index as f32 - (lanes - 1.0) / 2.0 };
        // Two ways stand farther apart than three, and all make room for the names under them.
        let pitch = if lanes == 2.0 { 1.4 * LANE_PITCH } else { LANE_PITCH };
        let middle = if self.has_names { 0.47 } else { 0.5 };
        Vec2::new(self.across(floor), middle + pitch * off_centre)
    }

    fn standing(&self, floor: usize, index: usize) -> Standing {
        match self.reachable.contains(&(floor, index)) {
            _ if self.run.branch_taken(floor) == Some(index) => Standing::Taken,
            true if floor == self.run.floor => Standing::OnOffer,
            true => Standing::Ahead,
            false => Standing::Missed,
        }
    }

    fn trails(&self) -> Vec<Widget> {
        let mut dots = Vec::new();
        let mut trail = |from: Vec2, to: Vec2, standing: Standing| {
            // The path taken has larger dots and a way on offer more of them, so colour is not all.
            let (colour, side, count) = match standing {
                Standing::Taken => (GOLD, 1.5 * DOT, 2 * DOTS_IN_A_TRAIL),
                Standing::OnOffer => (INK, DOT, 3 * DOTS_IN_A_TRAIL / 2),
                Standing::Ahead => (FAINT, DOT, DOTS_IN_A_TRAIL),
                Standing::Missed => (EDGE.with_alpha(0.5), DOT / 2.0, DOTS_IN_A_TRAIL),
            };
            for share in (1..count).map(|nth| nth as f32 / count as f32) {
                let eased = share * share * (3.0 - 2.0 * share);
                let place = Vec2::new(from.x.lerp(to.x, share), from.y.lerp(to.y, eased));
                dots.push(placed(Widget::new(default()).with(Tint(colour)), place, side));
            }
        };
        for floor in self.first..=self.arena {
            for (index, branch) in self.map.rows[floor].branches.iter().enumerate() {
                let (from, standing) = (self.place(floor, index), self.standing(floor, index));
                let onward = if standing == Standing::Missed { standing } else { Standing::Ahead };
                if floor == self.arena {
                    trail(from, Vec2::new(self.across(floor + 1), 0.5), onward);
                } else if floor > self.first || standing == Standing::Taken {
                    for &exit in &branch.exits {
                        let is_taken = standing == Standing::Taken;
                        let standing =
                            if is_taken { self.standing(floor + 1, exit) } else { onward };
                        trail(from, self.place(floor + 1, exit), standing);
                    }
                }
            }
        }
        dots
    }

    /// Where the act's trails begin: the first floor of the run, or the boss that has fallen.
    fn origin(&self) -> Widget {
        let place = self.place(self.first, 0);
        match self.map.branch(self.first, 0).kind {
            FloorKind::Arena => {
                self.boss(self.first, place, FAINT).holding(self.marker(self.first))
            }
            _ => placed(self.plate(self.first, 0), place, PLATE),
        }
    }

    fn boss(&self, floor: usize, place: Vec2, tint: Color) -> Widget {
        let boss = self.map.branch(floor, 0).boss.as_ref();
        let name = boss
            .map_or(picture_of_kind(FloorKind::Arena), |id| &self.run.content.monsters[id].picture);
        let portrait = picture(name, 0, BOSS).with(Tint(tint));
        let is_alive = boss.is_some() && floor >= self.run.floor;
        let portrait = match is_alive {
            true => portrait.with(Animated { frames: 2, frames_a_second: 2.0 }),
            false => portrait,
        };
        placed(row(0.0, [portrait]), place, BOSS)
    }

    /// The mark of the hero, if this is the floor that the hero has just left.
    fn marker(&self, floor: usize) -> Option<Widget> {
        (floor + 1 == self.run.floor).then(|| placed(icon("map-here"), Vec2::new(0.0, 0.05), 32.0))
    }

    fn plate(&self, floor: usize, index: usize) -> Widget {
        let (branch, standing) = (self.map.branch(floor, index), self.standing(floor, index));
        let way = branch.way.as_ref().map(|id| &self.run.content.ways[id]);
        // All ways to an arena lead to the same boss, so there the way's own picture tells more.
        let name = match way {
            Some(way) if branch.kind == FloorKind::Arena => &*way.picture,
            _ => picture_of_kind(branch.kind),
        };
        let tint = if standing == Standing::Missed { EDGE } else { Color::WHITE };
        let plate = row(0.0, [icon(name).with(Tint(tint))]).centred();
        match standing {
            Standing::OnOffer => {
                let pointer = picture("ui-pointer", 0, 16.0).with(ShownOnFocus);
                plate.with(sliced("ui-button", 0, 6.0)).holding([placed(
                    pointer,
                    Vec2::new(-0.2, 0.5),
                    16.0,
                )])
            }
            Standing::Taken => plate.with(sliced("ui-label", 1, 6.0)).holding(self.marker(floor)),
            Standing::Ahead => plate.with(sliced("ui-label", 0, 6.0)),
            Standing::Missed => plate.with((sliced("ui-label", 0, 6.0), Tint(FAINT))),
        }
    }

    fn name_of_way(
        &self,
        branch: &Branch,
        floor: usize,
        index: usize,
        world: &World,
    ) -> Option<Widget> {
        let id = branch.way.as_ref().filter(|_| self.has_names)?;
        let colour = match self.standing(floor, index) {
            Standing::Missed => return None,
            Standing::Ahead => DIM,
            Standing::OnOffer => INK,
            Standing::Taken => GOLD,
        };
        let name = world.say(&Phrase::name(Category::Ways, id, &self.run.content.ways[id].name));
        let place = self.place(floor, index);
        Some(row(0.0, [text(name, colour).centred()]).centred().styled(|node| {
            (node.position_type, node.width) = (PositionType::Absolute, px(NAME_WIDTH));
            (node.left, node.top) = (percent(100.0 * place.x), percent(100.0 * place.y));
            node.margin = UiRect { left: px(-NAME_WIDTH / 2.0), top: px(PLATE / 2.0), ..default() };
        }))
    }
}
