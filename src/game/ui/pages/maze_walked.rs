//! The page that ends a maze in free play.

use bevy::prelude::*;

use super::{
    dialog::Dialog,
    shared::{go_to_title, title_button},
};
use crate::{
    content::phrase::phrase,
    game::{
        core::rules::ActiveConfig,
        input::shortcuts::Shortcut,
        plugin::CurrentLevel,
        session::{Session, profile::Profile},
        sim::{hero::HeroTile, run_stats::RunStats},
        ui::{
            language::{Say, say},
            theme::GOLD,
            widgets::{
                Widget, controls::short_button, frames::caption, picture::picture, row, text,
            },
            words::clock,
        },
    },
    levels::Scene,
};

pub(super) fn page(world: &World) -> Widget {
    let steps = world
        .try_query::<&HeroTile>()
        .and_then(|mut hero| hero.single(world).ok().map(|hero_tile| hero_tile.steps));
    let best = world.resource::<Profile>().best_time(world.resource::<ActiveConfig>(), Scene::Maze);
    let time = clock(world.resource::<RunStats>().seconds);
    let time = match best {
        Some(best) => say!(world, "maze-time-and-best", time, best = clock(best)),
        None => say!(world, "maze-time", time),
    };
    let shortest = world.resource::<CurrentLevel>().shortest_steps();
    let steps = say!(world, "maze-steps", steps = steps.unwrap_or(0), shortest);
    let next = |world: &mut World| world.resource_mut::<Session>().advance_seed();
    Dialog::new(say!(world, "maze-walked"))
        .body([
            row(0.0, [picture("scene-maze", 0, 96.0)]).centred(),
            text(time, GOLD).centred(),
            caption(steps),
        ])
        .buttons([short_button(say!(world, "maze-next"), next)])
        .buttons([
            short_button(say!(world, "maze-again"), |world| Shortcut::Retry.apply(world)),
            title_button(world),
        ])
        .on_back(phrase!("menu-key-title"), go_to_title)
        .beside_level(world)
}
