//! The bot plays a board in a fight: it flags, digs and strikes chords by pointing, and takes a
//! human's time to think. It reads only the open numbers, and never sees a mine.

use bevy::prelude::*;
use rand::{RngExt, seq::IteratorRandom};

use super::{Bot, Goal};
use crate::{
    config::skill::BoardStyle,
    game::{
        core::{
            commands::HeroCommand,
            rules::{ActiveConfig, ActiveContent},
            schedule::TICK,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            boards::{mined_rooms::MinedRoom, mines::MINE_BLAST_TILES, shockwaves::Shockwave},
            hero::{HeroTile, abilities::Abilities, focus::Focus},
            monsters::{ambush::Ambush, foes::Foes},
            physics::Body,
        },
    },
    levels::minefield::{
        Square,
        proofs::{Proof, Reasoning, proofs},
        rules::Face,
    },
};

/// The number of flags that the bot wants to have standing in a fight.
const FLAGS_WANTED: usize = 3;
/// The share of its usual thinking time that the bot needs when no monster is after it.
const CALM_THINKING_SHARE: f32 = 0.4;
/// The share of a glance's time that a move takes which needs no reading: a guess, or a chord on a
/// number that glows.
pub(super) const POINTING_SHARE: f32 = 0.5;
/// The bot slows time for a flag while the nearest monster is between these many tiles away.
const FOCUS_TILES: std::ops::Range<f32> = 1.2..4.5;
/// The share of its attention that the bot has for the board while a monster is nearer than that.
const DISTRACTED_SHARE: f32 = 0.5;
/// In a siege digging calls the next wave, so the bot digs on only among this few monsters.
const FEW_MONSTERS: usize = 1;
/// A monster in a mine's blast is worth this many that only a shockwave reaches.
const BLAST_WORTH: usize = 3;
/// The least worth for which the bot gives up a standing flag in a chord.
const WORTH_A_FLAG: usize = 3;

/// A move, and the time that it takes to find as a multiple of a glance's.
pub(super) struct Move {
    pub(super) command: HeroCommand,
    pub(super) thought: f32,
}

pub(super) fn thought_for(reasoning: Reasoning) -> f32 {
    match reasoning {
        Reasoning::Glance => 1.0,
        Reasoning::Chain => 1.6,
        Reasoning::Compare => 2.6,
    }
}

/// What the bot sees of a fight on a board.
struct Position<'a> {
    room: &'a MinedRoom,
    hero: Vec2,
    /// The monsters in view, the nearest first.
    foes: Vec<Vec2>,
    wants_flag: bool,
    has_chords: bool,
}

pub(super) fn work_mined_room(
    foes: Foes,
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    hero: Single<(&Body, &HeroTile, &Abilities)>,
    rooms: Query<&MinedRoom>,
    ambushes: Query<&Ambush>,
    mut bot: ResMut<Bot>,
) {
    let (&Body { at, .. }, &HeroTile { tile: here, .. }, abilities) = *hero;
    let Some(room) = rooms.iter().find(|room| room.room.contains(here)) else { return };
    let style = match bot.play_style.boards {
        BoardStyle::Ignore if level.is_arena() => BoardStyle::Read,
        BoardStyle::Ignore => return,
        style => style,
    };
    let is_calm = !bot.is_fighting && ambushes.iter().all(|ambush| ambush.room != room.room);
    let clears_for_chest = is_calm && room.has_chest && style == BoardStyle::Read;
    if !(bot.is_fighting || room.is_in_fight || clears_for_chest) {
        return;
    }
    if clears_for_chest {
        bot.goal = bot.goal.or(Some(Goal::Stay));
    }
    let mut foes: Vec<_> = foes.apparent(at).collect();
    foes.sort_by(|a, b| a.gap(at).total_cmp(&b.gap(at)));
    let flags = room.game.showing(Face::Flagged).count();
    let wants_flag = bot.is_fighting && flags < FLAGS_WANTED && room.flags_in_hand() > 0;
    let is_pressed = foes.first().is_some_and(|foe| {
        foe.monster.mood.is_hunting()
            && content.monsters[&foe.monster.species.id].treads()
            && FOCUS_TILES.contains(&(foe.gap(at) / TILE))
    });
    bot.holds_focus =
        wants_flag && flags == 0 && is_pressed && abilities.focus.share_left(&config) > 0.0;
    let speed = if abilities.focus.is_slowing_time { Focus::SPEED } else { 1.0 };
    let is_distracted =
        speed == 1.0 && foes.first().is_some_and(|foe| foe.gap(at) < FOCUS_TILES.start * TILE);
    bot.seconds_thought +=
        TICK.as_secs_f32() / speed * if is_distracted { DISTRACTED_SHARE } else { 1.0 };
    let glance = bot.play_style.thinking * if is_calm { CALM_THINKING_SHARE } else { 1.0 };
    if bot.seconds_thought < glance * POINTING_SHARE {
        return;
    }
    let position = Position {
        room,
        hero: at,
        foes: foes.iter().map(|foe| foe.body.at).collect(),
        wants_flag,
        has_chords: config.boards.shockwave > 0.0,
    };
    let against_boss = super::boss_boards::move_against(&foes, room, &content, &config);
    let chosen = against_boss.or_else(|| position.chord_at_monsters()).or_else(|| match style {
        BoardStyle::Blind => position.guess(&mut bot),
        _ => position.reasoned_move(),
    });
    match chosen {
        Some(chosen) if bot.seconds_thought >= glance * chosen.thought => {
            bot.seconds_thought = 0.0;
            let command = bot.with_slips(chosen.command, room);
            bot.presses.push(command);
        }
        Some(_) => {}
        // Thought about a board that offers no move is of no use for the next.
        None => bot.seconds_thought = 0.0,
    }
}

impl Bot {
    /// Now and then a flag lands beside the square that was meant.
    fn with_slips(&mut self, command: HeroCommand, room: &MinedRoom) -> HeroCommand {
        let is_hidden =
            |tile| room.floor.square_at(tile).is_some_and(|it| room.game.face(it) == Face::Hidden);
        match command {
            HeroCommand::FlagAt(tile)
                if is_hidden(tile) && self.dice.random_bool(self.play_style.misflags) =>
            {
                HeroCommand::FlagAt(tile.neighbours()[self.dice.random_range(0..4)])
            }
            command => command,
        }
    }
}

impl Position<'_> {
    fn centre(&self, square: Square) -> Vec2 {
        space::centre(self.room.floor.tile(square))
    }

    /// World units from the nearest monster to the hero by way of a square.
    fn detour(&self, square: Square) -> u32 {
        let (place, foe) = (self.centre(square), self.foes.first().unwrap_or(&self.hero));
        (place.distance(self.hero) + place.distance(*foe)) as u32
    }

    /// The numbers that glow, each with its value.
    fn chords(&self) -> impl Iterator<Item = (Square, u8)> {
        let squares = self.room.floor.size().squares().filter(|_| self.has_chords);
        squares.filter_map(|square| Some((square, self.room.game.chord_at(square)?)))
    }

    fn flags_round(&self, number: Square) -> impl Iterator<Item = Square> {
        let around = self.room.floor.size().neighbours(number);
        around.filter(|&next| self.room.game.face(next) == Face::Flagged)
    }

    /// The chord that would hurt the monsters most, if one is worth striking.
    fn chord_at_monsters(&self) -> Option<Move> {
        let worths = self.chords().filter_map(|(square, number)| {
            let worth_of = |foe: &Vec2| {
                let is_blasted = self
                    .flags_round(square)
                    .any(|flag| self.centre(flag).distance(*foe) <= MINE_BLAST_TILES * TILE);
                if is_blasted {
                    BLAST_WORTH
                } else {
                    usize::from(self.centre(square).distance(*foe) <= Shockwave::reach(number))
                }
            };
            let worth: usize = self.foes.iter().map(worth_of).sum();
            let least = (WORTH_A_FLAG * self.flags_round(square).count()).max(1);
            (worth >= least).then_some((worth, number, square))
        });
        let (.., square) = worths.max()?;
        Some(Move {
            command: HeroCommand::ChordAt(self.room.floor.tile(square)),
            thought: POINTING_SHARE,
        })
    }

    /// A flag on some covered square that is about in the monsters' way.
    fn guess(&self, bot: &mut Bot) -> Option<Move> {
        let hidden = self.room.game.showing(Face::Hidden).filter(|_| self.wants_flag);
        let shortest = hidden.clone().map(|square| self.detour(square)).min()?;
        let in_the_way = hidden.filter(|&square| self.detour(square) <= shortest + 2 * TILE as u32);
        let square = in_the_way.choose(&mut bot.dice)?;
        Some(Move {
            command: HeroCommand::FlagAt(self.room.floor.tile(square)),
            thought: POINTING_SHARE,
        })
    }

    /// Takes back a flag that has slipped, flags a mine, or digs for more numbers.
    fn reasoned_move(&self) -> Option<Move> {
        let (room, proofs) = (self.room, proofs(&self.room.game, Reasoning::Compare));
        let easiest = |is_mine: bool, face: Face| {
            let fitting = proofs
                .iter()
                .filter(|it| it.is_mine == is_mine && room.game.face(it.square) == face);
            fitting.min_by_key(|it| (it.reasoning, self.detour(it.square)))
        };
        let on = |command: fn(_) -> HeroCommand, proof: &Proof| Move {
            command: command(room.floor.tile(proof.square)),
            thought: thought_for(proof.reasoning),
        };
        let mine = easiest(true, Face::Hidden);
        if let Some(proof) = easiest(false, Face::Flagged).or(mine.filter(|_| self.wants_flag)) {
            return Some(on(HeroCommand::FlagAt, proof));
        }
        if room.siege.is_some() && self.foes.len() > FEW_MONSTERS && mine.is_some() {
            return None;
        }
        easiest(false, Face::Hidden).map(|proof| on(HeroCommand::DigAt, proof))
    }
}
