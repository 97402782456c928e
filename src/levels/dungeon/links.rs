//! Joins the rooms into a tree: across each cut, the nearest two that face it.

use super::{Draft, PlannedCorridor};

pub(super) fn link_rooms(draft: &mut Draft) {
    let link = |&cut: &super::Cut| {
        let region = |room: usize| cut.axis.area_as_x(draft.dungeon.rooms[room].region);
        let beyond: Vec<_> =
            (cut.middle..cut.end).filter(|&room| region(room).x == cut.at).collect();
        let (from, to) = (cut.first..cut.middle)
            .filter(|&room| region(room).right() == cut.at)
            .flat_map(|from| beyond.iter().map(move |&to| (from, to)))
            .min_by_key(|&(from, to)| draft.room(from).gap(draft.room(to)))
            .expect("regions line both sides of a cut");
        PlannedCorridor { from, to, cut, is_straight: false }
    };
    draft.links = draft.cuts.iter().map(link).collect();
}
