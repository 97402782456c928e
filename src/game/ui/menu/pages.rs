//! What each page says and offers.

use bevy::prelude::*;

use super::{
    Menu, Page, book,
    cards::carried,
    choices::{Choice, LETTERS},
    choosing, endings, free_play, history, player_data, replays,
    sheet::{Entry, Sheet, back, entry, showing, switch},
};
use crate::{
    config::{Config, shortened},
    content::phrase::{Phrase, phrase},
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
            control_names::menu_prompt,
            language::{Say, say},
            words::{abridged, best_results, rules_lines},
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
    /// How to work the page, on the device in hand.
    pub(super) prompt: String,
    /// The entry that is selected when the page opens.
    pub(super) first: usize,
}

pub(super) fn content(page: &Page, world: &World) -> PageText {
    let sheet = match page {
        Page::Title => title(world),
        Page::EnterSeed => enter_seed(world),
        Page::Daily => history::daily(world),
        Page::Book => book::contents(world),
        Page::Chapter(chapter) => book::chapter(*chapter, world),
        Page::History => history::past_runs(world),
        Page::Recordings(kept) => replays::list(kept, world),
        Page::Recording(kept) => replays::one(kept, world),
        Page::FreePlay => free_play::scenes(world),
        Page::Presets => free_play::presets(world),
        Page::Settings => settings(world),
        Page::PlayerData(files) => player_data::page(files, world),
        Page::ImportData => player_data::confirmation(world),
        Page::Controls => controls(world),
        Page::Records(index) => records(*index, world),
        Page::ClearRecords(rules) => Sheet::new(
            say!(world, "records-confirm"),
            rules_lines(rules.as_ref()).iter().map(|line| world.say(line)).collect(),
            vec![
                entry(say!(world, "records-confirm-keep"), Choice::Back),
                entry(say!(world, "records-confirm-clear"), Choice::ClearRecords(rules.clone())),
            ],
        ),
        Page::ReplaceRun(run, saved) => Sheet::new(
            say!(world, "replace-run"),
            vec![
                say!(
                    world,
                    "replace-run-place",
                    floor = saved.floor + 1,
                    floors = saved.floors,
                    seed = shortened(saved.seed.as_str())
                ),
                match saved.first_try_of {
                    Some(day) => say!(world, "replace-run-daily", day = day.to_string()),
                    None => say!(world, "counts-as-lost"),
                },
            ],
            vec![
                entry(say!(world, "replace-run-keep"), Choice::Back),
                entry(
                    say!(world, "replace-run-start"),
                    Choice::Start(run.clone(), Some(saved.clone())),
                ),
            ],
        ),
        Page::Pause => pause(world),
        &Page::GiveUp(restarts) => Sheet::new(
            if restarts {
                say!(world, "pause-confirm-restart")
            } else {
                say!(world, "pause-confirm-abandon")
            },
            vec![say!(world, "counts-as-lost")],
            vec![
                entry(say!(world, "pause-play-on"), Choice::Back),
                entry(
                    if restarts {
                        say!(world, "pause-restart")
                    } else {
                        say!(world, "pause-abandon")
                    },
                    Choice::GiveUp(restarts),
                ),
            ],
        ),
        Page::Offers => choosing::page(world),
        Page::MazeWalked => endings::maze_walked(world),
        Page::Death => endings::death(world),
        Page::Victory => endings::victory(world),
    };
    // Enter starts at once, and never at the cost of a saved run.
    let first = usize::from(*page == Page::Title && !world.resource::<SavedRuns>().is_empty());
    PageText {
        page: page.clone(),
        sheet,
        prompt: world.say(&menu_prompt(world.resource::<ActionState>().device)),
        first,
    }
}

/// The best results under these rules, or else those from an earlier version.
fn best_under(records: &Records, rules: &RuleSet) -> Option<Phrase> {
    Some(match records.under(Some(rules)) {
        Some(tally) => phrase!("records-best", results = best_results(tally)),
        None => {
            phrase!("records-earlier-best", results = best_results(records.earlier_than(rules)?))
        }
    })
}

/// A page offers to continue this many saved runs. The others move up as these end.
pub(super) const MOST_RUNS_LISTED: usize = 3;

fn title(world: &World) -> Sheet {
    let (next, saved, records) = (
        Run::configured(world),
        world.resource::<SavedRuns>(),
        Some(world.resource::<Records>()).filter(|it| !it.tallies.is_empty()),
    );
    let continuing = saved.iter().take(MOST_RUNS_LISTED).map(|it| {
        showing(say!(world, "menu-continue"), floor_of(it, world), Choice::Continue(it.clone()))
    });
    let nothing_saved = saved
        .is_empty()
        .then(|| Entry { is_enabled: false, ..entry(say!(world, "menu-continue"), Choice::Back) });
    let has_history = !world.resource::<Profile>().history.is_empty();
    let entries = [new_run(world)]
        .into_iter()
        .chain(continuing)
        .chain(nothing_saved)
        .chain(
            next.is_from_link.then(|| entry(say!(world, "title-forget-link"), Choice::ForgetLink)),
        )
        .chain([
            entry(say!(world, "title-daily"), Choice::Open(Page::Daily)),
            entry(say!(world, "seed"), Choice::Open(Page::EnterSeed)),
            showing(say!(world, "title-mode"), world.say(&next.mode_name()), Choice::Difficulty),
            entry(say!(world, "book"), Choice::Open(Page::Book)),
        ])
        .chain(has_history.then(|| entry(say!(world, "history"), Choice::Open(Page::History))))
        .chain([entry(say!(world, "free-play"), Choice::Open(Page::FreePlay))])
        .chain(records.map(|_| entry(say!(world, "records"), Choice::Open(Page::Records(0)))))
        .chain([entry(say!(world, "settings"), Choice::Open(Page::Settings))])
        .chain(quit(world));
    let motto = match next.speed_percent {
        Some(percent) => phrase!(
            "mode-motto-easier",
            percent,
            hearts = world.resource::<Settings>().extra_hearts
        ),
        None => phrase!("mode-motto", mode = next.difficulty.id()),
    };
    let upgrade = next
        .config
        .upgrade_note()
        .map(|_| phrase!("title-upgrade", version = Config::NEWEST_VERSION));
    let lines = [motto]
        .into_iter()
        .chain(records.and_then(|records| best_under(records, &next.rules())))
        .chain(upgrade)
        .map(|line| world.say(&line));
    Sheet {
        news: describe_link(world.resource()).iter().map(|line| world.say(line)).collect(),
        ..Sheet::new(say!(world, "title"), lines.collect(), entries.collect())
    }
}

/// The entry that starts a run. It says so if a link decides that run.
pub(super) fn new_run(world: &World) -> Entry {
    let is_linked = !world.resource::<LiveConfig>().linked_run_settings().is_empty();
    showing(
        say!(world, "title-new-run"),
        if is_linked { say!(world, "title-from-link") } else { String::new() },
        Choice::NewRun,
    )
}

/// What New run takes from the link that opened the game.
fn describe_link(live_config: &LiveConfig) -> Option<Phrase> {
    if live_config.has_linked_level() {
        return Some(phrase!("link-level"));
    }
    let (seeds, keys): (Vec<_>, Vec<_>) =
        live_config.linked_run_settings().iter().partition(|setting| setting.key.is("seed"));
    let keys = match keys[..] {
        [] => None,
        [only] => Some(abridged(&format!("{} = {}", only.key, only.value), 32).into()),
        _ => Some(phrase!("link-keys", count = keys.len())),
    };
    let seed = seeds.last().map(|seed| abridged(&seed.value.to_string(), 18));
    match (seed, keys) {
        (Some(seed), Some(keys)) => Some(phrase!("link-sets-both", seed, keys)),
        (Some(seed), None) => Some(phrase!("link-sets-seed", seed)),
        (None, keys) => keys.map(|keys| phrase!("link-sets-keys", keys)),
    }
}

fn settings(world: &World) -> Sheet {
    let settings = world.resource::<Settings>();
    let percent = |label, value: i32, choice| showing(label, say!(world, "percent", value), choice);
    let switch = |label, is_on, choice| switch(label, is_on, choice, world);
    let mut entries = vec![
        percent(say!(world, "settings-effects"), settings.volume_percent, Choice::Volume),
        percent(say!(world, "settings-music"), settings.music_percent, Choice::MusicVolume),
        switch(say!(world, "settings-fullscreen"), settings.fullscreen, Choice::Fullscreen),
        percent(say!(world, "settings-scale"), settings.interface_percent, Choice::InterfaceScale),
        switch(say!(world, "settings-shake"), settings.screen_shake, Choice::ScreenShake),
        switch(say!(world, "settings-flashes"), settings.flashes, Choice::Flashes),
        percent(say!(world, "settings-speed"), settings.speed_percent, Choice::GameSpeed),
        showing(say!(world, "settings-hearts"), settings.extra_hearts, Choice::ExtraHearts),
        switch(say!(world, "settings-mark-a-mine"), settings.mark_a_mine, Choice::MarkAMine),
        switch(say!(world, "settings-unlock-all"), settings.unlock_all, Choice::UnlockAll),
        entry(say!(world, "settings-teach-again"), Choice::ForgetLessons),
    ];
    // An import must not pull the files from under a run.
    if world.resource::<Session>().mode == Mode::Title {
        entries.push(entry(say!(world, "data"), Choice::PlayerData));
    }
    entries.extend([entry(say!(world, "controls"), Choice::Open(Page::Controls)), back(world)]);
    Sheet::new(say!(world, "settings"), Vec::new(), entries)
}

fn pause(world: &World) -> Sheet {
    let (slot, seed) = (world.resource::<SaveSlot>(), |seed: &Seed| abridged(seed.as_str(), 24));
    let level = seed(&world.resource::<CurrentLevel>().seed);
    let (lines, own): (Vec<_>, Vec<_>) = match current_run(world) {
        Some(run) if let Some(again) = replays::watch_again(world) => {
            (vec![say!(world, "pause-replay", seed = seed(&run.seed), level)], vec![again])
        }
        Some(run) => {
            let state = match slot.unwritten {
                None => say!(world, "pause-saved", seed = seed(&run.seed), level),
                Some(_) => say!(world, "pause-unsaved", seed = seed(&run.seed), level),
            };
            let lines = [state]
                .into_iter()
                .chain(slot.failure.clone().filter(|_| slot.unwritten.is_some()));
            (
                lines.collect(),
                vec![
                    entry(say!(world, "pause-restart"), Choice::Open(Page::GiveUp(true))),
                    entry(say!(world, "pause-abandon"), Choice::Open(Page::GiveUp(false))),
                ],
            )
        }
        None => {
            let config = world.resource::<LiveConfig>();
            let file = config.path().map_or(say!(world, "pause-default-config"), |path| {
                abridged(&path.display().to_string(), 48)
            });
            let line = match config.unsaved_edits() {
                0 => say!(world, "pause-free-play", level, file),
                _ => say!(world, "pause-free-play-edited", level, file),
            };
            (vec![line], free_play::switches(world).into())
        }
    };
    let rest = [
        entry(say!(world, "settings"), Choice::Open(Page::Settings)),
        entry(say!(world, "menu-title-screen"), Choice::ToTitle),
    ];
    let entries = [entry(say!(world, "pause-resume"), Choice::Back)]
        .into_iter()
        .chain(own)
        .chain(rest)
        .chain(quit(world))
        .collect();
    Sheet::new(say!(world, "pause"), lines, entries).with_cards(
        &carried(current_inventory(world), world.resource::<ActiveContent>(), world),
        &say!(world, "pause-more-relics"),
        world,
    )
}

/// A browser has no such entry, because its tab is closed by its own button.
fn quit(world: &World) -> Option<Entry> {
    web_page().is_none().then(|| entry(say!(world, "menu-quit"), Choice::Quit))
}

/// As in `floor 3 of 9`.
pub(super) fn floor_of(saved: &Resumable, world: &World) -> String {
    say!(world, "menu-saved-floor", floor = saved.floor + 1, floors = saved.floors)
}

fn records(index: usize, world: &World) -> Sheet {
    let records = world.resource::<Records>();
    let (count, back) = (records.tallies.len(), back(world));
    let index = index.min(count.saturating_sub(1));
    let Some(tally) = records.tallies.get(index) else {
        return Sheet::new(say!(world, "records"), vec![say!(world, "records-none")], vec![back]);
    };
    let lines = [phrase!("records-best", results = best_results(tally))]
        .into_iter()
        .chain(rules_lines(tally.rules.as_ref()))
        .map(|line| world.say(&line));
    let entries = vec![
        showing(
            say!(world, "records-rules"),
            say!(world, "menu-page-number", number = index + 1, count),
            Choice::TurnRecords,
        ),
        entry(say!(world, "records-clear"), Choice::Open(Page::ClearRecords(tally.rules.clone()))),
        back,
    ];
    Sheet::new(say!(world, "records"), lines.collect(), entries)
}

fn enter_seed(world: &World) -> Sheet {
    let menu = world.resource::<Menu>();
    let entries = vec![
        showing(say!(world, "seed-start"), format!("{}_", menu.typed), Choice::TypedRun),
        showing(say!(world, "seed-add-letter"), char::from(LETTERS[menu.letter]), Choice::Letter),
        entry(say!(world, "seed-erase-letter"), Choice::EraseLetter),
        back(world),
    ];
    Sheet::new(say!(world, "seed"), vec![say!(world, "seed-help")], entries)
}

fn controls(world: &World) -> Sheet {
    let (settings, menu) = (world.resource::<Settings>(), world.resource::<Menu>());
    let bindings = settings.bindings.all().map(|binding| {
        let value = match menu.rebinding {
            Some(action) if action == binding.action => say!(world, "controls-waiting"),
            _ => {
                let names = [
                    Some(settings.bindings.key_names(binding.action)),
                    binding.mouse_name(),
                    Some(binding.button_name()),
                ];
                names.iter().flatten().map(|name| world.say(name)).collect::<Vec<_>>().join("  ·  ")
            }
        };
        showing(world.say(&binding.action_name()), value, Choice::Rebind(binding.action))
    });
    let rest = [entry(say!(world, "controls-reset"), Choice::ResetControls), back(world)];
    Sheet::new(say!(world, "controls"), Vec::new(), bindings.into_iter().chain(rest).collect())
}

/// The run that is being played or replayed. `None` in free play and at the title.
pub(super) fn current_run(world: &World) -> Option<&Run> {
    world.get_resource().filter(|_| world.resource::<Session>().mode == Mode::Run)
}
