//! Content as a saved run holds it: the merged files, and the pictures and sounds that mods gave
//! them. It is read back by the same reader, so it is checked, and stays readable as keys are added.

use std::{collections::BTreeMap, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Content, document};
use crate::{
    art::Art,
    migrations::content::as_released,
    platform::assets::{self, AssetFile, Layer},
};

impl Content {
    /// Each file's name and text. Pictures and sounds are in Base64.
    pub(super) fn to_stored(&self) -> BTreeMap<String, String> {
        let things = self.merged.iter().map(|((category, id), thing)| {
            (format!("{category}/{id}.toml"), thing.table.to_toml())
        });
        let media = self.media.iter().map(|file| {
            (format!("{}.{}", file.name, file.extension), BASE64_STANDARD.encode(&file.bytes))
        });
        things.chain(media).collect()
    }

    /// The things that the player's files add or change, each with its keys, for telling
    /// one set of mods from another. Comments, the order of keys and the files' places do not count.
    pub(crate) fn modded_things(&self) -> Vec<(String, String)> {
        let built_in = Self::built_in();
        let changed = self.merged.iter().filter_map(|(key @ (category, id), thing)| {
            let keys = thing.table.to_json();
            let is_changed = built_in.merged.get(key).is_none_or(|own| own.table.to_json() != keys)
                && released_table(&format!("{category}/{id}.toml"))
                    .is_none_or(|it| it.to_json() != keys);
            is_changed
                .then(|| (format!("{category}/{id}"), serde_json::Value::from(keys).to_string()))
        });
        changed.collect()
    }
}

fn released_table(name: &str) -> Option<document::Table> {
    let file = AssetFile::new(Path::new(name), as_released(name)?.as_bytes(), Layer::Replacement);
    document::parse(&file).ok().map(|(_, table)| table)
}

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_stored().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut files = assets::built_in();
        files.retain(|file| file.extension != "toml");
        let mut has_media = false;
        for (name, text) in BTreeMap::<String, String>::deserialize(deserializer)? {
            let bytes = if name.ends_with(".toml") {
                text.into_bytes()
            } else {
                has_media = true;
                BASE64_STANDARD.decode(text).map_err(D::Error::custom)?
            };
            files.push(AssetFile::new(Path::new(&name), &bytes, Layer::Replacement));
        }
        let own_art = has_media.then(|| Art::load(&files).0);
        Self::read(&files, own_art.as_ref().unwrap_or(Art::built_in())).map_err(D::Error::custom)
    }
}
