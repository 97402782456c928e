//! The autoplayer. It reads the game as a player could and answers only with commands.
//!
//! It sees no mine, and no monster that fog, grass or a disguise hides. In a run it knows only the
//! tiles that it has seen.

mod boards;
mod boss_boards;
mod buttons;
mod dodging;
mod drafting;
mod fighting;
mod fleeing;
mod lures;
mod minefield;
mod skill;
mod title_fight;
mod walking;
mod wants;

use std::collections::BTreeMap;

use bevy::{prelude::*, time::Stopwatch};
use rand::RngExt;

use crate::{
    config::skill::Skill,
    content::way::FloorKind,
    game::{
        core::{
            commands::{CommandQueue, Heading, HeroCommand},
            schedule::TickSystems,
            states::Screen,
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        session::{Session, SessionSystems, choices::Choosing, run::Run},
        sim::{actors::ActorId, hero::HeroTile},
    },
    levels::{Dice, Seed, grid::Pos, id::Id},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(title_fight::plugin);
    let is_playing = resource_exists::<Bot>;
    app.add_systems(PreUpdate, answer_pages.before(SessionSystems).run_if(is_playing));
    // The bot thinks once a tick and not once a frame, so a seed plays out the same at any frame
    // rate.
    let thinking = (
        fighting::fight,
        fleeing::flee,
        minefield::clear_minefield,
        boards::work_mined_room,
        walking::walk,
        buttons::press_buttons,
        dodging::dodge,
        send_commands,
    )
        .chain();
    // A playtest reports a hero who has left the map. There is no route to look for from there.
    let is_on_the_map = |level: Res<CurrentLevel>, heroes: Query<&HeroTile>| {
        heroes.iter().all(|hero| level.tiles.area().contains(hero.tile))
    };
    let thinking = thinking.in_set(TickSystems::Command).run_if(is_playing.and_then(is_on_the_map));
    app.add_systems(FixedUpdate, thinking);
    let forget_way = |mut bot: ResMut<Bot>| {
        (bot.walk, bot.fight, bot.flight, bot.digging, bot.seconds_thought, bot.reactions) =
            default()
    };
    app.add_systems(BUILD_LEVEL, forget_way.in_set(BuildSystems::Clear).run_if(is_playing));
}

/// While this exists, the bot plays, and the onlooker's keys do not reach the hero.
#[derive(Resource)]
pub(crate) struct Bot {
    dice: Dice,
    pub(crate) play_style: skill::PlayStyle,
    walk: walking::Walk,
    fight: fighting::Fight,
    flight: fleeing::Flight,
    /// The square of a pure minefield that the bot is on its way to dig.
    digging: Option<Pos>,
    /// The seconds of its own time that the bot has spent on its next move on a board.
    seconds_thought: f32,
    reactions: BTreeMap<ActorId, dodging::Reaction>,
    /// Whether the bot is in a fight. This and the next five fields are what it has decided so far
    /// in this tick.
    is_fighting: bool,
    /// Where the bot wants to be. With `None` it explores, collects things or heads for the exit.
    goal: Option<Goal>,
    aim: Vec2,
    heading: Vec2,
    holds_focus: bool,
    presses: Vec<HeroCommand>,
    /// For how long the bot has looked at the open page.
    reading: Stopwatch,
}

#[derive(Clone, Copy)]
enum Goal {
    Stay,
    Go(Vec2),
}

impl Bot {
    pub(crate) fn new(seed: &Seed, skill: Skill) -> Self {
        Self {
            dice: seed.stream("bot"),
            play_style: skill.into(),
            walk: default(),
            fight: default(),
            flight: default(),
            digging: None,
            seconds_thought: 0.0,
            holds_focus: false,
            is_fighting: false,
            goal: None,
            aim: Vec2::ZERO,
            reactions: default(),
            heading: Vec2::ZERO,
            presses: Vec::new(),
            reading: default(),
        }
    }
}

fn send_commands(mut bot: ResMut<Bot>, mut queue: ResMut<CommandQueue>) {
    queue.push_back(HeroCommand::Steer(Heading::new(std::mem::take(&mut bot.heading))));
    queue.push_back(HeroCommand::Aim(Heading::new(std::mem::take(&mut bot.aim))));
    queue.push_back(HeroCommand::HoldFocus(std::mem::take(&mut bot.holds_focus)));
    queue.extend(bot.presses.drain(..));
}

/// Seconds for which the bot lets a page be read.
const READING_SECONDS: f32 = 0.8;

/// The hearts that the bot expects a rest to give back.
const REST_HEARTS: i32 = 4;

/// Makes the choices before a floor, and goes on to the next maze. Other pages are the onlooker's.
fn answer_pages(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    run: Option<Res<Run>>,
    mut bot: ResMut<Bot>,
    mut session: ResMut<Session>,
    mut queue: ResMut<CommandQueue>,
) {
    if screen.is_changed() {
        bot.reading.reset();
    }
    match (**screen, run.as_deref()) {
        _ if bot.reading.tick(time.delta()).elapsed_secs() < READING_SECONDS => {}
        (Screen::Offers, Some(run)) if let Some((choosing, offered)) = run.choosing() => {
            let hearts_left = run.hearts().saturating_sub(run.wounds) as i32;
            // A second of one relic is worth less, hearts matter when there are few, and chance has
            // a part.
            let worth = |id: &Id| match choosing {
                _ if !bot.play_style.plans => 0,
                Choosing::Weapon => 0,
                Choosing::Way => {
                    let way = &run.content.ways[id];
                    let healed =
                        if way.floor == FloorKind::Rest { REST_HEARTS } else { way.hearts };
                    healed.min(run.wounds as i32) * (8 - hearts_left).max(1) + 4 * way.gifts as i32
                }
                Choosing::Gift => drafting::worth_of(id, &run.inventory, &run.content),
            };
            let worths: Vec<_> = offered.iter().map(worth).collect();
            let noisy_worths =
                worths.into_iter().map(|worth| 100 * worth + bot.dice.random_range(0..400));
            queue.extend(
                noisy_worths
                    .enumerate()
                    .max_by_key(|&(_, worth)| worth)
                    .map(|(index, _)| HeroCommand::Choose(index)),
            );
            bot.reading.reset();
        }
        (Screen::MazeWalked, _) => session.advance_seed(),
        _ => {}
    }
}
