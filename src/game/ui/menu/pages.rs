//! What each page says and offers.

use bevy::prelude::*;

use super::{
    Menu, Page,
    cards::carried,
    choices::{Choice, LETTERS},
    choosing, endings, free_play, keepsakes, player_data, replays,
    sheet::{Entry, Sheet, entry, showing, switch},
};
use crate::{
    config::shortened,
    content::verbs::effects::counted,
    game::{
        core::rules::ActiveContent,
        input::actions::ActionState,
        plugin::CurrentLevel,
        session::{
            Mode, Session, current_inventory,
            live_config::LiveConfig,
            profile::Profile,
            records::{Records, RuleSet},
            resuming::{Resumable, SavedRuns},
            run::Run,
            saving::SaveSlot,
            settings::Settings,
        },
        ui::{
            names::menu_prompt,
            words::{abridged, best_results, describe_rules},
        },
    },
    levels::Seed,
    platform::web_page,
};

#[derive(Clone, Debug, PartialEq, Deref)]
pub(crate) struct PageText {
    pub(crate) page: Page,
    #[deref]
    sheet: Sheet,
    /// How to work it, on the device in hand.
    pub(super) prompt: &'static str,
    /// The entry that is selected when the page opens.
    pub(super) first: usize,
}

pub(super) fn content(page: &Page, world: &World) -> PageText {
    let sheet = match page {
        Page::Title => title(world),
        Page::EnterSeed => enter_seed(world.resource()),
        Page::Daily => keepsakes::daily(world),
        Page::Book => keepsakes::book(world),
        Page::Chapter(chapter) => keepsakes::chapter(*chapter, world),
        Page::History => keepsakes::history(world),
        Page::Recordings(kept) => replays::list(kept, world),
        Page::Recording(kept) => replays::one(kept),
        Page::FreePlay => free_play::scenes(world),
        Page::Presets => free_play::presets(world),
        Page::Settings => settings(world),
        Page::PlayerData(files) => player_data::page(files),
        Page::ImportData => player_data::confirmation(world),
        Page::Controls => controls(world.resource(), world.resource()),
        Page::Records(index) => records(world.resource(), *index),
        Page::ClearRecords(rules) => Sheet::new(
            "Clear these records?",
            describe_rules(rules.as_ref()),
            vec![
                entry("Keep them", Choice::Back),
                entry("Clear them", Choice::ClearRecords(rules.clone())),
            ],
        ),
        Page::ReplaceRun(run, saved) => Sheet::new(
            "Give up the saved run?",
            vec![
                format!(
                    "It is on {}, with the seed {}.",
                    place_of(saved),
                    shortened(saved.seed.as_str())
                ),
                match saved.first_try_of {
                    Some(day) => format!("Its score so far counts as the daily run of {day}."),
                    None => "It counts as a lost one.".to_owned(),
                },
            ],
            vec![
                entry("Keep it", Choice::Back),
                entry("Start the new run", Choice::Start(run.clone(), Some(saved.clone()))),
            ],
        ),
        Page::Pause => pause(world),
        &Page::GiveUp(restarts) => Sheet::new(
            if restarts { "Start this run again?" } else { "Abandon this run?" },
            vec!["It counts as a lost one.".into()],
            vec![
                entry("Play on", Choice::Back),
                entry(if restarts { "Restart" } else { "Abandon" }, Choice::GiveUp(restarts)),
            ],
        ),
        Page::Gifts => choosing::page(world),
        Page::MazeWalked => endings::maze_walked(world),
        Page::Death => endings::death(world),
        Page::Victory => endings::victory(world),
    };
    // Enter starts at once, and never at the cost of a saved run.
    let first = usize::from(*page == Page::Title && !world.resource::<SavedRuns>().is_empty());
    PageText {
        page: page.clone(),
        sheet,
        prompt: menu_prompt(world.resource::<ActionState>().device),
        first,
    }
}

fn best_under(records: &Records, rules: &RuleSet) -> Option<String> {
    let own = records.under(Some(rules)).map(|tally| ("Best", tally));
    let (label, tally) =
        own.or(records.earlier_than(rules).map(|tally| ("Earlier best", tally)))?;
    Some(format!("{label}: {}", best_results(tally)))
}

/// A page offers to continue this many saved runs. The others move up as these end.
pub(super) const MOST_RUNS_LISTED: usize = 3;

fn title(world: &World) -> Sheet {
    let (next, saved, records) = (
        Run::configured(world),
        world.resource::<SavedRuns>(),
        Some(world.resource::<Records>()).filter(|it| !it.tallies.is_empty()),
    );
    let continuing = saved
        .iter()
        .take(MOST_RUNS_LISTED)
        .map(|it| showing("Continue", place_of(it), Choice::Continue(it.clone())));
    let nothing_saved =
        saved.is_empty().then(|| Entry { is_enabled: false, ..entry("Continue", Choice::Back) });
    let has_history = !world.resource::<Profile>().history.is_empty();
    let entries = [new_run(world)]
        .into_iter()
        .chain(continuing)
        .chain(nothing_saved)
        .chain(next.is_from_link.then(|| entry("Forget the link", Choice::ForgetLink)))
        .chain([
            entry("Daily run", Choice::Open(Page::Daily)),
            entry("Enter a seed", Choice::Open(Page::EnterSeed)),
            showing("Mode", next.mode_name(), Choice::Difficulty),
            entry("The book", Choice::Open(Page::Book)),
        ])
        .chain(has_history.then(|| entry("History", Choice::Open(Page::History))))
        .chain([entry("Free play", Choice::Open(Page::FreePlay))])
        .chain(records.map(|_| entry("Records", Choice::Open(Page::Records(0)))))
        .chain([entry("Settings", Choice::Open(Page::Settings))])
        .chain(quit());
    let rules: Vec<_> = next.difficulty.rules().collect();
    let motto = match (next.speed_percent, &rules[..]) {
        (Some(percent), _) => format!(
            "{percent}% speed and {} more. See Settings.",
            counted(world.resource::<Settings>().extra_hearts as u32, "heart")
        ),
        (_, []) => "Descend, find the keys, take the crown.".to_owned(),
        (_, [rule]) => format!("With {rule}."),
        (_, [.., rule]) => format!("As the last, and {rule}."),
    };
    let lines = [motto]
        .into_iter()
        .chain(records.and_then(|records| best_under(records, &next.rules())))
        .chain(next.config.upgrade_note());
    Sheet {
        news: describe_link(world.resource()).into_iter().collect(),
        ..Sheet::new("DEEPWARREN", lines.collect(), entries.collect())
    }
}

/// The entry that starts a run. It says so if a link decides that run.
pub(super) fn new_run(world: &World) -> Entry {
    let is_linked = !world.resource::<LiveConfig>().linked_run_settings().is_empty();
    showing("New run", if is_linked { "from the link" } else { "" }, Choice::NewRun)
}

/// What New run takes from the link that opened the game.
fn describe_link(live_config: &LiveConfig) -> Option<String> {
    if live_config.has_linked_level() {
        return Some("The link's level stays in Free play.".to_owned());
    }
    let (seeds, keys): (Vec<_>, Vec<_>) =
        live_config.linked_run_settings().iter().partition(|setting| setting.key.is("seed"));
    let keys = match keys[..] {
        [] => None,
        [only] => Some(abridged(&format!("{} = {}", only.key, only.value), 32)),
        _ => Some(counted(keys.len() as u32, "key")),
    };
    let seed =
        seeds.last().map(|seed| format!("the seed {}", abridged(&seed.value.to_string(), 18)));
    let parts: Vec<_> = seed.into_iter().chain(keys).collect();
    (!parts.is_empty()).then(|| format!("The link sets {}.", parts.join(" and ")))
}

fn settings(world: &World) -> Sheet {
    let settings = world.resource::<Settings>();
    let percent = |label, value: i32, choice| showing(label, format!("{value}%"), choice);
    let mut entries = vec![
        percent("Effects", settings.volume_percent, Choice::Volume),
        percent("Music", settings.music_percent, Choice::MusicVolume),
        switch("Fullscreen", settings.fullscreen, Choice::Fullscreen),
        percent("Interface scale", settings.interface_percent, Choice::InterfaceScale),
        switch("Screen shake", settings.screen_shake, Choice::ScreenShake),
        switch("Flashes", settings.flashes, Choice::Flashes),
        percent("Easier mode: speed", settings.speed_percent, Choice::GameSpeed),
        showing("Easier mode: more hearts", settings.extra_hearts, Choice::ExtraHearts),
        switch("Unlock everything", settings.unlock_all, Choice::UnlockAll),
        entry("Teach me again", Choice::ForgetLessons),
    ];
    // An import must not pull the files from under a run.
    if world.resource::<Session>().mode == Mode::Title {
        entries.push(entry("Your data", Choice::PlayerData));
    }
    entries.extend([entry("Controls", Choice::Open(Page::Controls)), entry("Back", Choice::Back)]);
    Sheet::new("Settings", Vec::new(), entries)
}

fn pause(world: &World) -> Sheet {
    let (slot, seed) = (world.resource::<SaveSlot>(), |seed: &Seed| abridged(seed.as_str(), 24));
    let level = seed(&world.resource::<CurrentLevel>().seed);
    let (lines, own): (Vec<_>, Vec<_>) = match running(world) {
        Some(run) if let Some(again) = replays::watch_again(world) => {
            (vec![format!("A replay · seed {} · this floor {level}", seed(&run.seed))], vec![again])
        }
        Some(run) => {
            let saved = if slot.unwritten.is_none() {
                "The run is saved."
            } else {
                "The run is not saved, and ends if you quit."
            };
            let lines = [format!("Seed {} · this floor {level} · {saved}", seed(&run.seed))]
                .into_iter()
                .chain(slot.failure.clone().filter(|_| slot.unwritten.is_some()));
            (
                lines.collect(),
                vec![
                    entry("Restart", Choice::Open(Page::GiveUp(true))),
                    entry("Abandon", Choice::Open(Page::GiveUp(false))),
                ],
            )
        }
        None => {
            let config = world.resource::<LiveConfig>();
            let file = config.path().map_or("default config".to_owned(), |path| {
                abridged(&path.display().to_string(), 48)
            });
            (
                vec![format!(
                    "Seed {level} · {file}{}",
                    if config.unsaved_edits() > 0 { ", with unsaved changes" } else { "" }
                )],
                free_play::switches(world).into(),
            )
        }
    };
    let rest =
        [entry("Settings", Choice::Open(Page::Settings)), entry("Title screen", Choice::ToTitle)];
    let entries =
        [entry("Resume", Choice::Back)].into_iter().chain(own).chain(rest).chain(quit()).collect();
    Sheet::new("Paused", lines, entries).with_cards(
        &carried(current_inventory(world), world.resource::<ActiveContent>()),
        "More relics",
        world,
    )
}

/// A tab is closed by its own button.
fn quit() -> Option<Entry> {
    web_page().is_none().then(|| entry("Quit", Choice::Quit))
}

pub(super) fn place_of(saved: &Resumable) -> String {
    format!("floor {} of {}", saved.floor + 1, saved.floors)
}

fn records(records: &Records, index: usize) -> Sheet {
    let (count, back) = (records.tallies.len(), entry("Back", Choice::Back));
    let index = index.min(count.saturating_sub(1));
    let Some(tally) = records.tallies.get(index) else {
        return Sheet::new("Records", vec!["There are none.".into()], vec![back]);
    };
    let lines = [format!("Best: {}", best_results(tally))]
        .into_iter()
        .chain(describe_rules(tally.rules.as_ref()));
    let entries = vec![
        showing("Rules", format!("{}/{count}", index + 1), Choice::TurnRecords),
        entry("Clear these", Choice::Open(Page::ClearRecords(tally.rules.clone()))),
        back,
    ];
    Sheet::new("Records", lines.collect(), entries)
}

fn enter_seed(menu: &Menu) -> Sheet {
    let entries = vec![
        showing("Start", format!("{}_", menu.typed), Choice::TypedRun),
        showing("Add a letter", char::from(LETTERS[menu.letter]), Choice::Letter),
        entry("Erase a letter", Choice::EraseLetter),
        entry("Back", Choice::Back),
    ];
    Sheet::new(
        "Enter a seed",
        vec!["Type or paste any text. The same seed gives the same run.".into()],
        entries,
    )
}

fn controls(settings: &Settings, menu: &Menu) -> Sheet {
    let bindings = settings.bindings.all().map(|binding| {
        let value = match menu.rebinding {
            Some(action) if action == binding.action => "press a key or button".to_owned(),
            _ => {
                let names = [
                    Some(settings.bindings.key_names(binding.action)),
                    binding.mouse_name(),
                    Some(binding.button_name()),
                ];
                names.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
            }
        };
        showing(binding.name, value, Choice::Rebind(binding.action))
    });
    let rest = [entry("Reset all", Choice::ResetControls), entry("Back", Choice::Back)];
    Sheet::new("Controls", Vec::new(), bindings.into_iter().chain(rest).collect())
}

pub(super) fn running(world: &World) -> Option<&Run> {
    world.get_resource().filter(|_| world.resource::<Session>().mode == Mode::Run)
}
