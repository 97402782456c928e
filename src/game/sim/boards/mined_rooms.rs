//! Boards that are the floor of a room. Walking is safe, and a flag on a real mine arms it against
//! monsters. Nothing tells an armed flag from a wrong one until a monster steps on it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::trigger::Trigger,
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveConfig,
            schedule::TICK,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            combat::health::{Hit, HitSource},
            hero::{Hero, HeroTile, intent::Intent},
            items::{
                loot::Pickup,
                relics::{ChainDepth, TriggerEvent},
            },
            monsters::Monster,
            physics::Body,
            terrain::{exit::Exit, footing::Footing, ground::Ground},
        },
    },
    levels::{
        dungeon::Room,
        furniture::Role,
        grid::{Area, Pos},
        minefield::{
            MinedFloor,
            rules::{BoardGame, Face},
        },
        stock::item::Loot,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(blow_up);
}

pub(crate) const MINE_BLAST_TILES: f32 = 1.8;
/// World units from a square's centre, beyond its own radius, at which a monster is on it.
const FLAG_TRIGGER_DISTANCE: f32 = 0.3 * TILE;
/// Seconds from an arena's board being used up until the next is laid.
const RELAY_SECONDS: f32 = 1.2;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct MinedRoom {
    pub(crate) room: Area,
    pub(crate) floor: MinedFloor,
    pub(crate) game: BoardGame,
    flags_trampled: usize,
    /// Whether the chest that clearing the board opens is still shut. An arena has none.
    pub(crate) has_chest: bool,
    /// Runs while an arena waits for its next board.
    relay: Option<Timer>,
    boards_laid: u32,
}

impl MinedRoom {
    pub(crate) fn of(room: &Room) -> Option<Self> {
        let floor = room.board.clone()?;
        Some(Self {
            room: room.area,
            game: floor.opened(),
            floor,
            flags_trampled: 0,
            has_chest: room.role == Role::Mined,
            relay: None,
            boards_laid: 1,
        })
    }

    /// Returns how many flags can still be planted. A board has as many flags as mines, and a
    /// trampled flag is lost.
    pub(crate) fn flags_in_hand(&self) -> usize {
        self.game.mines().saturating_sub(self.game.flags() + self.flags_trampled)
    }

    /// Whether the board can be played from this tile, which is so inside its room and in a
    /// doorway.
    pub(crate) fn holds(&self, tile: Pos) -> bool {
        self.room.grown(1).contains(tile)
    }

    pub(crate) fn tiles_showing(&self, face: Face) -> impl Iterator<Item = Pos> {
        self.floor
            .size()
            .squares()
            .filter(move |&square| self.game.face(square) == face)
            .map(|square| self.floor.tile(square))
    }

    pub(crate) fn chest_tile(&self) -> Pos {
        self.floor.tile(self.floor.first_dig)
    }

    /// Flags the covered mine that is nearest to a tile, and returns where.
    pub(crate) fn flag_nearest_mine(&mut self, near: Pos) -> Option<Pos> {
        let hidden = self
            .tiles_showing(Face::Hidden)
            .filter_map(|pos| Some((pos, self.floor.square_at(pos)?)));
        let (pos, square) = hidden
            .filter(|&(_, square)| self.floor.board.is_mine(square))
            .min_by_key(|(pos, _)| pos.distance_squared(near))?;
        (self.flags_in_hand() > 0 && self.game.flag(square)).then_some(pos)
    }

    /// Whether no flag stands, and none can be planted.
    fn is_used_up(&self) -> bool {
        self.flags_in_hand() == 0 && self.tiles_showing(Face::Flagged).next().is_none()
    }
}

pub(crate) fn work_mined_rooms(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    heroes: Query<(&ActorId, Entity, &Intent, &HeroTile)>,
    mut rooms: Query<&mut MinedRoom>,
    mut notices: ResMut<Notices>,
    mut hits: MessageWriter<Hit>,
) {
    for (&id, hero, intent, &HeroTile { tile: underfoot, .. }) in heroes.iter().sort::<&ActorId>() {
        let Some(mut room) = rooms.iter_mut().find(|room| room.holds(underfoot)) else { continue };
        for &command in &intent.commands {
            let (tile, is_flag) = match command {
                HeroCommand::Use => (underfoot, true),
                HeroCommand::Dig => (underfoot, false),
                HeroCommand::FlagAt(tile) => (tile, true),
                HeroCommand::DigAt(tile) => (tile, false),
                _ => continue,
            };
            let (Some(square), at) = (room.floor.square_at(tile), space::centre(tile)) else {
                continue;
            };
            let is_planting = is_flag && room.game.face(square) == Face::Hidden;
            if is_planting && room.flags_in_hand() == 0 {
                notices.tell(Notice::NoFlagLeft);
                commands.write_message(Cue(CueKind::Refuse, at));
            } else if is_flag && room.game.flag(square) {
                commands.write_message(Cue(CueKind::Flag, at));
                if is_planting {
                    commands.trigger(TriggerEvent {
                        at: Some(at),
                        ..TriggerEvent::for_hero(Trigger::Flag, id)
                    });
                }
            } else if !is_flag && let Ok(dug) = room.game.dig(square) {
                if dug.opened > 0 {
                    commands.write_message(Cue(CueKind::Dig, at));
                }
                for from in dug.blown.iter().map(|&mine| space::centre(room.floor.tile(mine))) {
                    commands.write_message(Cue(CueKind::Blast, from));
                    hits.write(Hit::new(
                        HitSource::Mine,
                        hero,
                        config.run.mine_damage as u32,
                        from,
                    ));
                }
            }
        }
        if room.has_chest && room.game.is_won() {
            room.has_chest = false;
            let at = space::centre(room.chest_tile());
            commands.spawn(Pickup { loot: Loot::Chest, at });
            commands.write_message(Cue(CueKind::Win, at));
            notices.tell(Notice::MinedRoomCleared);
        }
    }
}

pub(crate) fn tread_on_flags(
    mut commands: Commands,
    mut rooms: Query<(&ActorId, &mut MinedRoom)>,
    monsters: Query<(&Monster, &Body, &Footing)>,
) {
    for (_, mut room) in rooms.iter_mut().sort::<&ActorId>() {
        let area = room.room;
        let walkers = monsters.iter().filter(|(monster, body, footing)| {
            !footing.flies && monster.mood.is_hunting() && area.contains(space::tile_at(body.at))
        });
        let walkers: Vec<_> = walkers.map(|(_, body, _)| body).collect();
        if walkers.is_empty() {
            continue;
        }
        let is_trodden = |pos: &Pos| {
            walkers.iter().any(|body| {
                body.at.distance(space::centre(*pos)) <= body.radius + FLAG_TRIGGER_DISTANCE
            })
        };
        // One a tick, so that a blast has cleared the ground before the next flag is looked at.
        let Some(pos) = room.tiles_showing(Face::Flagged).find(is_trodden) else { continue };
        let (square, at) =
            (room.floor.square_at(pos).expect("a flag is on the board"), space::centre(pos));
        if room.game.tread_on_flag(square) {
            commands.trigger(MineBlast {
                at,
                hearts: MineBlast::OF_A_BOARD,
                chain_depth: default(),
            });
        } else {
            room.flags_trampled += 1;
            commands.write_message(Cue(CueKind::Trample, at));
        }
    }
}

/// Lays a new board in an arena once the old one is used up, so that there is a mine to arm, and a
/// flag to arm it with, for as long as the boss lives.
pub(crate) fn relay_boards(
    level: Res<CurrentLevel>,
    exit: Res<Exit>,
    heroes: Query<&HeroTile>,
    mut room: Single<&mut MinedRoom>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    if !level.is_arena() || *exit == Exit::Open || !(room.relay.is_some() || room.is_used_up()) {
        return;
    }
    let timer =
        room.relay.get_or_insert_with(|| Timer::from_seconds(RELAY_SECONDS, TimerMode::Once));
    if !timer.tick(TICK).is_finished() {
        return;
    }
    let seed = level.seed.derive(&format!("board {}", room.boards_laid));
    let hero = heroes.iter().map(|hero| hero.tile).min();
    let laid = hero.and_then(|hero| MinedFloor::lay(room.floor.area(), hero, &seed));
    let floor = laid.unwrap_or_else(|| room.floor.clone());
    cues.write(Cue(CueKind::Relay, space::rect(floor.area()).center()));
    notices.tell(Notice::NewMinesLaid);
    **room = MinedRoom {
        game: floor.opened(),
        floor,
        flags_trampled: 0,
        relay: None,
        boards_laid: room.boards_laid + 1,
        ..**room
    };
}

/// An armed mine goes off. It spares the hero.
#[derive(Event)]
pub(crate) struct MineBlast {
    pub(crate) at: Vec2,
    pub(crate) hearts: u32,
    pub(crate) chain_depth: ChainDepth,
}

impl MineBlast {
    /// The damage of a board's mine, in hearts. It is enough to kill any monster but a boss.
    const OF_A_BOARD: u32 = 30;
    pub(crate) const OF_A_RELIC: u32 = 2;
}

fn blow_up(
    blast: On<MineBlast>,
    mut commands: Commands,
    ground: Res<Ground>,
    bodies: Query<(&ActorId, Entity, &Body), Without<Hero>>,
    mut hits: MessageWriter<Hit>,
) {
    let MineBlast { at, hearts, chain_depth } = *blast;
    for (_, target, body) in bodies.iter().sort::<&ActorId>() {
        if body.at.distance(at) <= MINE_BLAST_TILES * TILE + body.radius
            && space::is_clear(&ground.shots, at, body.at)
        {
            hits.write(Hit {
                inflicts: default(),
                chain_depth,
                ..Hit::new(HitSource::ArmedMine, target, hearts, at)
            });
        }
    }
    commands.write_message(Cue(CueKind::Blast, at));
    commands.trigger(TriggerEvent { chain_depth, ..TriggerEvent::at(Trigger::Blast, at) });
}
