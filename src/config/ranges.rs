//! Finds the values that one key can take while the other keys stay as they are.

use super::{
    Config,
    keys::Key,
    rules,
    value::{Kind, Value},
};
use crate::levels::maze::MazeParams;

impl Config {
    /// The key's kind, with its range narrowed to the values that can be reached from the present
    /// one without passing a refused value. The sides of a maze stop at what can be played.
    ///
    /// Only whole numbers take part in the limits between keys, so other kinds are not narrowed.
    pub(crate) fn fitting_range(&self, key: &Key) -> Kind {
        let (Kind::Whole(least, most), Value::Whole(now)) = (key.kind, (key.get)(self)) else {
            return key.kind;
        };
        if matches!(key.name, "maze.width" | "maze.height") {
            return Kind::Whole(least, self.maze.most_playable_cells());
        }
        if key.name == "maze.passage_width" {
            let is_playable = |&passage_width: &i32| {
                let most =
                    MazeParams { passage_width, ..MazeParams::default() }.most_playable_cells();
                self.maze.size().iter().all(|&side| side <= most)
            };
            return Kind::Whole(least, (now..=most).rfind(is_playable).unwrap_or(now));
        }
        // The maze is left out, because a mask is slow to check and limits no other key.
        let mut trial = Config { maze: MazeParams::default(), ..self.clone() };
        let mut fits = |&value: &i32| {
            (key.set)(&mut trial, Value::Whole(value));
            rules::check(&trial, &[]).is_ok()
        };
        let lowest = (least..now).rev().take_while(&mut fits).last().unwrap_or(now);
        Kind::Whole(lowest, (now + 1..=most).take_while(fits).last().unwrap_or(now))
    }
}
