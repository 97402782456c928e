//! The hero's moves on a mined room's board: planting flags, digging, and striking chords.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    mined_rooms::MinedRoom,
    mines::MineBlast,
    shockwaves::{SendShockwave, Shockwave},
};
use crate::{
    content::trigger::Trigger,
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveConfig,
            space,
        },
        sim::{
            actors::ActorId,
            combat::health::{Hit, HitSource},
            hero::{HeroTile, intent::Intent},
            items::{loot::Pickup, relics::TriggerEvent},
            monsters::Monster,
            physics::Body,
        },
    },
    levels::{
        minefield::{Square, rules::Face},
        stock::item::Loot,
    },
};

/// All that a move can change beside the board.
#[derive(SystemParam)]
pub(crate) struct MoveContext<'w, 's> {
    commands: Commands<'w, 's>,
    config: Res<'w, ActiveConfig>,
    notices: ResMut<'w, Notices>,
    hits: MessageWriter<'w, Hit>,
}

pub(crate) fn work_mined_rooms(
    heroes: Query<(&ActorId, Entity, &Intent, &HeroTile)>,
    monsters: Query<&Body, With<Monster>>,
    mut rooms: Query<&mut MinedRoom>,
    mut context: MoveContext,
) {
    let has_chords = context.config.boards.shockwave > 0.0;
    for (&id, hero, intent, &HeroTile { tile: underfoot, .. }) in heroes.iter().sort::<&ActorId>() {
        let Some(mut room) = rooms.iter_mut().find(|room| room.holds(underfoot)) else { continue };
        for &command in &intent.commands {
            use HeroCommand::{Attack, ChordAt, Dig, DigAt, FlagAt, Use};
            let Some(square) = room.floor.square_at(command.tile().unwrap_or(underfoot)) else {
                continue;
            };
            match (command, room.game.chord_at(square).filter(|_| has_chords)) {
                // The same command takes a prize, which must not leave a flag behind.
                (Use, _) if !room.prize_tiles.is_empty() => {}
                (Use | FlagAt(_), _) => context.flag(&mut room, square, id),
                (Attack, Some(number)) if wastes_a_mine(&room, square, number, &monsters) => {}
                (Attack | ChordAt(_) | Dig | DigAt(_), Some(number)) => {
                    context.chord(&mut room, square, number, hero);
                }
                (Dig | DigAt(_), None) => _ = context.dig(&mut room, square, hero),
                _ => {}
            }
        }
        if room.has_chest && room.plan.is_none() && room.game.share_opened() == 1.0 {
            room.has_chest = false;
            let at = space::centre(room.chest_tile());
            context.commands.spawn(Pickup { loot: Loot::Chest, at });
            context.cue(CueKind::Win, at);
            context.notices.tell(Notice::MinedRoomCleared);
        }
    }
}

/// Whether a chord would spend an armed mine with no monster near. An ordinary swing then strikes
/// none, because it was hardly meant to.
fn wastes_a_mine(
    room: &MinedRoom,
    square: Square,
    number: u8,
    monsters: &Query<&Body, With<Monster>>,
) -> bool {
    let at = space::centre(room.floor.tile(square));
    room.floor.size().neighbours(square).any(|next| room.game.face(next) == Face::Flagged)
        && monsters.iter().all(|body| body.at.distance(at) > Shockwave::reach(number))
}

impl MoveContext<'_, '_> {
    fn cue(&mut self, kind: CueKind, at: Vec2) {
        self.commands.write_message(Cue(kind, at));
    }

    /// Plants a flag, or takes one back.
    fn flag(&mut self, room: &mut MinedRoom, square: Square, hero: ActorId) {
        let (at, is_planting) =
            (space::centre(room.floor.tile(square)), room.game.face(square) == Face::Hidden);
        if is_planting && room.flags_in_hand() == 0 {
            self.notices.tell(Notice::NoFlagLeft);
            self.cue(CueKind::Refuse, at);
        } else if room.game.flag(square) {
            self.cue(CueKind::Flag, at);
            if is_planting {
                let event = TriggerEvent::for_hero(Trigger::Flag, hero);
                self.commands.trigger(TriggerEvent { at: Some(at), ..event });
            }
        }
    }

    /// Digs a square, or round a number. Returns whether that set off no mine.
    fn dig(&mut self, room: &mut MinedRoom, square: Square, hero: Entity) -> bool {
        let dug = room.game.dig(square).expect("the board is laid");
        if dug.opened > 0 {
            let at = space::centre(room.floor.tile(square));
            self.cue(CueKind::Dig, at);
            let number = Some(room.floor.board.number(square).max(1));
            self.commands.trigger(TriggerEvent { number, ..TriggerEvent::at(Trigger::Dig, at) });
        }
        for &mine in &dug.blown {
            let from = space::centre(room.floor.tile(mine));
            self.cue(CueKind::Blast, from);
            self.hits.write(Hit::new(
                HitSource::Mine,
                hero,
                self.config.run.mine_damage as u32,
                from,
            ));
            room.mistakes += 1;
        }
        dug.blown.is_empty()
    }

    /// Strikes a number. Its safe neighbours open, its flagged mines erupt, and a shockwave sets
    /// out. With a wrong flag the dig meets the real mine instead, and that flag is lost.
    fn chord(&mut self, room: &mut MinedRoom, square: Square, number: u8, hero: Entity) {
        let is_true = self.dig(room, square, hero);
        for next in room.floor.size().neighbours(square) {
            if room.game.face(next) != Face::Flagged {
                continue;
            }
            let at = space::centre(room.floor.tile(next));
            if room.game.tread_on_flag(next) {
                self.commands.trigger(MineBlast::of_a_board(at, room));
            } else {
                room.flags_trampled += 1;
                self.cue(CueKind::Trample, at);
            }
        }
        if is_true {
            let at = space::centre(room.floor.tile(square));
            self.commands.trigger(SendShockwave { at, number, chain_depth: default() });
            self.cue(CueKind::Chord, at);
        }
    }
}
