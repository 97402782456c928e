//! The page that exports all of a player's data, and lists the files that can be imported.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Page, dialog::Dialog, import_data::ask_to_import, shared::back_button};
use crate::{
    config::ConfigError,
    content::phrase::{Phrase, phrase},
    game::{
        core::notices::Notices,
        session::{
            past_run::Day,
            player_data::{PlayerData, latest_backup},
            storage::Storage,
        },
        ui::{
            language::{Say, say},
            menu::Menu,
            widgets::{Widget, controls::button, frames::caption},
        },
    },
    platform::{disk, store, web_page},
};

/// What the name of an exported file begins with.
const FILE_NAME: &str = "deepwarren-data";
const MOST_FILES_LISTED: usize = 3;

/// The files that the page offers. They are looked for once, as it opens.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ImportableFiles {
    /// On a desktop, the latest exports in the Downloads folder.
    downloads: Vec<PathBuf>,
    backup: Option<PathBuf>,
}

pub(super) fn open(world: &mut World) {
    let store = world.resource::<Storage>();
    let is_export = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with(FILE_NAME) && name.ends_with(".json")
    };
    let listed = store.downloads().and_then(|folder| disk::list(folder).ok());
    let mut downloads: Vec<_> = listed.into_iter().flatten().filter(is_export).collect();
    downloads.sort_by_cached_key(|path| std::cmp::Reverse(store::saved_at(path)));
    downloads.truncate(MOST_FILES_LISTED);
    let files = ImportableFiles { downloads, backup: latest_backup(store) };
    world.resource_mut::<Menu>().push(Page::PlayerData(files));
}

pub(super) fn page(files: &ImportableFiles, world: &World) -> Widget {
    let how = match web_page() {
        Some(_) => say!(world, "data-help-browser"),
        None => say!(world, "data-help-desktop"),
    };
    let reading = |label, path: &PathBuf| {
        let path = path.clone();
        button(label, move |world| ask_to_import(world, PlayerData::read(&path)))
    };
    let import = |path: &PathBuf| {
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        reading(say!(world, "data-import-file", file), path)
    };
    let choose_file = |_: &mut World| web_page().into_iter().for_each(|page| page.ask_for_file());
    Dialog::new(say!(world, "data"))
        .head([caption(say!(world, "data-help")), caption(how)])
        .body([button(say!(world, "data-export"), export)])
        .body(web_page().map(|_| button(say!(world, "data-import"), choose_file)))
        .body(files.downloads.iter().map(import))
        .body(files.backup.iter().map(|path| reading(say!(world, "data-undo"), path)))
        .buttons([back_button(world)])
        .centred(world)
}

fn export(world: &mut World) {
    let told = PlayerData::of_game(world).and_then(|data| deliver(&data.to_bytes()?, world));
    report(world, told);
}

/// Hands an export to the player, and says where it went.
fn deliver(bytes: &[u8], world: &World) -> Result<Phrase, ConfigError> {
    let name = |number: u32| match number {
        1 => format!("{FILE_NAME}-{}.json", Day::today()),
        _ => format!("{FILE_NAME}-{}-{number}.json", Day::today()),
    };
    if let Some(page) = web_page() {
        page.download(&name(1), bytes);
        return Ok(phrase!("data-downloading", file = name(1)));
    }
    let help = "choose another place with `deepwarren data export FILE`";
    let folder = world.resource::<Storage>().downloads();
    let folder = folder.ok_or_else(|| ConfigError::new("there is no Downloads folder", help))?;
    let mut paths = (1..).map(|number| folder.join(name(number)));
    let path = paths.find(|path| !disk::exists(path)).expect("a folder is finite");
    disk::write(&path, bytes).map_err(|error| {
        ConfigError::new(format!("cannot write {}: {error}", path.display()), help)
    })?;
    Ok(phrase!("data-exported", file = path.display().to_string()))
}

pub(super) fn report(world: &mut World, outcome: Result<Phrase, ConfigError>) {
    let mut notices = world.resource_mut::<Notices>();
    match outcome {
        Ok(done) => notices.answer(done),
        Err(error) => notices.warn(error.summary()),
    }
}
