//! The pages that end a level or a run.

use bevy::prelude::*;

use super::{
    choices::Choice,
    pages::{current_run, new_run},
    replays,
    sheet::{Sheet, entry},
};
use crate::{
    art::Picture,
    config::{floors::Floor, shortened},
    content::phrase::{Phrase, phrase},
    game::{
        core::rules::{ActiveConfig, ActiveContent},
        plugin::CurrentLevel,
        session::{
            current_inventory,
            endings::{Ending, killer_of},
            profile::Profile,
            run::Run,
        },
        sim::{hero::HeroTile, run_stats::RunStats},
        ui::{
            language::{Say, say},
            words::{abridged, clock},
        },
    },
    levels::{Scene, id::Id},
};

/// More would not fit on the page. The book has them all.
const MOST_UNLOCKS_NAMED: usize = 6;

pub(super) fn maze_walked(world: &World) -> Sheet {
    let steps = world
        .try_query::<&HeroTile>()
        .and_then(|mut hero| hero.single(world).ok().map(|hero_tile| hero_tile.steps));
    let best = world.resource::<Profile>().best_time(world.resource::<ActiveConfig>(), Scene::Maze);
    let time = clock(world.resource::<RunStats>().seconds);
    let shortest = world.resource::<CurrentLevel>().shortest_steps();
    let lines = vec![
        match best {
            Some(best) => say!(world, "maze-time-and-best", time, best = clock(best)),
            None => say!(world, "maze-time", time),
        },
        say!(world, "maze-steps", steps = steps.unwrap_or(0), shortest),
    ];
    let entries = vec![
        entry(say!(world, "maze-next"), Choice::NextLevel),
        entry(say!(world, "maze-again"), Choice::RetryLevel),
        entry(say!(world, "menu-title-screen"), Choice::ToTitle),
    ];
    Sheet::new(say!(world, "maze-walked"), lines, entries)
}

pub(super) fn death(world: &World) -> Sheet {
    let killer = killer_of(world.resource(), world.resource::<ActiveContent>());
    let heading = match &killer {
        Some((killer, _)) => say!(world, "ending-slain", killer = killer.name()),
        None => say!(world, "ending-lost"),
    };
    Sheet { portrait: killer.map(|(_, picture)| picture), ..summary(heading, world) }
}

pub(super) fn victory(world: &World) -> Sheet {
    Sheet {
        portrait: Some(Id::new(Picture::TREASURE.name())),
        ..summary(say!(world, "ending-won"), world)
    }
}

fn summary(heading: String, world: &World) -> Sheet {
    let stats = world.resource::<RunStats>();
    let coins = phrase!("count-coins", count = stats.coins_found);
    let figures =
        say!(world, "ending-figures", time = clock(stats.seconds), slain = stats.slain, coins);
    let title = entry(say!(world, "menu-title-screen"), Choice::ToTitle);
    let Some((run, Ending { past, unlocked })) = current_run(world).zip(world.get_resource())
    else {
        let seed = say!(
            world,
            "ending-seed",
            seed = shortened(world.resource::<CurrentLevel>().seed.as_str())
        );
        return Sheet::new(
            heading,
            vec![seed, figures],
            vec![
                entry(say!(world, "ending-retry"), Choice::RetryLevel),
                entry(say!(world, "ending-next-level"), Choice::NextLevel),
                title,
            ],
        );
    };
    let (floor, floors) = (past.floor, past.floors);
    let place = if run.first_try_of.is_some() {
        say!(world, "ending-floor-daily", floor, floors)
    } else if run.is_daily {
        say!(world, "ending-floor-daily-again", floor, floors)
    } else if run.is_normal() {
        say!(world, "ending-floor-seed", floor, floors, seed = abridged(run.seed.as_str(), 16))
    } else {
        say!(world, "ending-floor-mode", floor, floors, mode = run.mode_name())
    };
    let lines = vec![place, figures];
    let names = Phrase::list(unlocked.iter().take(MOST_UNLOCKS_NAMED).cloned());
    let unlocks = match unlocked.len().saturating_sub(MOST_UNLOCKS_NAMED) {
        _ if unlocked.is_empty() => None,
        0 => Some(say!(world, "ending-unlocked", names)),
        more => Some(say!(world, "ending-unlocked-and-more", names, more)),
    };
    let news = [say!(world, "ending-score", score = past.score)].into_iter().chain(unlocks);
    let share = run.first_try_of.map(|day| {
        let line = past.line_to_share(world.resource::<Profile>().streak(day));
        entry(say!(world, "share-copy"), Choice::Copy(world.say(&line)))
    });
    let entries = [
        new_run(world),
        entry(say!(world, "ending-retry"), Choice::Start(Box::new(run.again()), None)),
    ];
    let entries = match replays::watch_again(world) {
        Some(again) => vec![again, title],
        None => entries.into_iter().chain(share).chain([title]).collect(),
    };
    let inventory = current_inventory(world);
    let carried = run.content.weapons[&inventory.weapon]
        .picture
        .iter()
        .chain(inventory.relics.iter().map(|held| &run.content.relics[&held.id].picture));
    Sheet {
        news: news.collect(),
        icons: vec![floors_of(run), carried.map(|picture| (picture.clone(), true)).collect()],
        ..Sheet::new(heading, lines, entries)
    }
}

/// A picture for each floor, lit if the hero reached it.
fn floors_of(run: &Run) -> Vec<(Id, bool)> {
    let picture = |floor: usize| match run.config.floor_scene(floor) {
        _ if run.config.run.floors[floor] == Floor::Arena => Picture::TREASURE_WARDED,
        Scene::Dungeon => Picture::STAIRS,
        Scene::Maze => Picture::GOAL,
        Scene::Minefield => Picture::MINE,
    };
    (0..run.floors()).map(|floor| (Id::new(picture(floor).name()), floor <= run.floor)).collect()
}
