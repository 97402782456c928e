//! Makes one table for each id: a mod lies over the built-in thing of its id, or over the thing
//! that it is `like`.

use std::collections::BTreeMap;

use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

use super::{
    Category,
    biome::Biome,
    document::{self, Entry, Table},
};
use crate::{
    config::{
        ConfigError, shortened,
        suggestions::{comma_list, near_match},
    },
    levels::id::Id,
    platform::assets::{AssetFile, Layer},
};

/// The most things in one chain of `like`.
const LONGEST_CHAIN: usize = 16;
const LONGEST_ID: usize = 40;

/// One thing after merging.
#[derive(Clone)]
pub(crate) struct Merged {
    /// The thing's keys, with those that it inherits and without `like` itself.
    pub(crate) table: Table,
    pub(crate) like: Option<Id>,
    /// The files with its id, the built-in one first.
    pub(crate) files: Vec<AssetFile>,
    /// A file that gives the thing again when it is saved as a mod.
    pub(crate) text: String,
}

/// The things before `like` is followed. `None` stands for a thing whose file could not be parsed.
type Unmerged = BTreeMap<(Category, Id), Option<Merged>>;

pub(super) fn merge_all(
    files: &[AssetFile],
    mistakes: &mut Vec<ConfigError>,
) -> BTreeMap<(Category, Id), Merged> {
    mistakes.extend(duplicate_names(files));
    let mut things = Unmerged::new();
    // The table of the sheets' places lies among the art, and is not content.
    let is_content = |file: &&AssetFile| file.layer == Layer::Mod || file.folder != "art";
    for file in files.iter().filter(|file| file.extension == "toml").filter(is_content) {
        mistakes.extend(add_file(&mut things, file).err());
    }
    let resolve = |key: &(Category, Id)| {
        let merged = follow_likes(&things, key).map_err(|mistake| mistakes.push(mistake));
        Some((key.clone(), merged.ok()??))
    };
    things.keys().filter_map(resolve).collect()
}

/// Returns an error for each two mods of one pack whose names differ only in letter case or, for
/// pictures and sounds, in their folder.
fn duplicate_names(files: &[AssetFile]) -> impl Iterator<Item = ConfigError> {
    let mut seen = BTreeMap::new();
    files.iter().filter(|file| file.layer == Layer::Mod).filter_map(move |file| {
        let folder = if file.extension == "toml" { file.folder.as_str() } else { "" };
        let other = seen.insert((file.pack, folder, &file.name, &file.extension), &file.path)?;
        let help = format!("rename or remove it, or {other}");
        Some(ConfigError::new("two files have the same name", help).at(&file.path))
    })
}

fn add_file(things: &mut Unmerged, file: &AssetFile) -> Result<(), ConfigError> {
    let (category, id) = (category_of(file)?, id_of(file)?);
    let key = (category, id.clone());
    let below = things.insert(key.clone(), None).flatten().filter(|_| file.layer == Layer::Mod);
    let (text, table) = document::parse(file)?;
    // To be like the built-in thing of one's own id is what such a mod is anyway.
    let like = table.word("like").map(|like| Id::new(like.nfc().collect::<String>()));
    let like = like.filter(|like| below.is_none() || *like != id);
    let mut thing = Merged { table, like, files: vec![file.clone()], text };
    if let Some(mut below) = below {
        thing.files.splice(..0, below.files);
        if thing.like.is_none() {
            thing.table.entries.retain(|entry| entry.key != "like");
            below.table.lay_over(&thing.table);
            (thing.text, thing.table, thing.like) =
                (below.table.to_toml(), below.table, below.like);
        } else {
            below.table.entries.retain(|entry| !is_inherited(category, entry));
            below.table.lay_over(&thing.table);
            thing.table = below.table;
        }
    }
    things.insert(key, Some(thing));
    Ok(())
}

/// Whether `like` passes this key on.
fn is_inherited(category: Category, entry: &Entry) -> bool {
    category != Category::Biomes || !Biome::KEYS_NOT_INHERITED.contains(&entry.key.as_str())
}

fn category_of(file: &AssetFile) -> Result<Category, ConfigError> {
    file.folder.parse().map_err(|_| {
        let help = match near_match(&file.folder, Category::VARIANTS.iter().copied()) {
            Some(folder) => format!("did you mean {folder}/?"),
            None => format!("the folders are {}", Category::VARIANTS.join(", ")),
        };
        let cause = format!("no kind of content lives in a folder `{}`", shortened(&file.folder));
        ConfigError::new(cause, help).at(&file.path)
    })
}

fn id_of(file: &AssetFile) -> Result<Id, ConfigError> {
    let name: String = file.name.nfc().collect();
    let keep = |letter: char| if letter.is_alphanumeric() || letter == '_' { letter } else { '-' };
    let id: String = name.chars().map(keep).take(LONGEST_ID).collect();
    if id == name {
        return Ok(Id::new(id));
    }
    let cause = format!("a file's name is its id: up to {LONGEST_ID} letters, digits, - and _");
    Err(ConfigError::new(cause, format!("name it {id}.toml")).at(&file.path))
}

/// A thing with all that it inherits. `None` if a file on the way could not be parsed, which has been reported.
fn follow_likes(
    things: &Unmerged,
    (category, id): &(Category, Id),
) -> Result<Option<Merged>, ConfigError> {
    let mut chain: Vec<(&Id, &Merged)> = Vec::new();
    let mut next = Some(id);
    while let Some(id) = next {
        let refuse = |cause: String, help: &str| {
            let asking = chain.last().and_then(|(_, thing)| thing.table.get("like"));
            Err(ConfigError::new(cause, help).at(asking.map_or("", |entry| &entry.place)))
        };
        if let Some(first) = chain.iter().position(|&(seen, _)| seen == id) {
            let ring: String =
                chain[first..].iter().map(|(id, _)| format!("{id} is like ")).collect();
            let help = "make one of them like a thing outside the circle, or leave its `like` out";
            return refuse(format!("`like` goes in a circle: {ring}{id}"), help);
        }
        if chain.len() == LONGEST_CHAIN {
            let cause = format!("a chain of `like` is longer than {LONGEST_CHAIN}");
            return refuse(cause, "start from a thing nearer to its end");
        }
        let Some(thing) = things.get(&(*category, id.clone())) else {
            let is_peer = |(kind, peer): &&(Category, Id)| {
                kind == category && chain.last().is_none_or(|(asking, _)| *asking != peer)
            };
            let peers = || things.keys().filter(is_peer).map(|(_, id)| &**id);
            let help = match near_match(id, peers()) {
                Some(peer) => format!("did you mean like = \"{peer}\"?"),
                None => format!("the {category} are {}", comma_list(peers())),
            };
            return refuse(format!("there is no `{}` among the {category}", shortened(id)), &help);
        };
        let Some(thing) = thing else { return Ok(None) };
        chain.push((id, thing));
        next = thing.like.as_ref();
    }
    let mut table = Table::default();
    for (_, thing) in chain.iter().rev() {
        table.entries.retain(|entry| is_inherited(*category, entry));
        table.lay_over(&thing.table);
    }
    table.entries.retain(|entry| entry.key != "like");
    let (_, own) = chain[0];
    Ok(Some(Merged { table, ..own.clone() }))
}
