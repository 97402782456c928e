//! The pages that end a level or a run.

use bevy::prelude::*;

use super::{
    choices::Choice,
    pages::{new_run, running},
    replays,
    sheet::{Sheet, entry},
};
use crate::{
    art::Picture,
    config::{floors::Floor, shortened},
    content::verbs::effects::counted,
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
        ui::words::{abridged, clock},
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
    let lines = vec![
        format!(
            "Time {}{}",
            clock(world.resource::<RunStats>().seconds),
            best.map(|best| format!(" · best {}", clock(best))).unwrap_or_default()
        ),
        format!(
            "{} steps; the shortest route takes {}",
            steps.unwrap_or(0),
            world.resource::<CurrentLevel>().shortest_steps()
        ),
    ];
    let entries = vec![
        entry("Next maze", Choice::NextLevel),
        entry("Walk it again", Choice::RetryLevel),
        entry("Title screen", Choice::ToTitle),
    ];
    Sheet::new("Through the maze!", lines, entries)
}

pub(super) fn death(world: &World) -> Sheet {
    let killer = killer_of(world.resource(), world.resource::<ActiveContent>());
    let heading = killer
        .as_ref()
        .map_or("The warren keeps you".to_owned(), |(name, _)| format!("Slain by {name}"));
    Sheet { portrait: killer.map(|(_, picture)| picture), ..summary(heading, world) }
}

pub(super) fn victory(world: &World) -> Sheet {
    Sheet {
        portrait: Some(Id::new(Picture::TREASURE.name())),
        ..summary("The crown is yours!".to_owned(), world)
    }
}

fn summary(heading: String, world: &World) -> Sheet {
    let stats = world.resource::<RunStats>();
    let figures = format!(
        "Time {} · {} slain · {}",
        clock(stats.seconds),
        stats.slain,
        counted(stats.coins_found, "coin")
    );
    let title = entry("Title screen", Choice::ToTitle);
    let Some((run, Ending { past, unlocked })) = running(world).zip(world.get_resource()) else {
        let seed = format!("Seed {}", shortened(world.resource::<CurrentLevel>().seed.as_str()));
        return Sheet::new(
            heading,
            vec![seed, figures],
            vec![
                entry("Retry this seed", Choice::RetryLevel),
                entry("Next level", Choice::NextLevel),
                title,
            ],
        );
    };
    let kind = match () {
        () if run.first_try_of.is_some() => "daily run".to_owned(),
        () if run.is_daily => "daily, not counted".to_owned(),
        () if run.is_normal() => {
            format!("seed {}", abridged(run.seed.as_str(), 16))
        }
        () => run.mode_name(),
    };
    let more = unlocked
        .len()
        .checked_sub(MOST_UNLOCKS_NAMED + 1)
        .map(|more| format!(" and {} more", more + 1))
        .unwrap_or_default();
    let named = &unlocked[..unlocked.len().min(MOST_UNLOCKS_NAMED)];
    let lines = vec![format!("Floor {} of {} · {kind}", past.floor, past.floors), figures];
    let news = [format!("Score {}", past.score)]
        .into_iter()
        .chain((!named.is_empty()).then(|| format!("Unlocked: {}{more}", named.join(", "))));
    let share = run.first_try_of.map(|day| {
        entry(
            "Copy a line to share",
            Choice::Copy(past.line_to_share(world.resource::<Profile>().streak(day))),
        )
    });
    let entries =
        [new_run(world), entry("Retry this seed", Choice::Start(Box::new(run.again()), None))];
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
