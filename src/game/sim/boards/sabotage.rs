//! What monsters do to a board: they pull up flags, cover numbers and light mines.

use bevy::prelude::*;

use super::mined_rooms::MinedRoom;
use crate::{
    content::attack::{Attack, Blow, Shape, SpecialAction, Travel},
    game::{
        core::{
            cues::{Cue, CueKind},
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            actors::{ActorId, Team},
            combat::{attacks::Swing, health::HitSource, strikes::Strike},
            hero::HeroTile,
            monsters::{Monster, deaths::Slain, summoning::SpecialActionDone},
            physics::Body,
        },
    },
    levels::{
        grid::Pos,
        minefield::{Square, rules::Face},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sabotage).add_observer(return_stolen_flags);
}

/// A mine is worth lighting if its burst would come within this many tiles of the hero.
const NEAR_MISS_TILES: f32 = 1.0;

impl MinedRoom {
    /// The square on which a monster at this point would do its special action, if there is one.
    pub(crate) fn target_of(
        &self,
        action: &SpecialAction,
        monster: Vec2,
        hero: Pos,
    ) -> Option<Square> {
        let distance =
            |square: Square, to: Vec2| space::centre(self.floor.tile(square)).distance(to);
        let nearest = |squares: &mut dyn Iterator<Item = Square>, to: Vec2, tiles: f32| {
            let near = squares.filter(|&square| distance(square, to) <= tiles * TILE);
            near.min_by(|&a, &b| distance(a, to).total_cmp(&distance(b, to)))
        };
        match *action {
            SpecialAction::PullFlag { tiles } => {
                nearest(&mut self.game.showing(Face::Flagged), monster, tiles)
            }
            SpecialAction::CoverNumbers { .. } => {
                let size = self.floor.size();
                let mut useful = size.squares().filter(|&square| {
                    matches!(self.game.face(square), Face::Open(1..))
                        && self.floor.tile(square) != hero
                        && size.neighbours(square).any(|next| self.game.face(next).is_covered())
                });
                nearest(&mut useful, space::centre(hero), f32::INFINITY)
            }
            SpecialAction::LightMine { tiles, .. } => {
                let mut unlit = self.mines_left().filter(|&mine| {
                    self.game.face(mine) == Face::Hidden
                        && self.fuses.iter().all(|&(lit, _)| lit != mine)
                });
                nearest(&mut unlit, space::centre(hero), tiles + NEAR_MISS_TILES)
            }
            _ => None,
        }
    }
}

fn sabotage(
    done: On<SpecialActionDone>,
    mut commands: Commands,
    heroes: Query<&HeroTile>,
    mut monsters: Query<(&ActorId, &mut Monster, &Body)>,
    mut rooms: Query<&mut MinedRoom>,
) {
    let (caller, action) = (done.caller, &done.special);
    let room = rooms.iter_mut().find(|room| room.holds(space::tile_at(caller.at)));
    let monster = monsters.iter_mut().find(|(id, ..)| **id == caller.id);
    let hero = heroes.iter().map(|hero| hero.tile).min();
    let (Some(mut room), Some((_, mut monster, body)), Some(hero)) = (room, monster, hero) else {
        return;
    };
    let times = if let SpecialAction::CoverNumbers { count, .. } = *action { count } else { 1 };
    for _ in 0..times {
        let Some(square) = room.target_of(action, caller.at, hero) else { return };
        let at = space::centre(room.floor.tile(square));
        match *action {
            SpecialAction::PullFlag { .. } => {
                room.game.flag(square);
                (room.flags_stolen, monster.flags) = (room.flags_stolen + 1, monster.flags + 1);
                commands.write_message(Cue(CueKind::PullFlag, at));
            }
            SpecialAction::CoverNumbers { seconds, .. } => {
                room.game.set_inked(square, true);
                room.inked.push((square, Timer::from_seconds(seconds, TimerMode::Once)));
                commands.write_message(Cue(CueKind::Ink, at));
            }
            SpecialAction::LightMine { tiles, seconds, damage } => {
                room.fuses.push((square, Timer::from_seconds(seconds, TimerMode::Once)));
                let swing = Swing {
                    target: at,
                    ..Swing::sudden(burst(tiles, seconds), Vec2::X, damage, 0.0)
                };
                let (cause, from) =
                    (HitSource::Monster(monster.species.id.clone()), Body { at, ..*body });
                swing.by(cause).strike(&mut commands, caller.id, Team::Monsters, &from);
                commands.write_message(Cue(CueKind::Fuse, at));
            }
            _ => {}
        }
    }
}

/// A lit mine is a lob that never leaves its square. So it is announced, and the bot avoids it.
pub(crate) fn burst(tiles: f32, seconds: f32) -> Attack {
    let (shape, travel) =
        (Shape::Fan { radius: tiles, degrees: 360.0 }, Travel::Lob { seconds, tiles: 0.0 });
    Attack { blows: vec![Blow { shape, turn_degrees: 0.0, travel }], ..default() }
}

fn return_stolen_flags(slain: On<Slain>, mut commands: Commands, mut rooms: Query<&mut MinedRoom>) {
    let flags = slain.monster.flags as usize;
    if let Some(mut room) =
        rooms.iter_mut().find(|room| flags > 0 && room.holds(space::tile_at(slain.at)))
    {
        room.flags_stolen = room.flags_stolen.saturating_sub(flags);
        commands.write_message(Cue(CueKind::FlagBack, slain.at));
    }
}

/// Ink dries or is wiped off by the hero's step. A fuse burns down, unless a flag puts it out.
pub(crate) fn wear_off_sabotage(
    mut commands: Commands,
    heroes: Query<&HeroTile>,
    strikes: Query<(Entity, &Strike)>,
    mut rooms: Query<&mut MinedRoom>,
) {
    for mut room in rooms.iter_mut().filter(|room| !room.inked.is_empty() || !room.fuses.is_empty())
    {
        let MinedRoom { floor, game, inked, fuses, .. } = &mut *room;
        inked.retain_mut(|(square, timer)| {
            let is_wiped = heroes.iter().any(|hero| hero.tile == floor.tile(*square));
            let is_over = timer.tick(TICK).is_finished() || is_wiped;
            !(is_over && game.set_inked(*square, false))
        });
        fuses.retain_mut(|(square, timer)| {
            if game.face(*square) != Face::Hidden {
                let at = space::centre(floor.tile(*square));
                let bursts = strikes.iter().filter(|(_, it)| {
                    it.flight().is_some() && it.thrown_from == at && it.zone.origin == at
                });
                bursts.for_each(|(entity, _)| commands.entity(entity).try_despawn());
                return false;
            }
            let has_burst = timer.tick(TICK).is_finished();
            if has_burst {
                game.dig(*square).expect("the board is laid");
            }
            !has_burst
        });
    }
}
