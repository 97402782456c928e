//! What each menu entry does.

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::*;
use web_time::SystemTime;

use super::{Menu, Page, navigation::LONGEST_SEED, player_data, replays};
use crate::{
    config::{fresh_seed, keys::Key, presets::Preset, value::Value},
    content::phrase::phrase,
    game::{
        core::{
            commands::{CommandQueue, HeroCommand},
            notices::Notices,
        },
        session::{
            Mode, Session,
            bindings::Action,
            endings::end_run,
            live_config::LiveConfig,
            live_content::LiveContent,
            past_run::RunOutcome,
            profile::change_profile,
            recording::{
                kept,
                playback::{self, Playback},
            },
            records::{Records, RuleSet, clear_records},
            resuming::{Resumable, SavedRuns, find_saved_runs, resume_run},
            run::{self, Run},
            settings::Settings,
        },
        ui::clipboard::CopyText,
    },
    levels::{Scene, Seed},
    platform::web_page,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Open(Page),
    Back,
    ToTitle,
    Quit,
    NewRun,
    /// Drops the seed and the keys that a link gives to New run.
    ForgetLink,
    DailyRun,
    TypedRun,
    SeededRun(Seed),
    PastDaily(Seed),
    /// Gives up the run. With `true`, it then starts the same run again.
    GiveUp(bool),
    /// Copies this text to the clipboard.
    Copy(String),
    Difficulty,
    Preset(Box<Preset>),
    /// Starts this run without asking, in place of a saved one if that is given.
    Start(Box<Run>, Option<Resumable>),
    Continue(Resumable),
    Recordings,
    /// Plays the recording in this file.
    Watch(PathBuf),
    Download(PathBuf),
    WatchAgain,
    TurnRecords,
    /// Turns to the next or the previous of this many sheets of a long list.
    TurnSheet(usize),
    ClearRecords(Option<RuleSet>),
    /// Takes the weapon, way or gift with this index.
    Take(usize),
    FreePlay(Scene),
    /// Switches a config key without saving it.
    Toggle(&'static str),
    NextLevel,
    RetryLevel,
    Letter,
    EraseLetter,
    Volume,
    MusicVolume,
    Flashes,
    GameSpeed,
    ExtraHearts,
    MarkAMine,
    UnlockAll,
    ForgetLessons,
    InterfaceScale,
    Fullscreen,
    ScreenShake,
    Rebind(Action),
    ResetControls,
    /// Opens the page that exports and imports the player's data.
    PlayerData,
    ExportData,
    /// Opens a browser's dialog for a file to import.
    ChooseDataFile,
    /// Reads this file, and asks whether to import it.
    ReadData(PathBuf),
    ImportData,
}

impl Choice {
    /// Whether this is an entry whose value left and right change.
    pub(crate) fn is_dial(&self) -> bool {
        matches!(
            self,
            Self::Volume
                | Self::MusicVolume
                | Self::Flashes
                | Self::GameSpeed
                | Self::ExtraHearts
                | Self::MarkAMine
                | Self::UnlockAll
                | Self::Difficulty
                | Self::TurnRecords
                | Self::TurnSheet(_)
                | Self::InterfaceScale
                | Self::Letter
                | Self::Fullscreen
                | Self::ScreenShake
                | Self::Toggle(_)
        )
    }

    /// `turn` is -1 or 1 for a dial that was turned, and 0 for an entry that was chosen.
    pub(super) fn make(&self, world: &mut World, turn: i32) {
        match self {
            Self::Open(page) => world.resource_mut::<Menu>().push(page.clone()),
            Self::Back => {
                let mut menu = world.resource_mut::<Menu>();
                match menu.stack[..] {
                    [_, _, ..] => _ = menu.stack.pop(),
                    [(Page::Pause | Page::Offers, _)] => {
                        world.resource_mut::<Session>().is_paused ^= true
                    }
                    _ => {}
                }
            }
            Self::ToTitle => world.resource_mut::<Session>().enter(Mode::Title),
            Self::Quit => _ = world.write_message(AppExit::Success),
            Self::NewRun => start_or_ask(world, Run::configured(world)),
            Self::ForgetLink => {
                if let Err(error) = world.resource_mut::<LiveConfig>().forget_link() {
                    world.resource_mut::<Notices>().warn(error.summary());
                }
            }
            Self::DailyRun => start_or_ask(world, Run::daily(SystemTime::now())),
            Self::TypedRun => match world.resource::<Menu>().typed.trim() {
                "" => world.resource_mut::<Notices>().tell(phrase!("seed-missing")),
                typed => Self::SeededRun(Seed::new(typed)).make(world, 0),
            },
            Self::SeededRun(seed) => start_or_ask(world, Run::seeded(world, seed.clone())),
            Self::PastDaily(seed) => start_or_ask(
                world,
                Run { seed: seed.clone(), first_try_of: None, ..Run::daily(SystemTime::now()) },
            ),
            Self::GiveUp(restarts) => {
                end_run(world, RunOutcome::Abandoned);
                let again = world.resource::<Run>().again();
                if *restarts {
                    run::start(world, again, None)
                } else {
                    Self::ToTitle.make(world, 0)
                }
            }
            Self::Copy(text) => _ = world.write_message(CopyText(text.clone())),
            Self::Difficulty => {
                let hardest = world.resource::<Settings>().hardest_open(world.resource());
                let chosen = &mut world.resource_mut::<Settings>().difficulty;
                *chosen = (*chosen).min(hardest).turned(if turn == 0 { 1 } else { turn }, hardest);
            }
            Self::Preset(preset) => play_preset(world, preset),
            Self::Start(run, given_up) => run::start(world, (**run).clone(), given_up.as_ref()),
            Self::Continue(saved) => resume_run(world, saved),
            Self::Recordings => Self::Open(Page::Recordings(kept::list(world))).make(world, 0),
            Self::Watch(path) => replays::watch(world, path),
            Self::Download(path) => replays::download(world, path),
            Self::WatchAgain => {
                let Playback { replay, speed, .. } = world.resource();
                let (replay, speed) = (replay.clone(), *speed);
                playback::start(world, replay, speed);
            }
            Self::TurnRecords => {
                let count = world.resource::<Records>().tallies.len().max(1) as i32;
                if let Some((Page::Records(index), _)) =
                    world.resource_mut::<Menu>().stack.last_mut()
                {
                    *index = (*index as i32 + if turn == 0 { 1 } else { turn }).rem_euclid(count)
                        as usize;
                }
            }
            Self::TurnSheet(count) => {
                let sheet = &mut world.resource_mut::<Menu>().sheet;
                *sheet = (*sheet + if turn < 0 { count - 1 } else { 1 }) % count;
            }
            Self::ClearRecords(rules) => {
                clear_records(world, rules.as_ref());
                Self::Back.make(world, 0);
            }
            Self::Take(index) => {
                world.resource_mut::<CommandQueue>().push_back(HeroCommand::Choose(*index))
            }
            Self::FreePlay(scene) => world.resource_mut::<Session>().enter_free_play(*scene),
            Self::Toggle(name) => toggle(world, name),
            Self::NextLevel => world.resource_mut::<Session>().advance_seed(),
            Self::RetryLevel => world.resource_mut::<Session>().attempt += 1,
            Self::Letter => {
                let mut menu = world.resource_mut::<Menu>();
                menu.letter = (menu.letter as i32 + turn).rem_euclid(LETTERS.len() as i32) as usize;
                let letter = char::from(LETTERS[menu.letter]);
                if turn == 0 && menu.typed.chars().count() < LONGEST_SEED {
                    menu.typed.push(letter);
                }
            }
            Self::EraseLetter => _ = world.resource_mut::<Menu>().typed.pop(),
            Self::Volume => dial(
                &mut world.resource_mut::<Settings>().volume_percent,
                turn,
                10,
                Settings::VOLUMES,
            ),
            Self::MusicVolume => dial(
                &mut world.resource_mut::<Settings>().music_percent,
                turn,
                10,
                Settings::VOLUMES,
            ),
            Self::GameSpeed => dial(
                &mut world.resource_mut::<Settings>().speed_percent,
                turn,
                10,
                Settings::SPEEDS,
            ),
            Self::ExtraHearts => dial(
                &mut world.resource_mut::<Settings>().extra_hearts,
                turn,
                1,
                Settings::EXTRA_HEARTS,
            ),
            Self::Flashes => world.resource_mut::<Settings>().flashes ^= true,
            Self::MarkAMine => world.resource_mut::<Settings>().mark_a_mine ^= true,
            Self::UnlockAll => world.resource_mut::<Settings>().unlock_all ^= true,
            Self::ForgetLessons => {
                change_profile(world, |profile| profile.lessons.clear());
                world.resource_mut::<Notices>().tell(phrase!("settings-will-teach"));
            }
            Self::InterfaceScale => dial(
                &mut world.resource_mut::<Settings>().interface_percent,
                turn,
                50,
                Settings::INTERFACE_SCALES,
            ),
            Self::Fullscreen => world.resource_mut::<Settings>().fullscreen ^= true,
            Self::ScreenShake => world.resource_mut::<Settings>().screen_shake ^= true,
            Self::Rebind(action) => world.resource_mut::<Menu>().rebinding = Some(*action),
            Self::ResetControls => world.resource_mut::<Settings>().bindings = default(),
            Self::PlayerData => player_data::open(world),
            Self::ExportData => player_data::export(world),
            Self::ChooseDataFile => web_page().into_iter().for_each(|page| page.ask_for_file()),
            Self::ReadData(path) => player_data::read(world, path),
            Self::ImportData => player_data::import(world),
        }
    }
}

/// What a seed can be spelled with where there is no keyboard.
pub(super) const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789-";

/// Starts a run, asking first if that would lose the saved one.
fn start_or_ask(world: &mut World, run: Run) {
    find_saved_runs(world);
    match world.resource::<SavedRuns>().first().cloned() {
        Some(saved) => world.resource_mut::<Menu>().push(Page::ReplaceRun(Box::new(run), saved)),
        None => run::start(world, run, None),
    }
}

fn play_preset(world: &mut World, preset: &Preset) {
    let config = preset.applied_to(world.resource::<LiveConfig>().config());
    let biomes = world.resource::<LiveContent>().content.biome_ids();
    if let Err(error) =
        config.check_playable(preset.scene, []).and_then(|()| config.check_biomes(&biomes, []))
    {
        return world.resource_mut::<Notices>().warn(error.summary());
    }
    let mut session = world.resource_mut::<Session>();
    session.enter_free_play(preset.scene);
    (session.seed, session.preset) =
        (preset.seed.clone().unwrap_or_else(fresh_seed), Some(preset.clone()));
}

fn toggle(world: &mut World, name: &str) {
    let key = Key::named(name).expect("menus name real keys");
    let mut live_config = world.resource_mut::<LiveConfig>();
    let flipped = Value::Switch((key.get)(live_config.config()) != Value::Switch(true));
    if let Err(error) = live_config.edit([(key, flipped)], Scene::Dungeon) {
        world.resource_mut::<Notices>().warn(error.to_string());
    }
}

/// Choosing a dial turns it up, and from the top round to the bottom.
fn dial(value: &mut i32, turn: i32, step: i32, range: RangeInclusive<i32>) {
    let (least, most) = range.into_inner();
    *value = match turn {
        0 if *value == most => least,
        // A value between two steps goes to the next one that way.
        0.. => ((*value / step + 1) * step).min(most),
        _ => ((*value - 1).div_euclid(step) * step).max(least),
    };
}
