//! Looks for the nearest seed whose level meets some conditions, one level at a time.

use std::sync::Arc;

use super::condition::Condition;
use crate::levels::{Recipe, Seed, furniture::Furniture};

/// The most seeds that a search tries before it gives up.
const MOST_SEEDS: u32 = 2000;

pub(crate) struct Search {
    recipe: Recipe,
    furniture: Arc<Furniture>,
    conditions: Vec<Condition>,
    /// The last seed tried, or the one that the search started from.
    seed: Seed,
    /// 1 to search upward, and -1 to search downward.
    step: i64,
    tried: u32,
}

#[derive(Debug, PartialEq)]
pub(crate) enum SearchResult {
    Found(Seed),
    /// The search reached seed 0, or has tried the most seeds that it may.
    NoMatch {
        tried: u32,
        last: Seed,
    },
}

impl Search {
    /// Starts a search. `step` is 1 or -1, as for [`Seed::stepped`]. The seed `from` is not tried.
    pub(crate) fn new(
        recipe: Recipe,
        furniture: Arc<Furniture>,
        conditions: Vec<Condition>,
        from: Seed,
        step: i64,
    ) -> Self {
        Self { recipe, furniture, conditions, seed: from, step, tried: 0 }
    }

    /// Generates at most one level. `None` means that there is more to try.
    pub(crate) fn advance(&mut self) -> Option<SearchResult> {
        let next = self.seed.stepped(self.step);
        if next == self.seed || self.tried == MOST_SEEDS {
            return Some(SearchResult::NoMatch { tried: self.tried, last: self.seed.clone() });
        }
        (self.seed, self.tried) = (next, self.tried + 1);
        let level = self.recipe.generate(&self.furniture, &self.seed).ok()?;
        let matches = self.conditions.iter().all(|condition| condition.holds(&level));
        matches.then(|| SearchResult::Found(self.seed.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Scene};

    fn find(text: &str, from: u32, step: i64) -> SearchResult {
        let recipe =
            Config::from_toml("maze = { width = 5, height = 5 }").unwrap().recipe(Scene::Maze);
        let conditions = Condition::parse_list(text, Scene::Maze).unwrap();
        let mut search = Search::new(recipe, Arc::default(), conditions, Seed::new(from), step);
        std::iter::repeat_with(|| search.advance()).flatten().next().unwrap()
    }

    #[test]
    fn a_search_steps_through_exactly_the_matching_seeds_both_ways() {
        let config = Config::from_toml("maze = { width = 5, height = 5 }").unwrap();
        let steps =
            |seed| config.generate(Scene::Maze, &Seed::new(seed)).unwrap().route().len() - 1;
        let matching: Vec<u32> = (1..60).filter(|&seed| (25..36).contains(&steps(seed))).collect();
        assert!((3..50).contains(&matching.len()));
        for text in ["route_length>24, route length < 36", "'route_length>24' AND route_length<36,"]
        {
            for pair in matching.windows(2) {
                assert_eq!(find(text, pair[0], 1), SearchResult::Found(Seed::new(pair[1])));
                assert_eq!(find(text, pair[1], -1), SearchResult::Found(Seed::new(pair[0])));
            }
        }
    }

    #[test]
    fn a_search_for_the_impossible_ends() {
        assert_eq!(
            find("loops>0", 7, 1),
            SearchResult::NoMatch { tried: 2000, last: Seed::new(2007) }
        );
        assert_eq!(find("loops>0", 7, -1), SearchResult::NoMatch { tried: 7, last: Seed::new(0) });
    }
}
