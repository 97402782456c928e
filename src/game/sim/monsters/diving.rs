//! A monster dives under a board, and hides under a safe square. That square trembles, and so do
//! some mines. Digging the right one hauls the monster out. Otherwise it bursts up under the hero.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Monster, summoning::SpecialActionDone};
use crate::{
    content::{
        attack::{Attack, Blow, Shape, SpecialAction, Travel},
        verbs::moves::Stance,
    },
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
            schedule::TICK,
            space,
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            boards::mined_rooms::MinedRoom,
            combat::{
                attacks::{Attacker, Swing},
                conditions::Conditions,
                health::{Hit, HitSource},
            },
            hero::Hero,
            physics::Body,
            terrain::footing::Footing,
        },
    },
    levels::grid::Pos,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_dive);
}

/// Seconds for which a monster that has burst up stands still.
const RECOVERY_SECONDS: f32 = 1.0;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Dive {
    /// The squares that tremble, in an order that gives nothing away.
    pub(crate) tremors: Vec<Pos>,
    /// The one of them that is safe. It is `None` until the board has a hiding place.
    lair: Option<Pos>,
    /// Runs until the monster bursts up.
    pub(crate) timer: Timer,
    decoys: u32,
    burst_tiles: f32,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Diver {
    entity: Entity,
    id: &'static ActorId,
    monster: &'static mut Monster,
    conditions: &'static Conditions,
    attacker: &'static mut Attacker,
    body: &'static mut Body,
    transform: &'static mut Transform,
}

fn begin_dive(
    done: On<SpecialActionDone>,
    mut monsters: Query<(&ActorId, &mut Monster)>,
    mut cues: MessageWriter<Cue>,
) {
    let SpecialAction::Dive { decoys, seconds, tiles } = done.special else { return };
    if let Some((_, mut monster)) = monsters.iter_mut().find(|(id, _)| **id == done.caller.id) {
        let timer = Timer::from_seconds(seconds, TimerMode::Once);
        monster.dive =
            Some(Dive { tremors: Vec::new(), lair: None, timer, decoys, burst_tiles: tiles });
        cues.write(Cue(CueKind::Crumble, done.caller.at));
    }
}

pub(crate) fn run_dives(
    level: Res<CurrentLevel>,
    content: Res<ActiveContent>,
    heroes: Query<(&ActorId, &Footing), With<Hero>>,
    mut divers: Query<Diver>,
    mut rooms: Query<&mut MinedRoom>,
    mut hits: MessageWriter<Hit>,
    mut cues: MessageWriter<Cue>,
) {
    if divers.iter().all(|diver| diver.monster.dive.is_none()) {
        return;
    }
    let Some((_, footing)) = heroes.iter().min_by_key(|(id, _)| **id) else { return };
    let hero = footing.last_safe;
    for mut diver in divers.iter_mut().sort::<&ActorId>() {
        let Some(mut dive) = diver.monster.dive.take() else { continue };
        let here = space::tile_at(diver.body.at);
        // A stun brings it up where it dived.
        let room = rooms.iter_mut().find(|room| room.holds(here));
        let Some(mut room) = room.filter(|_| !diver.conditions.is_stunned()) else { continue };
        match dive.lair {
            Some(lair) if !room.is_covered(lair) => {
                diver.move_to(lair);
                hits.write(Hit::new(HitSource::DugOut, diver.entity, 0, diver.body.at));
                cues.write(Cue(CueKind::Crumble, diver.body.at));
                continue;
            }
            _ if room.awaits_new_board() => (dive.lair, dive.tremors) = default(),
            Some(_) => dive.tremors.retain(|&tile| room.is_covered(tile)),
            None => {
                let dice = &mut level.seed.stream(&format!("dive {}", diver.monster.attacks_made));
                match room.make_hiding_place(dive.decoys as usize, hero, dice) {
                    Some((lair, mines)) => dive.hide(lair, mines),
                    None if level.is_arena() => room.ask_for_new_board(),
                    None => dive.timer.finish(),
                }
            }
        }
        if dive.timer.tick(TICK).is_finished() {
            diver.burst_up(hero, dive.burst_tiles, &content);
            cues.write(Cue(CueKind::Warn, diver.body.at));
        } else {
            diver.monster.dive = Some(dive);
        }
    }
}

impl Dive {
    fn hide(&mut self, lair: Pos, mines: Vec<Pos>) {
        (self.lair, self.tremors) = (Some(lair), mines);
        self.tremors.push(lair);
        self.tremors.sort();
        self.timer.reset();
    }
}

impl DiverItem<'_, '_> {
    fn move_to(&mut self, tile: Pos) {
        let at = space::centre(tile);
        (self.body.at, self.body.before, self.transform.translation) = (at, at, at.extend(0.0));
    }

    /// Goes to a tile, and winds up a blow all round it from under the ground.
    fn burst_up(&mut self, tile: Pos, radius: f32, content: &ActiveContent) {
        self.move_to(tile);
        self.monster.stance = Stance::Underground;
        let species = content.species(&self.monster.species);
        let (shape, travel) = (Shape::Fan { radius, degrees: 360.0 }, Travel::AtOnce);
        let attack = Attack {
            blows: vec![Blow { shape, turn_degrees: 0.0, travel }],
            sound: Some(CueKind::Crash.sound()),
            ..default()
        };
        let (damage, windup) = (species.damage, species.windup_seconds);
        let swing = Swing::announced(attack, self.monster.facing, damage, windup, RECOVERY_SECONDS);
        self.attacker.swing = Some(swing.by(HitSource::Monster(self.monster.species.id.clone())));
    }
}
