//! The bot never faces a maze's hunter. It keeps away from where it last saw it, breaks off other
//! fights when it comes close, and walks over the snares that it finds.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{Bot, Goal};
use crate::{
    game::{
        core::{
            rules::ActiveContent,
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            hero::{RADIUS, sight::Sight},
            mazes::hunter::MazeHunt,
            monsters::foes::Foes,
            physics::Body,
            terrain::ground::Ground,
        },
    },
    levels::grid::Pos,
};

/// Seconds for which the bot keeps clear of the place where it last saw the hunter.
const MEMORY_SECONDS: f32 = 4.0;
/// World units within which the hunter makes the bot break off a fight.
const ALARM_REACH: f32 = 4.5 * TILE;
/// Tiles round the hunter that the bot's routes keep out of, and the steps that each is worth.
const DANGER_TILES: i32 = 3;
const DANGER_COST: u32 = 12;
/// World units within which the bot turns aside for a snare.
const SNARE_DETOUR: f32 = 4.0 * TILE;

#[derive(Default)]
pub(super) struct Flight {
    hunter: Option<(Pos, Timer)>,
    snares_crossed: BTreeSet<Pos>,
}

impl Flight {
    /// The steps that are worth taking to keep off a tile. They rise toward the hunter.
    pub(super) fn danger(&self, tile: Pos) -> u32 {
        let tiles_inside =
            |(hunter, _): &(Pos, Timer)| (DANGER_TILES + 1 - hunter.manhattan(tile)).max(0);
        DANGER_COST * self.hunter.as_ref().map_or(0, tiles_inside) as u32
    }
}

pub(super) fn flee(
    foes: Foes,
    content: Res<ActiveContent>,
    hunt: Res<MazeHunt>,
    ground: Res<Ground>,
    hero: Single<(&Body, &Sight)>,
    mut bot: ResMut<Bot>,
) {
    if !hunt.is_on {
        return;
    }
    let (&Body { at, .. }, sight) = *hero;
    bot.flight.hunter.take_if(|(_, memory)| memory.tick(TICK).is_finished());
    let seen = foes
        .apparent(at)
        .find(|foe| content.monsters[&foe.monster.species.id].follows_footprints());
    if let Some(hunter) = &seen {
        let memory = Timer::from_seconds(MEMORY_SECONDS, TimerMode::Once);
        bot.flight.hunter = Some((space::tile_at(hunter.body.at), memory));
    }
    let is_alarmed = seen.is_some_and(|hunter| {
        hunter.gap(at) < ALARM_REACH
            && !hunter.conditions.is_stunned()
            && !hunt.has_lost_the_trail()
    });
    if is_alarmed {
        bot.goal = None;
    }
    let here = space::tile_at(at);
    let near =
        hunt.snares.iter().filter(|it| !it.is_sprung && sight.sees(it.tile)).map(|it| it.tile);
    for snare in near.filter(|&tile| space::centre(tile).distance(at) < SNARE_DETOUR) {
        if snare == here {
            bot.flight.snares_crossed.insert(snare);
        }
        let is_on_the_way = bot.flight.danger(snare) == 0
            && space::is_passable(&ground.safe, at, space::centre(snare), RADIUS);
        if bot.goal.is_none() && is_on_the_way && !bot.flight.snares_crossed.contains(&snare) {
            bot.goal = Some(Goal::Go(space::centre(snare)));
        }
    }
}
