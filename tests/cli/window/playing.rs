//! Real keys play the game, and it draws with each kind of driver.

use std::{collections::HashSet, fs, path::Path};

use super::{
    harness::Display,
    pixels::{GREEN, MAGENTA, is_lit, largest_patch, require},
};

/// Pixels of art along a tile's side.
const TILE: i64 = 16;
/// Pixels of art by which the middle of a hero who leans on a wall is past the middle of the tile.
const PAST_CENTRE_AT_A_WALL: i64 = 3;
/// Pixels of art by which the middle of the hero's picture is above the hero's place.
const DRAWN_ABOVE: i64 = 4;

/// Waits until the screen shows the hero this many pixels of art right of the stairs and below them.
/// The camera moves and zooms, so a walk shows only against something that stands still.
fn wait_for_hero_at(display: &Display, wanted: [i64; 2]) {
    display.wait_until(|screen| {
        let [hero, stairs] = [MAGENTA, GREEN].map(|colour| {
            // A mote of dust may drift across it.
            largest_patch(screen, is_lit(colour))
                .filter(|patch| patch.is_shaped([TILE, TILE]) && patch.fullness() > 0.9)
        });
        let (hero, stairs) =
            hero.zip(stairs).ok_or(format!("only {hero:?} and {stairs:?} show"))?;
        let zoom = hero.width as f64 / TILE as f64;
        let [x, y] = [0, 1].map(|axis| (hero.middle()[axis] - stairs.middle()[axis]) as f64 / zoom);
        let apart = [x, y + DRAWN_ABOVE as f64];
        let is_near = |(apart, wanted): (f64, i64)| (apart - wanted as f64).abs() <= 1.0;
        require(
            apart.into_iter().zip(wanted).all(is_near),
            format!("the hero and the stairs are {apart:?} apart, and not {wanted:?}"),
        )
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a driver for Vulkan"]
fn keys_move_the_hero_a_wall_stops_them_and_a_config_edit_changes_the_level() {
    let display = Display::open();
    display.paint("hero", [12, 16], |_, _| Some(MAGENTA));
    display.paint("stairs", [1, 16], |_, _| Some(GREEN));
    let save_one_room = |side| {
        let config = format!(
            "seed = 1\n[dungeon]\nrooms = 1\nroom_min = {side}\nroom_max = {side}\ncaves = 0\nfurnished = 0\n"
        );
        display.folder.write("live.toml", config);
    };
    save_one_room(5);
    let game = display.start("--scene dungeon");

    for side in [5, 7] {
        game.log_after(&format!("dungeon.room_min={side}"));
        let level = display.folder.json("generate dungeon --config live.toml --format json");
        let number = |pointer| level.pointer(pointer).unwrap().as_i64().unwrap();
        let [start_x, start_y, exit_x, exit_y, left, top] =
            ["/start/0", "/start/1", "/exit/0", "/exit/1", "/rooms/0/x", "/rooms/0/y"].map(number);
        let right = left + side - 1;
        let from_stairs = |x, y| [TILE * (x - exit_x), TILE * (y - exit_y)];
        wait_for_hero_at(&display, from_stairs(start_x, start_y));

        display
            .xdotool("search --sync --onlyvisible --name Deepwarren windowfocus --sync keydown d");
        for x in start_x + 1..=right {
            assert_eq!(game.log_after("hero entered "), format!("[{x}, {start_y}]"));
        }
        let [x, y] = from_stairs(right, start_y);
        wait_for_hero_at(&display, [x + PAST_CENTRE_AT_A_WALL, y]);

        // The first key is still held, so only the wall keeps the hero in this column.
        display.xdotool("keydown w");
        for y in (top..start_y).rev() {
            assert_eq!(game.log_after("hero entered "), format!("[{right}, {y}]"));
        }
        let [x, y] = from_stairs(right, top);
        wait_for_hero_at(&display, [x + PAST_CENTRE_AT_A_WALL, y - PAST_CENTRE_AT_A_WALL]);
        display.xdotool("keyup d keyup w keydown a");
        assert_eq!(game.log_after("hero entered "), format!("[{}, {top}]", right - 1));
        display.xdotool("keyup a");
        save_one_room(7);
    }
}

#[test]
#[ignore = "needs Xvfb and drivers for Vulkan and OpenGL"]
fn a_screenshot_is_drawn_with_vulkan_and_with_opengl() {
    let display = Display::open();
    let no_vulkan = [("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")];
    // Mesa can give its software OpenGL the name of a GPU, which must win over software Vulkan.
    let has_gpu = Path::new("/dev/dri").exists();
    let opengl_gpu = [("force_gl_renderer", "Radeon HD 6450")];
    for (variables, backend) in [
        (&[][..], ""),
        (&no_vulkan, "OpenGL"),
        (&opengl_gpu, if has_gpu { "" } else { "OpenGL on Radeon" }),
    ] {
        let mut command = display.command("--screenshot shot.png --seed 1");
        let output = command.envs(variables.iter().copied()).output().unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && log.contains(backend), "{log}");
        let path = display.folder.path("shot.png");
        let shot = image::open(&path).unwrap().into_rgb8();
        let colours: HashSet<_> = shot.pixels().collect();
        assert!(
            shot.dimensions() == (1280, 720) && colours.len() > 200,
            "the frame has {} colours",
            colours.len()
        );
        fs::remove_file(path).unwrap();
    }
}
