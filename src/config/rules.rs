//! The checks that involve more than one key.

use super::{Config, ConfigError, content_keys, mask, settings::Setting};
use crate::levels::{Scene, dungeon::DungeonParams, maze::MazeParams, minefield::MinefieldParams};

pub(super) fn check(config: &Config, settings: &[&Setting]) -> Result<(), ConfigError> {
    if let Some((_, given)) = config.content.iter().nth(content_keys::MOST_KEYS) {
        let cause = format!("a config sets at most {} keys of content", content_keys::MOST_KEYS);
        return Err(ConfigError::new(cause, "write the changes as mods").at(&given.place));
    }
    let DungeonParams { width, height, rooms, room_min, room_max, .. } = config.dungeon;
    if room_min > room_max {
        let cause = format!("dungeon.room_min ({room_min}) is above dungeon.room_max ({room_max})");
        let help =
            format!("use a room_min of at most {room_max}, or a room_max of at least {room_min}");
        return Err(blame(cause, help, settings, &["dungeon.room_min", "dungeon.room_max"]));
    }
    let capacity = DungeonParams { halls: 0, ..config.dungeon }.capacity();
    if rooms > capacity {
        let subject = if rooms == 1 { "1 room".to_owned() } else { format!("{rooms} rooms") };
        let verb = if rooms == 1 { "does" } else { "do" };
        let cause = format!(
            "{subject} of at least {room_min}×{room_min} {verb} not fit in a {width}×{height} dungeon"
        );
        let help = match capacity {
            0 => format!(
                "use a room_min of at most {}, or a larger width and height",
                width.min(height) - 2
            ),
            1 => "use at most 1 room, or a larger width and height".to_owned(),
            _ => format!("use at most {capacity} rooms, or a larger width and height"),
        };
        let keys = [
            "dungeon.rooms",
            "dungeon.room_min",
            "dungeon.width",
            "dungeon.height",
            "dungeon.corridor_width",
        ];
        return Err(blame(cause, help, settings, &keys));
    }
    check_halls(&config.dungeon, settings)?;
    check_maze_size(&config.maze, settings)?;
    mask::check_fit(&config.maze)
        .map_err(|(cause, help)| blame(cause, help, settings, &["maze.mask"]))?;
    let MinefieldParams { width, height, mines, .. } = config.minefield;
    let most = config.minefield.most_mines();
    if mines > most {
        let with_guessing = MinefieldParams { no_guess: false, ..config.minefield }.most_mines();
        let mut cause = format!("{mines} mines do not fit on a {width}×{height} board");
        let mut help =
            format!("use at most {most} mines (1 to {most}), or a larger width and height");
        if most < with_guessing {
            cause += " that needs no guess";
            help += &format!("; no_guess = false allows {with_guessing}");
        }
        return Err(blame(
            cause,
            help,
            settings,
            &["minefield.mines", "minefield.width", "minefield.height"],
        ));
    }
    Ok(())
}

/// Checks that the halls fit too, once the rooms are known to fit without them.
fn check_halls(dungeon: &DungeonParams, settings: &[&Setting]) -> Result<(), ConfigError> {
    let DungeonParams { width, height, rooms, halls, hall_size, .. } = *dungeon;
    if dungeon.fits() {
        return Ok(());
    }
    if halls > rooms {
        let cause = format!("dungeon.halls ({halls}) is above dungeon.rooms ({rooms})");
        let help =
            format!("halls count among the rooms: use halls = {rooms} or fewer, or more rooms");
        return Err(blame(cause, help, settings, &["dungeon.halls", "dungeon.rooms"]));
    }
    let subject = if halls == 1 { "1 hall".to_owned() } else { format!("{halls} halls") };
    let cause = format!(
        "a {width}×{height} dungeon has no space for {subject} of {hall_size}×{hall_size} with rooms = {rooms}"
    );
    let fewer = (0..halls).rfind(|&halls| DungeonParams { halls, ..*dungeon }.fits());
    let smaller = (DungeonParams::SMALLEST_HALL..hall_size)
        .rfind(|&hall_size| DungeonParams { hall_size, ..*dungeon }.fits());
    let ways_out = [
        smaller.map(|size| format!("hall_size = {size}, ")),
        fewer.map(|halls| format!("halls = {halls}, ")),
        (dungeon.capacity() > 0).then(|| format!("rooms = {}, ", dungeon.capacity())),
    ];
    let help = format!(
        "use {}or a larger width and height",
        ways_out.into_iter().flatten().collect::<String>()
    );
    Err(blame(cause, help, settings, &["dungeon.hall_size", "dungeon.halls"]))
}

fn check_maze_size(maze: &MazeParams, settings: &[&Setting]) -> Result<(), ConfigError> {
    let ([width, height], most, passages) = (maze.size(), maze.most_cells(), maze.passage_width);
    if width.max(height) <= most {
        return Ok(());
    }
    let cause =
        format!("a maze of {width}×{height} cells is too large for passages {passages} tiles wide");
    let help = format!("use at most {most} cells a side, or a smaller passage_width");
    Err(blame(cause, help, settings, &["maze.passage_width"]))
}

impl Config {
    /// Whether a scene is small enough to walk as well as to export.
    pub(crate) fn check_playable<'a>(
        &self,
        scene: Scene,
        settings: impl IntoIterator<Item = &'a Setting>,
    ) -> Result<(), ConfigError> {
        let [width, height] = self.maze.size();
        let most = self.maze.most_playable_cells();
        if scene == Scene::Maze && width.max(height) > most {
            let cause = format!("a maze of {width}×{height} cells is too large to play");
            let help = format!(
                "use at most {most} cells a side, or export it with `deepwarren generate maze`"
            );
            return Err(blame(
                cause,
                help,
                &settings.into_iter().collect::<Vec<_>>(),
                &[if width > height { "maze.width" } else { "maze.height" }, "maze.mask"],
            ));
        }
        Ok(())
    }
}

/// Points at the first of these keys that the user set, where it was set last.
fn blame(cause: String, help: String, settings: &[&Setting], keys: &[&str]) -> ConfigError {
    let defaults = Config::of_version(Config::with(settings.iter().copied()).version);
    let changed = |setting: &&&Setting| setting.value != setting.key.get(&defaults);
    let in_force =
        keys.iter().filter_map(|&name| settings.iter().rfind(|setting| setting.key.is(name)));
    let error = ConfigError::new(cause, help);
    match in_force.clone().find(changed).or(in_force.clone().next()) {
        Some(setting) => error.at(&setting.place),
        None => error,
    }
}
