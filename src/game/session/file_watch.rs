//! Tells when a watched file has changed, and its editor has finished writing it.

/// Watches files for changes. `T` is what one look at the disk gives: a file's contents, or the
/// sizes and times of several.
///
/// An editor empties a file or moves it away before it writes. So a change counts only once two
/// looks in a row have seen the same.
#[derive(Default)]
pub(super) struct FileWatch<T> {
    loaded: T,
    last_seen: T,
}

impl<T: Clone + PartialEq> FileWatch<T> {
    pub(super) fn new(loaded: T) -> Self {
        Self { last_seen: loaded.clone(), loaded }
    }

    /// The files as they were when they were last loaded.
    pub(super) fn loaded(&self) -> &T {
        &self.loaded
    }

    /// Whether a change has been seen once, and will count if the next look agrees.
    pub(super) fn is_being_saved(&self) -> bool {
        self.last_seen != self.loaded
    }

    /// Notes one look at the disk, and says whether the files should be loaded again.
    pub(super) fn should_reload(&mut self, seen: &T) -> bool {
        let has_settled = std::mem::replace(&mut self.last_seen, seen.clone()) == *seen;
        has_settled && self.is_being_saved()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_counts_once_it_is_seen_twice_in_a_row() {
        let mut watch = FileWatch::new("old");
        let looks = ["old", "", "old", "old", "", "new", "new"];
        let answers = looks.map(|seen| watch.should_reload(&seen));
        assert_eq!(answers, [false, false, false, false, false, false, true]);
    }
}
