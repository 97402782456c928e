//! The text of a level file, which the content then reads.

use std::{path::Path, sync::Arc};

use super::{ConfigError, encoding};
use crate::platform::{self, assets::lower_case, disk};

const MOST_MEBIBYTES: u64 = 32;

#[derive(Clone, Debug)]
pub(crate) struct LevelFile {
    /// The file's path, as messages show it. Its extension tells the format.
    pub(crate) path: String,
    pub(crate) text: Arc<str>,
}

/// A saved run knows the file only by the name that `run.floors` gave it.
impl PartialEq for LevelFile {
    fn eq(&self, other: &Self) -> bool {
        (self.extension(), &self.text) == (other.extension(), &other.text)
    }
}

impl LevelFile {
    const EXTENSIONS: [&str; 4] = ["toml", "txt", "json", "tmx"];

    pub(crate) fn has_its_extension(path: &Path) -> bool {
        Self::EXTENSIONS.contains(&lower_case(path.extension()).as_str())
    }

    pub(crate) fn extension(&self) -> String {
        lower_case(Path::new(&self.path).extension())
    }

    pub(crate) fn read(path: &Path) -> Result<Self, ConfigError> {
        let refuse =
            |cause: &str, help: &str| Err(ConfigError::new(cause, help).at(path.display()));
        if platform::web_page().is_some() {
            return refuse("a browser cannot read a level file", "name a built-in level");
        }
        if !Self::has_its_extension(path) {
            return refuse("this is no level file", "end its name in .toml, .txt, .json or .tmx");
        }
        // Reading a pipe could wait for ever.
        if path.exists() && !path.is_file() {
            return refuse("the level is not a plain file", "check the path");
        }
        match disk::read(path, (MOST_MEBIBYTES << 20) + 1) {
            Err(error) => refuse(&format!("cannot read the level: {error}"), "check the path"),
            Ok(bytes) if bytes.len() as u64 > MOST_MEBIBYTES << 20 => refuse(
                &format!("the level is larger than {MOST_MEBIBYTES} MiB"),
                "check that this is the right file",
            ),
            Ok(bytes) => {
                let (text, _) =
                    encoding::decode(&bytes).map_err(|error| error.at(path.display()))?;
                Ok(Self { path: path.display().to_string(), text: text.into() })
            }
        }
    }
}
