//! Writes a large file once, and afterward only what has changed in it.
//!
//! The changes to `run.json` go into `run.changes.json`, which names the contents that it belongs
//! to by their checksum. So changes that a crash left behind are never applied to a newer file.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Fault, Migration, Stored,
    diff::Diff,
    sealed::{Sealed, checksum},
};
use crate::platform::disk;

/// A file up to this size is always written whole. A default run's save is a third of it.
const LARGEST_REWRITTEN: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
struct Changes {
    /// The checksum of the file that the changes apply to.
    base: String,
    diff: Diff,
}

impl Stored for Sealed<Changes> {
    const NAME: &str = "changes";
    const MIGRATIONS: &[Migration] = &[];
}

pub(super) fn changes_path(path: &Path) -> PathBuf {
    path.with_extension("changes.json")
}

/// Brings the contents of the file at `path` up to date.
pub(super) fn apply_changes(path: &Path, contents: &mut Value) -> Result<(), Fault> {
    let path = changes_path(path);
    if !disk::exists(&path) {
        return Ok(());
    }
    let Sealed::<Changes>(changes) =
        super::read(&path).map_err(|fault| Fault::InChanges(Box::new(fault)))?;
    if changes.base == checksum(contents) {
        changes.diff.apply(contents).ok_or(Fault::InChanges(Box::new(Fault::Unsound("diff"))))?;
    }
    Ok(())
}

/// Writes one file again and again. Nothing else may write that file meanwhile.
pub(crate) struct IncrementalFile {
    path: PathBuf,
    /// What was last written whole, if that was large.
    base: Option<Base>,
}

struct Base {
    contents: Value,
    checksum: String,
    bytes: usize,
}

impl IncrementalFile {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, base: None }
    }

    pub(crate) fn write<T: Stored>(&mut self, contents: &T) -> io::Result<()> {
        let contents = super::to_json(contents);
        if let Some(base) = self.base.as_ref().filter(|_| disk::exists(&self.path)) {
            let diff = Diff::between(&base.contents, &contents);
            let changes = Sealed(Changes { base: base.checksum.clone(), diff });
            let bytes = serde_json::to_vec(&super::to_json(&changes))?;
            // Past this, writing the file whole once more makes the later writes cheaper.
            if bytes.len() <= base.bytes / 4 {
                return disk::write(&changes_path(&self.path), &bytes);
            }
        }
        let compact = serde_json::to_vec(&contents)?;
        let is_large = compact.len() > LARGEST_REWRITTEN;
        let bytes = if is_large { compact } else { super::lay_out(&contents)? };
        disk::write(&self.path, &bytes)?;
        self.base =
            is_large.then(|| Base { checksum: checksum(&contents), contents, bytes: bytes.len() });
        disk::remove(&changes_path(&self.path))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::platform::store::read;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Rows {
        rows: Vec<String>,
    }

    impl Stored for Rows {
        const NAME: &str = "rows";
        const MIGRATIONS: &[Migration] = &[];
    }

    fn large(letter: &str) -> Rows {
        Rows { rows: vec![letter.repeat(1000); 1000] }
    }

    #[test]
    fn a_small_change_leaves_a_large_file_alone_and_a_large_change_rewrites_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rows.json");
        let (mut file, mut rows) = (IncrementalFile::new(path.clone()), large("a"));
        file.write(&rows).unwrap();
        let first = fs::read(&path).unwrap();
        rows.rows[500] = "changed".to_owned();
        file.write(&rows).unwrap();
        let changes = fs::read(changes_path(&path)).unwrap();
        assert!(fs::read(&path).unwrap() == first && changes.len() < 300);
        assert!(read::<Rows>(&path).unwrap() == rows);

        file.write(&large("b")).unwrap();
        assert!(!changes_path(&path).exists());
        // A crash may come before the old changes are removed.
        fs::write(changes_path(&path), &changes).unwrap();
        assert!(read::<Rows>(&path).unwrap() == large("b"));
    }

    #[test]
    fn damaged_changes_are_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rows.json");
        IncrementalFile::new(path.clone()).write(&large("a")).unwrap();
        fs::write(changes_path(&path), "{").unwrap();
        let message = read::<Rows>(&path).err().unwrap().to_string();
        assert!(message.contains("a file of changes that is damaged"), "{message}");
    }
}
