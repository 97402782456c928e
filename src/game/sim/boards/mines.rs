//! The blast of an armed mine, and what the biome's mines do beside it. Both spare the hero.

use bevy::prelude::*;

use super::mined_rooms::MinedRoom;
use crate::{
    content::{inflicts::PatchKind, trigger::Trigger},
    game::{
        core::{
            cues::{BurstCue, Cue, CueKind, SoundCue},
            rules::ActiveContent,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            combat::health::{Hit, HitSource},
            hero::{Hero, perks::SharedPerks},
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
const LIVE_FLAG_HEARTS: u32 = 6;
const RELIC_MINE_HEARTS: u32 = 2;

/// An armed mine goes off.
#[derive(Event)]
pub(crate) struct MineBlast {
    pub(crate) at: Vec2,
    hearts: u32,
    /// Whether the biome adds its own effect.
    erupts: bool,
    pub(crate) returns_flag: bool,
    chain_depth: ChainDepth,
}

impl MineBlast {
    pub(crate) fn of_a_board(at: Vec2, room: &MinedRoom) -> Self {
        let returns_flag = room.flag_limit > 0;
        Self { at, hearts: BOARD_MINE_HEARTS, erupts: true, returns_flag, chain_depth: default() }
    }

    /// The blast of a mine or a live flag that a perk has left on the floor.
    pub(crate) fn of_a_patch(at: Vec2, kind: PatchKind, chain_depth: ChainDepth) -> Self {
        let erupts = kind == PatchKind::Flag;
        let hearts = if erupts { LIVE_FLAG_HEARTS } else { RELIC_MINE_HEARTS };
        Self { at, hearts, erupts, returns_flag: false, chain_depth }
    }
}

/// A mine that erupts has dealt its own damage.
#[derive(Event)]
struct MineErupted {
    at: Vec2,
    chain_depth: ChainDepth,
}

fn blow_up(
    blast: On<MineBlast>,
    mut commands: Commands,
    ground: Res<Ground>,
    perks: SharedPerks,
    bodies: Query<(&ActorId, Entity, &Body), Without<Hero>>,
    mut hits: MessageWriter<Hit>,
) {
    let MineBlast { at, hearts, erupts, returns_flag, chain_depth } = *blast;
    let tiles = MINE_BLAST_TILES + perks.boosts().blast;
    if tiles > MINE_BLAST_TILES {
        commands.write_message(BurstCue { at, tiles, picture: None });
    }
    let caught = bodies.iter().sort::<&ActorId>().filter(|(.., body)| {
        body.at.distance(at) <= tiles * TILE + body.radius
            && space::is_clear(&ground.shots, at, body.at)
    });
    hits.write_batch(caught.map(|(_, target, _)| Hit {
        inflicts: default(),
        chain_depth,
        ..Hit::new(HitSource::ArmedMine, target, hearts, at)
    }));
    if erupts {
        commands.trigger(MineErupted { at, chain_depth });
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
    let (at, mine) = (erupted.at, &content.biome(&level.biome).mine);
    let sound = mine.sound.clone().unwrap_or_else(|| CueKind::Blast.sound());
    context.commands.write_message(Cue(CueKind::Erupt, at));
    context.commands.write_message(SoundCue(sound));
    let Some(mut hero) = heroes.iter_mut().sort::<&ActorId>().next() else { return };
    let event = TriggerEvent::at(Trigger::Blast, at);
    let Some(chain_depth) = erupted.chain_depth.next() else { return };
    let firing = Firing { event: &event, source: None, chain_depth };
    mine.actions.iter().for_each(|action| _ = context.apply(action, &mut hero, &firing));
}
