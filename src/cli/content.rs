//! `deepwarren content`

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};
use strum::{IntoEnumIterator, VariantNames};

use super::{
    failure::{Failure, tell},
    inputs::Inputs,
    options::{ConfigFlags, ReportFormat},
};
use crate::{
    config::{
        shortened,
        suggestions::{comma_list, near_match},
    },
    content::{Category, Content},
    levels::id::Id,
    platform::assets::{AssetFile, Layer},
};

#[derive(Args)]
pub(super) struct ShowContent {
    /// Print this thing's file, ready to save as a mod, as in monsters/rat
    #[arg(value_name = "KIND/ID")]
    thing: Option<String>,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    config: ConfigFlags,
}

impl ShowContent {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let source = self.config.after(before).source()?;
        let Inputs { config, content, .. } = Inputs::read(&source)?;
        content.hidden_by(&config).iter().for_each(|note| tell(format!("note: {note}")));
        let out = &mut io::stdout().lock();
        let key = self.thing.map(|typed| find(&content, &typed)).transpose()?;
        Ok(match (key, self.format) {
            (Some(key), ReportFormat::Text) => write!(out, "{}", content.merged[key].text),
            (Some(key), ReportFormat::Json) => writeln!(out, "{}", entry(&content, key)),
            (None, ReportFormat::Text) => write_list(&content, out),
            (None, ReportFormat::Json) => writeln!(out, "{}", all_entries(&content)),
        }?)
    }
}

type Thing = (Category, Id);

fn path_of((category, id): &Thing) -> String {
    format!("{category}/{id}")
}

fn find<'a>(content: &'a Content, typed: &str) -> Result<&'a Thing, Failure> {
    let wanted = typed.trim().to_lowercase().replace('\\', "/");
    let wanted = wanted.strip_suffix(".toml").unwrap_or(&wanted);
    // `monster/rat` can mean nothing but `monsters/rat`.
    let spellings = [("/", "/"), ("/", "s/"), ("/", "es/"), ("y/", "ies/")]
        .map(|(singular, plural)| wanted.replacen(singular, plural, 1));
    content.merged.keys().find(|thing| spellings.contains(&path_of(thing))).ok_or_else(|| {
        Failure::usage(format!("there is no `{}`", shortened(typed)), unknown_help(content, wanted))
    })
}

/// Offers a near match, of the kind that was typed if there is one, or else lists what is allowed.
fn unknown_help(content: &Content, wanted: &str) -> String {
    let (kind, id) = wanted.rsplit_once('/').unwrap_or(("", wanted));
    let kinds = Category::VARIANTS.iter().copied();
    let kind = near_match(kind, kinds.clone()).and_then(|kind| kind.parse::<Category>().ok());
    let things = || content.merged.keys().filter(|it| kind.is_none_or(|kind| it.0 == kind));
    let ids = || things().map(|(_, id)| &**id);
    let near = near_match(id, ids()).and_then(|id| things().find(|thing| *thing.1 == *id));
    match (near.or_else(|| content.merged.keys().find(|thing| *thing.1 == *id)), kind) {
        (Some(thing), _) => format!("did you mean {}?", path_of(thing)),
        (None, Some(kind)) => format!("the {kind} are {}", comma_list(ids())),
        (None, None) => {
            format!("the kinds are {}; `deepwarren content` lists everything", comma_list(kinds))
        }
    }
}

fn origins(content: &Content, thing: &Thing) -> Vec<String> {
    let origin = |file: &AssetFile| match file.layer {
        Layer::BuiltIn => "built in".to_owned(),
        _ => file.path.clone(),
    };
    content.merged[thing].files.iter().map(origin).collect()
}

fn entry(content: &Content, thing: &Thing) -> Value {
    let merged = &content.merged[thing];
    let mut keys = merged.table.to_json();
    // A script can count on these two, even where the file leaves them out.
    if let Some(relic) = content.relics.get(&thing.1).filter(|_| thing.0 == Category::Relics) {
        keys.insert("rarity".into(), json!(<&str>::from(relic.rarity)));
        keys.insert("family".into(), json!(relic.family));
    }
    keys.insert("id".into(), json!(thing.1));
    keys.insert("from".into(), origins(content, thing).into());
    keys.extend(merged.like.as_ref().map(|like| ("like".into(), json!(like))));
    keys.into()
}

fn all_entries(content: &Content) -> Value {
    let mut lists = json!({});
    for category in Category::iter() {
        let things = content.merged.keys().filter(|thing| thing.0 == category);
        lists[category.to_string()] = things.map(|thing| entry(content, thing)).collect();
    }
    lists
}

fn write_list(content: &Content, out: &mut impl Write) -> io::Result<()> {
    content.merged.keys().try_for_each(|thing @ (category, id)| {
        let name = match category {
            Category::Biomes => content.biomes[id].name.as_str(),
            Category::Rooms => content.rooms[id].map.role.into(),
            Category::Monsters => &content.monsters[id].name,
            Category::Elites => &content.elites[id].name,
            Category::Weapons => &content.weapons[id].name,
            Category::Families => &content.families[id].name,
            Category::Ways => &content.ways[id].name,
            Category::Relics => &content.relics[id].name,
            Category::Challenges => &content.challenges[id].name,
            Category::Heroes => &content.heroes[id].name,
            Category::Plans => &format!("{} rooms", content.plans[id].plan.rooms.len()),
            Category::Levels => &format!(
                "{}×{}",
                content.levels[id].level.width(),
                content.levels[id].level.height()
            ),
        };
        writeln!(
            out,
            "{:<32} {name:<16} {}",
            path_of(thing),
            origins(content, thing).join(", then ")
        )
    })
}
