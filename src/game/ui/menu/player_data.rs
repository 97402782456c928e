//! The pages that export and import all of a player's data, and what their entries do.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::WindowEvent};

use super::{
    Menu, Page,
    choices::Choice,
    sheet::{Sheet, back, entry},
};
use crate::{
    config::ConfigError,
    content::phrase::{Phrase, phrase},
    game::{
        core::{notices::Notices, schedule::FrameSystems, states::Screen},
        session::{
            past_run::Day,
            player_data::{PlayerData, latest_backup},
            storage::Storage,
        },
        ui::{
            language::{Say, say},
            words::abridged,
        },
    },
    platform::{disk, store, web_page},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_given_file.in_set(FrameSystems::Listen));
}

/// What the name of an exported file begins with.
const FILE_NAME: &str = "deepwarren-data";
const MOST_FILES_LISTED: usize = 3;

/// What has been read, and waits for the player to confirm its import.
#[derive(Resource)]
struct ChosenData {
    data: PlayerData,
    description: Phrase,
}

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

pub(super) fn page(files: &ImportableFiles, world: &World) -> Sheet {
    let how = match web_page() {
        Some(_) => say!(world, "data-help-browser"),
        None => {
            say!(world, "data-help-desktop")
        }
    };
    let import = |path: &PathBuf| {
        let name = abridged(&path.file_name().unwrap_or_default().to_string_lossy(), 36);
        entry(say!(world, "data-import-file", file = name), Choice::ReadData(path.clone()))
    };
    let undo = |path: &PathBuf| entry(say!(world, "data-undo"), Choice::ReadData(path.clone()));
    let entries = [entry(say!(world, "data-export"), Choice::ExportData)]
        .into_iter()
        .chain(web_page().map(|_| entry(say!(world, "data-import"), Choice::ChooseDataFile)))
        .chain(files.downloads.iter().map(import))
        .chain(files.backup.iter().map(undo))
        .chain([back(world)]);
    let what = say!(world, "data-help");
    Sheet::new(say!(world, "data"), vec![what, how], entries.collect())
}

pub(super) fn confirmation(world: &World) -> Sheet {
    let holds = world
        .get_resource::<ChosenData>()
        .map(|it| say!(world, "data-holds", contents = it.description.clone()));
    let warning = say!(world, "data-replaces");
    Sheet::new(
        say!(world, "data-confirm"),
        holds.into_iter().chain([warning]).collect(),
        vec![
            entry(say!(world, "data-keep"), Choice::Back),
            entry(say!(world, "data-import"), Choice::ImportData),
        ],
    )
}

pub(super) fn export(world: &mut World) {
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

pub(super) fn read(world: &mut World, path: &Path) {
    ask_to_import(world, PlayerData::read(path));
}

fn ask_to_import(world: &mut World, data: Result<PlayerData, ConfigError>) {
    match data {
        Ok(data) => {
            world.insert_resource(ChosenData { description: data.describe(), data });
            let mut menu = world.resource_mut::<Menu>();
            menu.stack.pop_if(|(page, _)| *page == Page::ImportData);
            menu.push(Page::ImportData);
        }
        Err(error) => report(world, Err(error)),
    }
}

pub(super) fn import(world: &mut World) {
    let Some(chosen) = world.remove_resource::<ChosenData>() else { return };
    let imported = chosen.data.import_into_game(world);
    report(world, imported.map(|_| phrase!("data-imported", contents = chosen.description)));
    world.resource_mut::<Menu>().show(Page::Title);
}

fn report(world: &mut World, outcome: Result<Phrase, ConfigError>) {
    let mut notices = world.resource_mut::<Notices>();
    match outcome {
        Ok(done) => notices.answer(done),
        Err(error) => notices.warn(error.summary()),
    }
}

/// Reads a file that was dropped on the window, or chosen in a browser.
fn take_given_file(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    mut notices: ResMut<Notices>,
) {
    let dropped = events.read().filter_map(|event| match event {
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Some(path_buf)
        }
        _ => None,
    });
    let (dropped, chosen) = (dropped.last(), web_page().and_then(|page| page.take_given_file()));
    if *screen != Screen::Title && (dropped.is_some() || chosen.is_some()) {
        return notices.answer(phrase!("data-only-at-title"));
    }
    let data =
        dropped.map(|path| PlayerData::read(path)).or(chosen.map(|it| PlayerData::parse(&it)));
    if let Some(data) = data {
        commands.queue(|world: &mut World| ask_to_import(world, data));
    }
}
