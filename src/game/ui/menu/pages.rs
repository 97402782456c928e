//! What each page says and offers.

use bevy::prelude::*;

use super::{
    Menu, Page,
    cards::{Card, carried},
    choices::{Choice, LETTERS},
};
use crate::{
    config::{
        Config, shortened,
        versions::{NEWEST, UPGRADE_NOTE},
    },
    content::Content,
    game::{
        core::{level::CurrentLevel, rules::ActiveContent},
        session::{
            Mode, Session,
            live_config::LiveConfig,
            live_content::LiveContent,
            records::{Records, RuleSet},
            resuming::{Resumable, SavedRuns},
            run::Run,
            saving::SaveSlot,
            settings::Settings,
        },
        sim::{hero::HeroTile, progress::Progress},
        ui::words::{best_results, clock, describe_rules},
    },
    levels::Scene,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PageText {
    pub(crate) page: Page,
    pub(crate) heading: String,
    pub(crate) lines: Vec<String>,
    pub(crate) cards: Vec<Card>,
    pub(crate) entries: Vec<Entry>,
    /// The entry that is selected when the page opens.
    pub(super) first: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) value: String,
    /// Shown in place of the label and the value.
    pub(crate) card: Option<Card>,
    pub(crate) choice: Choice,
    /// False for an entry that has nothing to act on.
    pub(crate) is_enabled: bool,
}

fn entry(label: impl Into<String>, choice: Choice) -> Entry {
    showing(label, "", choice)
}

fn showing(label: impl Into<String>, value: impl ToString, choice: Choice) -> Entry {
    Entry { label: label.into(), value: value.to_string(), card: None, choice, is_enabled: true }
}

fn offering(card: Card, choice: Choice) -> Entry {
    Entry { card: Some(card.clone()), ..showing(card.name, card.words, choice) }
}

fn switch(label: &str, is_on: bool, choice: Choice) -> Entry {
    showing(label, if is_on { "on" } else { "off" }, choice)
}

/// A heading, lines of text, and entries.
type Parts = (String, Vec<String>, Vec<Entry>);

pub(super) fn content(page: &Page, world: &World) -> PageText {
    let is_resumable = !world.resource::<SavedRuns>().is_empty();
    let (heading, lines, entries) = match page {
        Page::Title => title(world),
        Page::EnterSeed => enter_seed(world.resource()),
        Page::FreePlay => free_play(world),
        Page::Settings => settings(world.resource()),
        Page::Controls => controls(world.resource(), world.resource()),
        Page::Records(index) => records(world.resource(), *index),
        Page::ClearRecords(rules) => (
            "Clear these records?".into(),
            describe_rules(rules.as_ref()),
            vec![
                entry("Keep them", Choice::Back),
                entry("Clear them", Choice::ClearRecords(rules.clone())),
            ],
        ),
        Page::ReplaceRun(run, saved) => (
            "Give up the saved run?".into(),
            vec![format!(
                "It is on {}, with the seed {}.",
                place_of(saved),
                shortened(saved.seed.as_str())
            )],
            vec![
                entry("Keep it", Choice::Back),
                entry("Start the new run", Choice::Start(run.clone(), Some(saved.clone()))),
            ],
        ),
        Page::Pause => pause(world),
        Page::Gifts => gifts(world.resource()),
        Page::MazeWalked => maze_walked(world),
        Page::Death => ending("The warren keeps you", world),
        Page::Victory => ending("The crown is yours!", world),
    };
    let sheets = if *page == Page::Pause {
        carried(world.resource(), world.resource::<ActiveContent>())
    } else {
        Vec::new()
    };
    let cards = sheets
        .get(world.resource::<Menu>().sheet % sheets.len().max(1))
        .cloned()
        .unwrap_or_default();
    // Enter starts at once, and never at the cost of a saved run.
    PageText {
        page: page.clone(),
        heading,
        lines,
        cards,
        entries,
        first: usize::from(*page == Page::Title && is_resumable),
    }
}

fn place_of(saved: &Resumable) -> String {
    format!("floor {} of {}", saved.floor + 1, saved.floors)
}

fn best_under(world: &World, config: &Config, content: &Content) -> Option<String> {
    let records =
        Some(world.resource::<Records>()).filter(|records| !records.tallies.is_empty())?;
    let own = records.under(Some(&RuleSet::of(config, content))).map(|tally| ("Best", tally));
    let (label, tally) = own.or(records.under(None).map(|tally| ("Earlier best", tally)))?;
    Some(format!("{label}: {}", best_results(tally)))
}

fn title(world: &World) -> Parts {
    /// The others move up as these end.
    const MOST_RUNS_LISTED: usize = 3;
    let (config, saved) = (world.resource::<LiveConfig>().config(), world.resource::<SavedRuns>());
    let continuing = saved
        .iter()
        .take(MOST_RUNS_LISTED)
        .map(|it| showing("Continue", place_of(it), Choice::Continue(it.clone())));
    let nothing_saved =
        saved.is_empty().then(|| Entry { is_enabled: false, ..entry("Continue", Choice::Back) });
    let has_records = !world.resource::<Records>().tallies.is_empty();
    let entries = [entry("New run", Choice::NewRun)]
        .into_iter()
        .chain(continuing)
        .chain(nothing_saved)
        .chain([
            entry("Daily run", Choice::DailyRun),
            entry("Enter a seed", Choice::Open(Page::EnterSeed)),
            entry("Free play", Choice::Open(Page::FreePlay)),
        ])
        .chain(has_records.then(|| entry("Records", Choice::Open(Page::Records(0)))))
        .chain([entry("Settings", Choice::Open(Page::Settings)), entry("Quit", Choice::Quit)]);
    let lines = ["Descend, find the keys, take the crown.".to_owned()]
        .into_iter()
        .chain(best_under(world, config, &world.resource::<LiveContent>().content))
        .chain((config.version < NEWEST).then(|| UPGRADE_NOTE.to_owned()));
    ("DEEPWARREN".into(), lines.collect(), entries.collect())
}

fn records(records: &Records, index: usize) -> Parts {
    let (count, back) = (records.tallies.len(), entry("Back", Choice::Back));
    let index = index.min(count.saturating_sub(1));
    let Some(tally) = records.tallies.get(index) else {
        return ("Records".into(), vec!["There are none.".into()], vec![back]);
    };
    let lines = [format!("Best: {}", best_results(tally))]
        .into_iter()
        .chain(describe_rules(tally.rules.as_ref()));
    let entries = vec![
        showing("Rules", format!("{}/{count}", index + 1), Choice::TurnRecords),
        entry("Clear these", Choice::Open(Page::ClearRecords(tally.rules.clone()))),
        back,
    ];
    ("Records".into(), lines.collect(), entries)
}

fn enter_seed(menu: &Menu) -> Parts {
    let entries = vec![
        showing("Start", format!("{}_", menu.typed), Choice::TypedRun),
        showing("Add a letter", char::from(LETTERS[menu.letter]), Choice::Letter),
        entry("Erase a letter", Choice::EraseLetter),
        entry("Back", Choice::Back),
    ];
    (
        "Enter a seed".into(),
        vec!["Type or paste any text. The same seed gives the same run.".into()],
        entries,
    )
}

fn free_play_switches(world: &World) -> [Entry; 2] {
    let switches = world.resource::<LiveConfig>().config().free_play;
    [
        switch("Monsters", switches.monsters, Choice::Toggle("free_play.monsters")),
        switch("Fog", switches.fog, Choice::Toggle("free_play.fog")),
    ]
}

fn free_play(world: &World) -> Parts {
    let scenes =
        [("Dungeon", Scene::Dungeon), ("Maze", Scene::Maze), ("Minefield", Scene::Minefield)];
    let scenes = scenes.into_iter().map(|(label, scene)| entry(label, Choice::FreePlay(scene)));
    let entries = scenes.chain(free_play_switches(world)).chain([entry("Back", Choice::Back)]);
    (
        "Free play".into(),
        vec!["One scene, rebuilt whenever you save the config.".into()],
        entries.collect(),
    )
}

fn settings(settings: &Settings) -> Parts {
    let entries = vec![
        showing("Volume", format!("{}%", settings.volume_percent), Choice::Volume),
        switch("Fullscreen", settings.fullscreen, Choice::Fullscreen),
        showing(
            "Interface scale",
            format!("{}%", settings.interface_percent),
            Choice::InterfaceScale,
        ),
        switch("Screen shake", settings.screen_shake, Choice::ScreenShake),
        entry("Controls", Choice::Open(Page::Controls)),
        entry("Back", Choice::Back),
    ];
    ("Settings".into(), Vec::new(), entries)
}

fn controls(settings: &Settings, menu: &Menu) -> Parts {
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
    ("Controls".into(), Vec::new(), bindings.into_iter().chain(rest).collect())
}

fn running(world: &World) -> Option<&Run> {
    world.get_resource().filter(|_| world.resource::<Session>().mode == Mode::Run)
}

fn pause(world: &World) -> Parts {
    let mut entries = vec![entry("Resume", Choice::Back)];
    let sheets = carried(world.resource(), world.resource::<ActiveContent>()).len();
    entries.extend((sheets > 1).then(|| {
        showing(
            "More relics",
            format!("{}/{sheets}", world.resource::<Menu>().sheet % sheets + 1),
            Choice::TurnSheet(sheets),
        )
    }));
    let lines = match running(world) {
        Some(_) if world.resource::<SaveSlot>().unwritten.is_none() => {
            vec!["The run is saved.".into()]
        }
        Some(_) => {
            let cause = world.resource::<SaveSlot>().failure.clone();
            ["The run is not saved, and ends if you quit.".into()]
                .into_iter()
                .chain(cause)
                .collect()
        }
        None => {
            entries.extend(free_play_switches(world));
            Vec::new()
        }
    };
    entries.extend([
        entry("Settings", Choice::Open(Page::Settings)),
        entry("Title screen", Choice::ToTitle),
        entry("Quit", Choice::Quit),
    ]);
    ("Paused".into(), lines, entries)
}

fn gifts(run: &Run) -> Parts {
    let relics = run.gifts.iter().map(|id| &run.content.relics[id]).enumerate();
    let offers = relics.map(|(index, relic)| offering(Card::of_relic(relic), Choice::Take(index)));
    (
        format!("Floor {} of {}", run.floor + 1, run.floors()),
        vec!["Choose one gift for the way down.".into()],
        offers.collect(),
    )
}

fn maze_walked(world: &World) -> Parts {
    let steps = world
        .try_query::<&HeroTile>()
        .and_then(|mut hero| hero.single(world).ok().map(|hero_tile| hero_tile.steps));
    let lines = vec![
        format!("Time {}", clock(world.resource::<Progress>().seconds)),
        format!(
            "{} steps; the shortest route takes {}",
            steps.unwrap_or(0),
            world.resource::<CurrentLevel>().shortest_steps()
        ),
    ];
    let entries = vec![
        entry("Next maze", Choice::NextLevel),
        entry("Walk it again", Choice::RetryLevel),
        entry("Title screen", Choice::ToTitle),
    ];
    ("Through the maze!".into(), lines, entries)
}

fn ending(heading: &str, world: &World) -> Parts {
    let progress = world.resource::<Progress>();
    let figures = format!(
        "Time {} · {} coins · {} slain",
        clock(progress.seconds),
        progress.coins,
        progress.slain
    );
    let (lines, retry, another) = match running(world) {
        Some(run) => {
            let kind = if run.is_daily { "daily seed" } else { "seed" };
            let place = format!(
                "Floor {} of {} · {kind} {}",
                run.floor + 1,
                run.floors(),
                shortened(run.seed.as_str())
            );
            let lines = [place, figures]
                .into_iter()
                .chain(best_under(world, &run.config, &run.content))
                .collect();
            (lines, Choice::Start(Box::new(run.again()), None), entry("New run", Choice::NewRun))
        }
        None => {
            let seed =
                format!("Seed {}", shortened(world.resource::<CurrentLevel>().seed.as_str()));
            (vec![seed, figures], Choice::RetryLevel, entry("Next level", Choice::NextLevel))
        }
    };
    (
        heading.into(),
        lines,
        vec![entry("Retry this seed", retry), another, entry("Title screen", Choice::ToTitle)],
    )
}
