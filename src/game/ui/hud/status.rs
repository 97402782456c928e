//! Which floor this is, the time, and the goal.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Hud, minimap, slot::Slot, vitals::counter};
use crate::{
    art::Picture,
    content::{
        Category,
        phrase::{Phrase, phrase},
    },
    game::{
        core::{
            level::LevelRole,
            rules::{ActiveConfig, ActiveContent},
            schedule::FrameSystems,
        },
        input::actions::{Actions, Device},
        scenes::{carving::Carving, request::LevelRequest},
        session::{Mode, Session, bindings::Action, profile::Profile, run::Run},
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            hero::HeroTile,
            run_stats::{GiftQuota, RunStats},
            terrain::{exit::Exit, stairs::LeftBehind},
        },
        ui::{
            control_names::ControlNames,
            language::Say,
            scaling::InterfaceSize,
            theme::{DIM, GOLD, INK},
            widgets::{
                Widget, column,
                controls::pause_button,
                frames::{Rim, plate},
                text, wrapping_row,
            },
            words::clock,
        },
    },
    levels::{Recipe, Scene},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_status, show_puzzle_line, show_pause_button).in_set(FrameSystems::Draw),
    );
}

/// The pause button stays this long after the mouse was last used, so that it does not blink for a
/// player who has one hand on the keys.
const PAUSE_BUTTON_SECONDS: f32 = 5.0;

#[derive(PartialEq)]
struct StatusLines(Vec<(Phrase, Color)>);

/// The one line over a pure minefield.
#[derive(PartialEq)]
struct PuzzleLine {
    flags: String,
    time: String,
    words: Vec<Phrase>,
    width: f32,
}

#[derive(PartialEq)]
struct HasPauseButton;

pub(super) fn display() -> Widget {
    plate(Rim::Plain, [])
        .slot_for::<StatusLines>()
        .styled(|node| node.width = px(minimap::FRAME_WIDTH))
}

pub(super) fn puzzle_line() -> Widget {
    column(0.0, []).slot_for::<PuzzleLine>()
}

pub(super) fn pause_button_slot() -> Widget {
    column(0.0, []).slot_for::<HasPauseButton>()
}

#[derive(SystemParam)]
struct Progress<'w, 's> {
    session: Res<'w, Session>,
    run: Option<Res<'w, Run>>,
    role: Res<'w, LevelRole>,
    request: Res<'w, LevelRequest>,
    config: Res<'w, ActiveConfig>,
    content: Res<'w, ActiveContent>,
    profile: Res<'w, Profile>,
    stats: Res<'w, RunStats>,
    quota: Res<'w, GiftQuota>,
    exit: Res<'w, Exit>,
    carving: Option<Res<'w, Carving>>,
    controls: ControlNames<'w>,
    hero: Query<'w, 's, &'static HeroTile>,
    rooms: Query<'w, 's, &'static MinedRoom>,
    left_behind: LeftBehind<'w, 's>,
}

impl Progress<'_, '_> {
    fn run(&self) -> Option<&Run> {
        self.run.as_deref().filter(|_| self.session.mode == Mode::Run)
    }

    fn goal(&self) -> Phrase {
        let hero = self.hero.single().ok();
        let is_fought_in =
            |room: &MinedRoom| room.is_in_fight && hero.is_some_and(|it| room.holds(it.tile));
        match (&self.request.recipe, &*self.exit) {
            _ if self.carving.is_some() => {
                phrase!("status-carving", key = self.controls.of(Action::Strike))
            }
            (_, Exit::Guarded(boss)) => {
                let name =
                    Phrase::name(Category::Monsters, boss, &self.content.monsters[boss].name);
                phrase!("goal-boss", name)
            }
            (_, Exit::Barred(_))
                if let Some(progress) = self.rooms.iter().find_map(MinedRoom::siege_progress) =>
            {
                phrase!("goal-siege", percent = (100.0 * progress) as u32)
            }
            (Recipe::Minefield(_), Exit::Barred(_)) => phrase!("goal-board"),
            (Recipe::Arena, Exit::Barred(_)) => phrase!("goal-arena"),
            (recipe, _)
                if !matches!(recipe, Recipe::Minefield(_))
                    && self.rooms.iter().any(is_fought_in) =>
            {
                phrase!("goal-waves")
            }
            (Recipe::SmallFloor, _) if self.left_behind.has_prize() => phrase!("goal-small-floor"),
            _ if self.left_behind.has_prize() => phrase!("goal-prizes"),
            _ if self.role.is_last_floor() => phrase!("goal-crown"),
            (Recipe::Maze(_), _) => phrase!("goal-maze", steps = hero.map_or(0, |hero| hero.steps)),
            _ => phrase!("goal-stairs"),
        }
    }

    /// How far the hero is from the floor's gift, if that has to be earned.
    fn gift(&self) -> Option<Phrase> {
        match self.quota.left_to_slay(&self.stats) {
            _ if self.quota.0 == 0 || self.run().is_none() => None,
            0 => Some(phrase!("status-gift-earned")),
            monsters => Some(phrase!("status-gift-quota", monsters)),
        }
    }

    /// What a run's board pays or, in free play, the time to beat.
    fn stakes(&self, board: &MinefieldBoard) -> Option<Phrase> {
        if self.run().is_none() {
            let best = self.profile.best_time(&self.config, Scene::Minefield)?;
            return Some(phrase!("status-best-time", time = clock(best)));
        }
        let wage = Some(self.config.loot.board_coins as u32).filter(|&wage| wage > 0)?;
        let (coins, seconds_left) = (board.pay(wage), board.par_seconds() - board.seconds);
        Some(match seconds_left > 0.0 {
            true => phrase!("status-pay-until", coins, time = clock(seconds_left)),
            false => phrase!("status-pay", coins),
        })
    }
}

fn show_status(hud: Res<Hud>, progress: Progress, mut slot: Slot<StatusLines>) {
    let lines = (*hud == Hud::Adventure).then(|| {
        let time = clock(progress.stats.seconds);
        let place = match progress.run() {
            Some(run) => {
                phrase!("status-floor", floor = run.floor + 1, floors = run.floors(), time)
            }
            None => time.into(),
        };
        let lines = [(place, DIM), (progress.goal(), INK)].into_iter();
        StatusLines(lines.chain(progress.gift().map(|gift| (gift, GOLD))).collect())
    });
    slot.show(lines, |StatusLines(lines), language| {
        lines.iter().map(|(line, colour)| text(language.say(line), *colour).centred()).collect()
    });
}

fn show_puzzle_line(
    hud: Res<Hud>,
    size: Res<InterfaceSize>,
    board: Option<Res<MinefieldBoard>>,
    progress: Progress,
    mut slot: Slot<PuzzleLine>,
    mut flags: Local<usize>,
) {
    // Counting the flags visits every square.
    if let Some(board) = board.as_ref().filter(|board| board.is_changed()) {
        *flags = board.game.flags();
    }
    let line = board.filter(|_| *hud == Hud::Puzzle).map(|board| PuzzleLine {
        flags: format!("{} / {}", *flags, board.game.mines()),
        time: clock(board.seconds),
        words: [progress.goal()]
            .into_iter()
            .chain(progress.stakes(&board).filter(|_| !board.is_cleared()))
            .collect(),
        width: size.x - 80.0,
    });
    slot.show(line, |line, language| {
        let counters = [
            counter(Picture::FLAG.name(), &line.flags, INK),
            counter("icon-clock", &line.time, INK),
        ];
        let words = line
            .words
            .iter()
            .zip([INK, GOLD])
            .map(|(words, colour)| text(language.say(words), colour));
        vec![
            wrapping_row(20.0, counters.into_iter().chain(words))
                .styled(|node| node.max_width = px(line.width)),
        ]
    });
}

fn show_pause_button(
    time: Res<Time<Real>>,
    hud: Res<Hud>,
    actions: Actions,
    mut slot: Slot<HasPauseButton>,
    mut seconds_left: Local<f32>,
) {
    let is_in_hand = actions.device == Device::Mouse;
    *seconds_left =
        if is_in_hand { PAUSE_BUTTON_SECONDS } else { *seconds_left - time.delta_secs() };
    let is_shown = *hud != Hud::Hidden && *seconds_left > 0.0;
    slot.show(is_shown.then_some(HasPauseButton), |_, _| vec![pause_button()]);
}
