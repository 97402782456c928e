//! The blast of an armed mine, and what the biome's mines do beside it. Both spare the hero.

use bevy::prelude::*;

use super::mined_rooms::MinedRoom;
use crate::{
    content::trigger::Trigger,
    game::{
        core::{
            cues::{Cue, CueKind, SoundCue},
            rules::ActiveContent,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            combat::health::{Hit, HitSource},
            hero::Hero,
            items::{
                effects::{EffectContext, Firing, HeroQuery},
                relics::{ChainDepth, TriggerEvent},
            },
            monsters::Monster,
            physics::Body,
            terrain::ground::Ground,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(blow_up).add_observer(apply_biome_effect);
}

pub(crate) const MINE_BLAST_TILES: f32 = 1.8;
/// The damage of a board's mine, in hearts. It is enough to kill any monster but a boss.
const BOARD_MINE_HEARTS: u32 = 30;
const RELIC_MINE_HEARTS: u32 = 2;

/// An armed mine goes off.
#[derive(Event)]
pub(crate) struct MineBlast {
    pub(crate) at: Vec2,
    is_of_a_board: bool,
    pub(crate) returns_flag: bool,
    chain_depth: ChainDepth,
}

impl MineBlast {
    pub(crate) fn of_a_board(at: Vec2, room: &MinedRoom) -> Self {
        Self { at, is_of_a_board: true, returns_flag: room.flag_limit > 0, chain_depth: default() }
    }

    pub(crate) fn of_a_relic(at: Vec2, chain_depth: ChainDepth) -> Self {
        Self { at, is_of_a_board: false, returns_flag: false, chain_depth }
    }
}

/// A board's mine has dealt its own damage, at this point.
#[derive(Event)]
struct MineErupted(Vec2);

fn blow_up(
    blast: On<MineBlast>,
    mut commands: Commands,
    ground: Res<Ground>,
    bodies: Query<(&ActorId, Entity, &Body), Without<Hero>>,
    mut hits: MessageWriter<Hit>,
) {
    let MineBlast { at, is_of_a_board, returns_flag, chain_depth } = *blast;
    let hearts = if is_of_a_board { BOARD_MINE_HEARTS } else { RELIC_MINE_HEARTS };
    let caught = bodies.iter().sort::<&ActorId>().filter(|(.., body)| {
        body.at.distance(at) <= MINE_BLAST_TILES * TILE + body.radius
            && space::is_clear(&ground.shots, at, body.at)
    });
    hits.write_batch(caught.map(|(_, target, _)| Hit {
        inflicts: default(),
        chain_depth,
        ..Hit::new(HitSource::ArmedMine, target, hearts, at)
    }));
    if is_of_a_board {
        commands.trigger(MineErupted(at));
    } else {
        commands.write_message(Cue(CueKind::Blast, at));
    }
    if returns_flag {
        commands.write_message(Cue(CueKind::FlagBack, at));
    }
    commands.trigger(TriggerEvent { chain_depth, ..TriggerEvent::at(Trigger::Blast, at) });
}

fn apply_biome_effect(
    erupted: On<MineErupted>,
    content: Res<ActiveContent>,
    level: Res<CurrentLevel>,
    mut heroes: Query<HeroQuery, Without<Monster>>,
    mut context: EffectContext,
) {
    let (at, mine) = (erupted.0, &content.biome(&level.biome).mine);
    let sound = mine.sound.clone().unwrap_or_else(|| CueKind::Blast.sound());
    context.commands.write_message(Cue(CueKind::Erupt, at));
    context.commands.write_message(SoundCue(sound));
    let Some(mut hero) = heroes.iter_mut().sort::<&ActorId>().next() else { return };
    let event = TriggerEvent::at(Trigger::Blast, at);
    let firing = Firing { event: &event, relic: None, chain_depth: ChainDepth::FIRST_ANSWER };
    mine.actions.iter().for_each(|action| _ = context.apply(action, &mut hero, &firing));
}
