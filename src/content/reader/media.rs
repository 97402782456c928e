//! Reads the names of pictures, sheets and sounds, and keeps the files that they stand for.

use super::Reader;
use crate::{
    art::{ByName, Clip, CreatureKind, Strip},
    config::{shortened, suggestions::suggest_or_list, value},
    levels::id::Id,
    platform::assets::{AssetFile, Layer},
};

impl<'a> Reader<'a> {
    /// The name of a picture that exists, and the picture.
    pub(in crate::content) fn picture(&mut self, is_required: bool) -> Option<(Id, &'a Strip)> {
        self.picture_under("picture", is_required)
    }

    /// The picture of a hero or a monster. The files of its poses are kept with it.
    pub(in crate::content) fn creature_picture(
        &mut self,
        kind: CreatureKind,
    ) -> Option<(Id, &'a Strip)> {
        let (art, (name, strip)) = (self.known.art, self.picture(true)?);
        for pose in kind.poses().iter().filter_map(|&pose| art.pose(&name, kind, pose)?.ok()) {
            self.keep(pose.file.as_ref());
        }
        Some((name, strip))
    }

    pub(in crate::content) fn picture_under(
        &mut self,
        key: &'static str,
        is_required: bool,
    ) -> Option<(Id, &'a Strip)> {
        let (art, example) = (self.known.art, is_required.then(|| "\"rat\"".to_owned()));
        let (name, strip) = self.medium(key, "art", &["png"], &art.pictures, example)?;
        self.keep(strip.file.as_ref());
        Some((name, strip))
    }

    /// The name of a biome's sheet that exists.
    pub(in crate::content) fn biome_sheet(&mut self) -> Option<Id> {
        let (art, example) = (self.known.art, Some("\"biome-cellars\"".to_owned()));
        let (name, sheet) = self.medium("sheet", "art", &["png"], &art.biome_sheets, example)?;
        self.keep(Some(&sheet.file));
        Some(name)
    }

    /// The name of a sound that exists.
    pub(in crate::content) fn sound(&mut self) -> Option<Id> {
        let art = self.known.art;
        let (name, clip) = self.medium("sound", "sounds", &Clip::EXTENSIONS, &art.sounds, None)?;
        self.keep(Some(&clip.file));
        Some(name)
    }

    fn medium<T>(
        &mut self,
        key: &'static str,
        folder: &str,
        extensions: &[&str],
        all: &'a ByName<T>,
        example: Option<String>,
    ) -> Option<(Id, &'a T)> {
        let given = value::text(self.value(key, example)?).trim().to_lowercase();
        let name = match given.rsplit_once('.') {
            Some((name, extension)) if extensions.contains(&extension) => name,
            _ => &given,
        };
        match all.get(name) {
            Some(Ok(medium)) => return Some((Id::new(name), medium)),
            Some(Err(fault)) => self.findings.mistakes.push(fault.clone()),
            None if name.contains(['/', '\\', ':']) => {
                let help =
                    format!("put the file in the mods' {folder}/ folder, and give its name alone");
                self.refuse(key, format!("a {key} is a name, not a path"), help);
            }
            None => {
                let names = all.keys().map(String::as_str);
                let offer = suggest_or_list(name, names, &format!("{key}s"), '"');
                let (name, extension) = (shortened(name), extensions.join(" or ."));
                let help = format!(
                    "add {folder}/{name}.{extension} to the mods, or name another; {offer}"
                );
                self.refuse(key, format!("there is no {key} `{name}`"), help);
            }
        }
        None
    }

    fn keep(&mut self, file: Option<&AssetFile>) {
        let media = &mut self.findings.media;
        let file = file.filter(|file| file.layer != Layer::BuiltIn && !media.contains(file));
        media.extend(file.cloned());
    }
}
