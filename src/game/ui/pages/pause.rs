//! The pause page. It explains what the hero carries, and has free play's shortcuts.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{
    Page,
    cards::carried,
    descent::descent,
    dialog::Dialog,
    free_play,
    run_choice::{challenge_card, hero_and_challenges, hero_card},
    shared::{current_run, open, quit, title_button, watch_again_button},
};
use crate::{
    content::phrase::phrase,
    game::{
        core::rules::ActiveContent,
        input::shortcuts::Shortcut,
        plugin::CurrentLevel,
        session::{
            Session, current_inventory, live_config::LiveConfig, run::Run, saving::SaveSlot,
        },
        ui::{
            language::{Say, say},
            widgets::{
                Widget,
                cards::{card_details, tile_rows},
                controls::{button_row, short_button},
                frames::caption,
            },
            words::abridged,
        },
    },
    platform::web_page,
};

const WIDTH: f32 = 660.0;
const TILES_IN_A_ROW: usize = 10;
/// The most letters that are shown of a seed or a path.
const LONGEST_NAME: usize = 48;

pub(super) fn page(world: &World) -> Widget {
    let resume_button = short_button(say!(world, "pause-resume"), resume).with(AutoFocus);
    let dialog = Dialog::new(say!(world, "pause")).width(WIDTH);
    let dialog = match current_run(world) {
        Some(run) => of_run(dialog, resume_button, run, world),
        None => of_free_play(dialog, resume_button, world),
    };
    let settings = short_button(say!(world, "settings"), open(Page::Settings));
    // A browser's tab is closed by its own button.
    let quit = web_page().is_none().then(|| short_button(say!(world, "menu-quit"), quit));
    let mut cards = carried(current_inventory(world), world.resource::<ActiveContent>(), world);
    if let Some(Run { hero, challenges, content, .. }) = current_run(world) {
        cards.push(hero_card(hero, content, world));
        cards.extend(challenges.iter().map(|id| challenge_card(id, content, world)));
    }
    dialog
        .body([button_row([settings, title_button(world)].into_iter().chain(quit))])
        .body([card_details(cards.first(), false).styled(|node| node.margin.top = px(8))])
        .body(tile_rows(&cards, TILES_IN_A_ROW).into_iter().map(Widget::centred))
        .on_back(phrase!("menu-key-resume"), resume)
        .centred(world)
}

fn resume(world: &mut World) {
    world.resource_mut::<Session>().is_paused = false;
}

fn level_seed(world: &World) -> String {
    abridged(world.resource::<CurrentLevel>().seed.as_str(), LONGEST_NAME)
}

fn of_run(dialog: Dialog, resume: Widget, run: &Run, world: &World) -> Dialog {
    let (seed, level) = (abridged(run.seed.as_str(), LONGEST_NAME), level_seed(world));
    let hero = hero_and_challenges(&run.hero, &run.challenges, &run.content, world);
    let dialog = dialog.head([descent(run)]).body([hero]);
    if let Some(again) = watch_again_button(world) {
        return dialog
            .head([caption(say!(world, "pause-replay", seed, level))])
            .body([button_row([resume, again])]);
    }
    let slot = world.resource::<SaveSlot>();
    let state = match slot.unwritten {
        None => say!(world, "pause-saved", seed, level),
        Some(_) => say!(world, "pause-unsaved", seed, level),
    };
    let failure = slot.failure.as_ref().filter(|_| slot.unwritten.is_some());
    let restart = short_button(say!(world, "pause-restart"), open(Page::GiveUp { restarts: true }));
    let abandon =
        short_button(say!(world, "pause-abandon"), open(Page::GiveUp { restarts: false }));
    dialog
        .head([caption(state)])
        .head(failure.map(|failure| caption(abridged(failure, 160))))
        .body([button_row([resume, restart, abandon])])
}

fn of_free_play(dialog: Dialog, resume: Widget, world: &World) -> Dialog {
    let (config, level) = (world.resource::<LiveConfig>(), level_seed(world));
    let file = match config.path() {
        Some(path) => abridged(&path.display().to_string(), LONGEST_NAME),
        None => say!(world, "pause-default-config"),
    };
    let line = match config.unsaved_edits() {
        0 => say!(world, "pause-free-play", level, file),
        _ => say!(world, "pause-free-play-edited", level, file),
    };
    let shortcuts = Shortcut::ALL.map(|shortcut| {
        let name = phrase!("action-name", action = format!("{shortcut:?}"));
        short_button(world.say(&name), move |world| shortcut.apply(world))
    });
    dialog
        .head([caption(line)])
        .body([button_row([resume].into_iter().chain(shortcuts))])
        .body(free_play::switches(world))
}
