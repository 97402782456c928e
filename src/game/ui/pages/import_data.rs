//! The page that asks before a file of player data is imported, and the reading of that file.

use bevy::{prelude::*, window::WindowEvent};

use super::{Page, dialog::Dialog, player_data::report};
use crate::{
    config::ConfigError,
    content::phrase::{Phrase, phrase},
    game::{
        core::{notices::Notices, schedule::FrameSystems, states::Screen},
        session::player_data::PlayerData,
        ui::{
            language::{Say, say},
            menu::Menu,
            widgets::Widget,
        },
    },
    platform::web_page,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_given_file.in_set(FrameSystems::Listen));
}

/// What has been read, and waits for the player to confirm its import.
#[derive(Resource)]
struct ChosenData {
    data: PlayerData,
    description: Phrase,
}

pub(super) fn page(world: &World) -> Widget {
    let holds = world
        .get_resource::<ChosenData>()
        .map(|it| say!(world, "data-holds", contents = it.description.clone()));
    let lines = holds.into_iter().chain([say!(world, "data-replaces")]);
    let answer = (say!(world, "data-import"), import);
    Dialog::question(say!(world, "data-confirm"), lines, say!(world, "data-keep"), answer)
        .centred(world)
}

pub(super) fn ask_to_import(world: &mut World, data: Result<PlayerData, ConfigError>) {
    match data {
        Ok(data) => {
            world.insert_resource(ChosenData { description: data.describe(), data });
            let mut menu = world.resource_mut::<Menu>();
            if menu.page() == Some(&Page::ImportData) {
                menu.pop();
            }
            menu.push(Page::ImportData);
        }
        Err(error) => report(world, Err(error)),
    }
}

fn import(world: &mut World) {
    let Some(chosen) = world.remove_resource::<ChosenData>() else { return };
    let imported = chosen.data.import_into_game(world);
    report(world, imported.map(|_| phrase!("data-imported", contents = chosen.description)));
    world.resource_mut::<Menu>().show(Page::Title);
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
