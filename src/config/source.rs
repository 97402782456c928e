//! Finds the config file, and reads it in whichever encoding an editor saved it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use super::{
    ConfigError,
    presets::Presets,
    settings::{self, Setting},
    value::Value,
};
use crate::platform::{assets::find_asset, disk};

pub(super) const MOST_BYTES: u64 = 1 << 20;

/// How long a pipe may take to deliver a config. One that nobody writes to would wait for ever.
const PIPE_PATIENCE: Duration = Duration::from_secs(3);

/// Where a config comes from: a file, and the flags that override it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// From `--config`.
    pub(crate) chosen: Option<PathBuf>,
    /// From each `--mods`, in order.
    pub(crate) chosen_mods: Vec<PathBuf>,
    pub(crate) flags: Vec<Setting>,
}

impl Source {
    /// `None` means that the newest defaults apply.
    pub(crate) fn path(&self) -> Option<PathBuf> {
        self.chosen.clone().or_else(|| find_asset("config.toml"))
    }

    /// The folders of mods, in the order in which they apply.
    pub(crate) fn mods(&self) -> Vec<PathBuf> {
        if !self.chosen_mods.is_empty() {
            return self.chosen_mods.clone();
        }
        let usual = match self.path() {
            Some(path) => Some(path.with_file_name("mods")).filter(|mods| mods.is_dir()),
            None => find_asset("mods"),
        };
        usual.into_iter().collect()
    }

    /// Where the player's presets are, or would be.
    pub(crate) fn presets_folder(&self) -> PathBuf {
        let beside_config = self.path().map(|path| path.with_file_name("presets"));
        beside_config.or_else(|| find_asset("presets")).unwrap_or_else(|| "assets/presets".into())
    }

    pub(crate) fn presets(&self) -> Presets {
        Presets::load(&self.presets_folder())
    }

    /// The file's settings, then the flags.
    pub(crate) fn settings(&self) -> Result<Vec<Setting>, ConfigError> {
        let file = self.path().map(|path| parse(&read(&path)?, &path)).transpose()?;
        Ok([file.unwrap_or_default(), self.flags.clone()].concat())
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, ConfigError> {
    let read_limited = |path: &Path| disk::read(path, MOST_BYTES + 1);
    let read = if path.is_file() || !path.exists() {
        read_limited(path)
    } else {
        let (sender, receiver) = mpsc::channel();
        let path = path.to_owned();
        std::thread::spawn(move || sender.send(read_limited(&path)));
        receiver
            .recv_timeout(PIPE_PATIENCE)
            .unwrap_or_else(|_| Err(io::Error::other("nothing came through it")))
    };
    let error = match read {
        Ok(bytes) if bytes.len() as u64 <= MOST_BYTES => return Ok(bytes),
        Ok(_) => ConfigError::new(
            "the config is larger than 1 MiB",
            "check that this is the right file; `deepwarren init` writes a fresh one",
        ),
        Err(error) => ConfigError::new(
            format!("cannot read the config: {error}"),
            "check the path, or write a config with `deepwarren init FILE`",
        ),
    };
    Err(error.at(path.display()))
}

pub(crate) fn parse(bytes: &[u8], path: &Path) -> Result<Vec<Setting>, ConfigError> {
    let (text, spelling) = decode(bytes).map_err(|error| error.at(path.display()))?;
    let settings = settings::from_file(&text, path)?;
    let is_doubtful = |setting: &&Setting| matches!(&setting.value, Value::Seed(seed) if !seed.as_str().is_ascii());
    match settings.iter().find(is_doubtful).filter(|_| spelling.is_legacy()) {
        Some(seed) => {
            Err(ConfigError::new("the seed is in an unknown encoding", "save the file as UTF-8")
                .at(&seed.place))
        }
        None => Ok(settings),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// One byte to a letter, in some code page. Only comments may leave ASCII.
    Legacy,
}

/// How a file was saved, so that it can be saved the same way again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spelling {
    encoding: Encoding,
    has_mark: bool,
    line_end: &'static str,
}

/// The text, without a byte-order mark and with `\n` ending its lines.
pub(crate) fn decode(bytes: &[u8]) -> Result<(String, Spelling), ConfigError> {
    let (text, encoding) = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => {
            (decode_utf16(bytes, u16::from_le_bytes)?, Encoding::Utf16 { big_endian: false })
        }
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => {
            (decode_utf16(bytes, u16::from_be_bytes)?, Encoding::Utf16 { big_endian: true })
        }
        _ => match str::from_utf8(bytes) {
            Ok(text) => (text.to_owned(), Encoding::Utf8),
            Err(_) => (bytes.iter().copied().map(char::from).collect(), Encoding::Legacy),
        },
    };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let spelling = Spelling { encoding, has_mark: text.starts_with('\u{feff}'), line_end };
    Ok((text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"), spelling))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ConfigError> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<_> = pairs.iter().copied().map(unit).collect();
    let text =
        String::from_utf16(&units).ok().filter(|text| odd.is_empty() && !text.contains('\0'));
    text.ok_or_else(|| {
        ConfigError::new("the file is neither UTF-8 nor UTF-16 text", "save it as UTF-8")
    })
}

impl Spelling {
    /// Whether text outside ASCII could mean several things.
    pub(crate) fn is_legacy(self) -> bool {
        self.encoding == Encoding::Legacy
    }

    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.has_mark { "\u{feff}" } else { "" }.to_owned()
            + &text.replace('\n', self.line_end);
        match self.encoding {
            Encoding::Utf16 { big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Encoding::Utf16 { big_endian: false } => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Legacy => text
                .chars()
                .map(u8::try_from)
                .collect::<Result<_, _>>()
                .unwrap_or_else(|_| text.into_bytes()),
            Encoding::Utf8 => text.into_bytes(),
        }
    }
}
