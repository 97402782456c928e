//! Names the player's files that look like content and have no effect, each with the reason.

use std::{
    collections::{BTreeSet, HashSet},
    fs,
    path::{Path, PathBuf},
};

use strum::VariantNames;

use super::Loaded;
use crate::{
    art::Art,
    config::{presets::Presets, source::Source},
    content::Category,
    platform::{
        assets::{self, AssetFile, Layer, lower_case},
        mods,
    },
};

const OTHER_PICTURES: &[&str] = &["jpg", "jpeg", "gif", "bmp", "webp", "tga", "tif", "tiff", "svg"];
const OTHER_SOUNDS: &[&str] =
    &["mp3", "flac", "aif", "aiff", "m4a", "aac", "opus", "oga", "wma", "mid", "wave"];
const OTHER_DATA: &[&str] = &["tml", "tom", "tmol", "json", "yaml", "yml", "ini", "cfg", "ron"];
const ARCHIVES: &[&str] = &["zip", "7z", "rar", "tar", "gz", "tgz"];

/// How the names of the texts that come with a mod begin.
const DOCUMENTS: &[&str] = &["readme", "license", "licence", "copying", "credits", "changelog"];

impl Loaded {
    /// A sentence for each file that has no effect among the mods, the presets and `assets/`.
    pub(crate) fn files_without_effect(&self, source: &Source, presets: &Presets) -> Vec<String> {
        let in_use = self.files.iter().filter(|file| file.layer != Layer::BuiltIn);
        let in_use = in_use.map(|file| PathBuf::from(&file.path));
        let preset_files = presets.by_name.values().filter_map(|entry| entry.path.clone());
        let in_use = in_use.chain(preset_files).chain(presets.mask_files()).chain(source.path());
        // One file may be reached by several paths.
        let mut known: HashSet<_> = in_use.map(|path| identity(&path)).collect();
        // The checkout's own copies of the built-in files are not among those in use.
        let replacements = assets::replacement_paths();
        known.extend(replacements.iter().filter(|it| !is_ogg(it)).map(|it| identity(it)));

        let mut notes = Vec::new();
        let mut search = |folder: &Path, place: Place| {
            for path in assets::files_under(folder) {
                if let Some(reason) = reason(&path, place).filter(|_| known.insert(identity(&path)))
                {
                    notes.push(format!("{} was not loaded: {reason}", path.display()));
                }
            }
        };
        // Where a mod is refused, a message already says why it was not loaded.
        source
            .mods()
            .iter()
            .for_each(|folder| search(folder, Place::Mods { is_refused: self.content.is_err() }));
        search(&source.presets_folder(), Place::Presets);
        for name in ["art", "sounds", "content"].iter().chain(Category::VARIANTS) {
            // Only the first of the folders `assets/` is the player's.
            assets::find_asset(name).iter().for_each(|folder| search(folder, Place::Assets));
        }
        notes.extend(self.unused_media().map(|file| {
            format!(
                "{} has no effect: no content names it, and nothing built in has its name",
                file.path
            )
        }));
        notes.into_iter().map(|note| note.replace(char::is_control, " ")).collect()
    }

    fn unused_media(&self) -> impl Iterator<Item = &AssetFile> {
        let is_sound = |file: &AssetFile| file.extension != "png";
        let named = self.content.iter().flat_map(|content| &content.media);
        let built_in = self.files.iter().filter(|file| file.layer == Layer::BuiltIn);
        let files = named.chain(built_in).filter(|file| file.extension != "toml");
        let mut used: BTreeSet<_> = files.map(|it| (is_sound(it), it.name.as_str())).collect();
        used.extend(Art::built_in().pictures.keys().map(|name| (false, name.as_str())));
        self.files.iter().filter(move |file| {
            self.content.is_ok()
                && file.extension != "toml"
                && !used.contains(&(is_sound(file), file.name.as_str()))
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Mods { is_refused: bool },
    Presets,
    Assets,
}

fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn is_ogg(path: &Path) -> bool {
    lower_case(path.extension()) == "ogg"
}

/// Why a file that is not in use was passed over. `None` if it does not look like content.
fn reason(path: &Path, place: Place) -> Option<&'static str> {
    let (name, extension) = (lower_case(path.file_name()), lower_case(path.extension()));
    let folder = lower_case(path.parent().and_then(Path::file_name));
    let is_among = |extensions: &[&str]| extensions.contains(&extension.as_str());
    let is_loadable = assets::has_known_extension(path);
    let has_wav_beside =
        || is_ogg(path) && ["wav", "WAV"].iter().any(|it| path.with_extension(it).exists());
    Some(match place {
        _ if DOCUMENTS.iter().any(|start| name.starts_with(start)) => return None,
        _ if !assets::is_visible(path) => {
            return is_loadable.then_some("a name that begins with ., # or ~ is hidden");
        }
        _ if is_among(ARCHIVES) => "unpack the archive",
        _ if is_among(OTHER_DATA) => "only TOML is read, from a file whose name ends in .toml",
        Place::Presets if extension == "toml" && folder != "presets" => {
            "a preset must lie straight in presets/"
        }
        // The rest may be masks.
        Place::Presets => return None,
        _ if is_among(OTHER_PICTURES) => "a picture must be a PNG",
        _ if is_among(OTHER_SOUNDS) => "a sound must be WAV or Ogg Vorbis",
        _ if mods::is_music(path) => "the music cannot be replaced",
        _ if has_wav_beside() => "the WAV of the same name is used in its place",
        Place::Mods { is_refused: true } if is_loadable || name.ends_with(".toml.txt") => {
            return None;
        }
        Place::Mods { .. } if extension == "toml" => {
            "it is a config and not a mod; give it with --config, or put it in presets/ beside the config"
        }
        Place::Assets if is_loadable => {
            "the game does not look there; put it in the folder of its kind among the mods"
        }
        _ if is_among(&["", "txt", "rtf"]) && folder.parse::<Category>().is_ok() => {
            "the name of a content file must end in .toml"
        }
        _ => return None,
    })
}
