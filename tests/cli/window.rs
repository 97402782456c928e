//! The game in a real window, watched on its screen and through its log. `.ci/run` installs what this needs.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use image::{Rgb, RgbImage};

use super::Folder;

/// Long enough for any machine. It only keeps a broken game from hanging the test.
const PATIENCE: Duration = Duration::from_secs(120);

/// Screen pixels to one tile, in a small room and a window of 1280 by 720.
const TILE: i64 = 64;
/// Screen pixels by which the middle of a hero who leans on a wall is past the middle of the tile.
const PAST_CENTRE_AT_A_WALL: i64 = 12;
/// Screen pixels by which the middle of the hero's picture is above the hero's place.
const DRAWN_ABOVE: i64 = 16;
/// A mod paints the hero and the stairs in these colours, which nothing else in a bare room has.
const HERO_COLOUR: [u8; 3] = [255, 0, 255];
const STAIRS_COLOUR: [u8; 3] = [0, 255, 0];

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The rest of the next log line that holds `marker`.
fn after(log: &Receiver<String>, marker: &str) -> String {
    loop {
        let line = log
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|_| panic!("the game never logged `{marker}`"));
        assert!(!line.contains('\x1b'), "a log that goes to a pipe has colour codes: {line:?}");
        if let Some((_, rest)) = line.split_once(marker) {
            return rest.to_owned();
        }
    }
}

/// The part of the screen that is left of the sidebar. Xvfb keeps the screen in an XWD file.
fn play_area(screen: &Path) -> RgbImage {
    let file = fs::read(screen).unwrap();
    let header = |nth: usize| u32::from_be_bytes(file[4 * nth..][..4].try_into().unwrap());
    let [header_bytes, width, height, bytes_a_row, colour_count] = [0, 4, 5, 12, 19].map(header);
    let pixels = &file[(header_bytes + 12 * colour_count) as usize..];
    RgbImage::from_fn(width * 3 / 4, height, |x, y| {
        let at = (y * bytes_a_row + 4 * x) as usize;
        Rgb([pixels[at + 2], pixels[at + 1], pixels[at]])
    })
}

/// The middle of the pixels of this colour, if they fill one square of a tile's size. The light
/// may dim each channel by up to half.
fn find_square(picture: &RgbImage, colour: [u8; 3]) -> Option<[i64; 2]> {
    let has_colour = |Rgb(pixel): Rgb<u8>| {
        let is_alike =
            |(shown, painted): (u8, u8)| if painted > 0 { shown > 128 } else { shown < 24 };
        pixel.into_iter().zip(colour).all(is_alike)
    };
    let found = picture.enumerate_pixels().filter(|(_, _, pixel)| has_colour(**pixel));
    let (xs, ys): (Vec<_>, Vec<_>) = found.map(|(x, y, _)| (i64::from(x), i64::from(y))).unzip();
    let middle = |all: &[i64]| {
        let (first, last) = (all.iter().min()?, all.iter().max()?);
        (last - first + 1 == TILE).then_some(first + TILE / 2)
    };
    // A mote of dust may drift across it.
    let is_filled = xs.len() as i64 > TILE * TILE * 9 / 10;
    Some([middle(&xs)?, middle(&ys)?]).filter(|_| is_filled)
}

/// Waits until the screen shows the hero this many pixels right of the stairs and below them. The
/// camera follows the hero, so a walk shows only against something that stands still.
fn wait_for_hero_at(screen: &Path, wanted: [i64; 2]) {
    let start = Instant::now();
    loop {
        let picture = play_area(screen);
        let [hero, stairs] = [HERO_COLOUR, STAIRS_COLOUR].map(|it| find_square(&picture, it));
        if let Some((hero, stairs)) = hero.zip(stairs) {
            let apart = [hero[0] - stairs[0], hero[1] + DRAWN_ABOVE - stairs[1]];
            if apart.into_iter().zip(wanted).all(|(apart, wanted)| apart.abs_diff(wanted) <= 3) {
                return;
            }
        }
        assert!(
            start.elapsed() < PATIENCE,
            "the hero is at {hero:?} and the stairs at {stairs:?}, which is not {wanted:?} apart"
        );
        thread::sleep(Duration::from_millis(200));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and drivers for Vulkan and OpenGL"]
fn in_a_window_keys_move_the_hero_a_wall_stops_them_and_a_config_edit_changes_the_level() {
    let folder = Folder::new();
    let screen = folder.path("Xvfb_screen0");
    let server = Command::new("Xvfb")
        .args(["-noreset", "-displayfd", "1", "-screen", "0", "1280x720x24"])
        .arg("-fbdir")
        .arg(folder.path(""))
        .stdout(Stdio::piped())
        .spawn();
    let mut server = Running(server.expect("Xvfb is installed"));
    let display = format!(
        ":{}",
        BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    );
    let xdotool = |line: &str| {
        assert!(
            Command::new("xdotool")
                .args(line.split(' '))
                .env("DISPLAY", &display)
                .status()
                .unwrap()
                .success()
        )
    };

    fs::create_dir_all(folder.path("mods/art")).unwrap();
    for (name, frames, colour) in [("hero", 12, HERO_COLOUR), ("stairs", 1, STAIRS_COLOUR)] {
        let picture = RgbImage::from_pixel(16 * frames, 16, Rgb(colour));
        picture.save(folder.path(&format!("mods/art/{name}.png"))).unwrap();
    }
    let one_room = |side| {
        format!(
            "seed = 1\n[dungeon]\nrooms = 1\nroom_min = {side}\nroom_max = {side}\ncaves = 0\nfurnished = 0\n"
        )
    };
    fs::write(folder.path("live.toml"), one_room(5)).unwrap();
    let mut command = folder.command("--scene dungeon --config live.toml");
    command
        .env("DISPLAY", &display)
        .env("RUST_LOG", "deepwarren=debug")
        .env_remove("NO_COLOR")
        .stderr(Stdio::piped());
    let mut game = Running(command.spawn().unwrap());
    let (sender, log) = mpsc::channel();
    let lines = BufReader::new(game.0.stderr.take().unwrap()).lines();
    thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));

    for side in [5, 7] {
        after(&log, &format!("dungeon.room_min={side}"));
        let level = folder.json("generate dungeon --config live.toml --format json");
        let number = |pointer| level.pointer(pointer).unwrap().as_i64().unwrap();
        let [start_x, start_y, exit_x, exit_y, left, top] =
            ["/start/0", "/start/1", "/exit/0", "/exit/1", "/rooms/0/x", "/rooms/0/y"].map(number);
        let right = left + side - 1;
        let from_stairs = |x, y| [TILE * (x - exit_x), TILE * (y - exit_y)];
        wait_for_hero_at(&screen, from_stairs(start_x, start_y));

        xdotool("search --sync --onlyvisible --name Deepwarren windowfocus --sync keydown d");
        for x in start_x + 1..=right {
            assert_eq!(after(&log, "hero entered "), format!("[{x}, {start_y}]"));
        }
        let [x, y] = from_stairs(right, start_y);
        wait_for_hero_at(&screen, [x + PAST_CENTRE_AT_A_WALL, y]);

        // The first key is still held, so only the wall keeps the hero in this column.
        xdotool("keydown w");
        for y in (top..start_y).rev() {
            assert_eq!(after(&log, "hero entered "), format!("[{right}, {y}]"));
        }
        let [x, y] = from_stairs(right, top);
        wait_for_hero_at(&screen, [x + PAST_CENTRE_AT_A_WALL, y - PAST_CENTRE_AT_A_WALL]);
        xdotool("keyup d keyup w keydown a");
        assert_eq!(after(&log, "hero entered "), format!("[{}, {top}]", right - 1));
        xdotool("keyup a");
        fs::write(folder.path("live.toml"), one_room(7)).unwrap();
    }
    drop(game);
    fs::remove_dir_all(folder.path("mods")).unwrap();

    let no_vulkan = [("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")];
    // Mesa can give its software OpenGL the name of a GPU, which must win over software Vulkan.
    let has_gpu = Path::new("/dev/dri").exists();
    let opengl_gpu = [("force_gl_renderer", "Radeon HD 6450")];
    for (variables, backend) in [
        (&[][..], ""),
        (&no_vulkan, "OpenGL"),
        (&opengl_gpu, if has_gpu { "" } else { "OpenGL on Radeon" }),
    ] {
        let mut command = folder.command("--screenshot shot.png --seed 1");
        let output =
            command.env("DISPLAY", &display).envs(variables.iter().copied()).output().unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && log.contains(backend), "{log}");
        let shot = image::open(folder.path("shot.png")).unwrap().into_rgb8();
        let colours: std::collections::HashSet<_> = shot.pixels().collect();
        assert!(
            shot.dimensions() == (1280, 720) && colours.len() > 200,
            "the frame has {} colours",
            colours.len()
        );
    }
}
