//! Runs the game on a display of its own, presses its keys, and reads its screen and its log.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use image::{Rgb, RgbImage, Rgba, RgbaImage};

use crate::Folder;

/// Long enough for any machine. It only keeps a broken game from hanging the test.
const PATIENCE: Duration = Duration::from_secs(120);

/// Software rendering takes every core, so only one test has a display at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A screen of 1280 by 720, with an empty folder for the game's files.
pub(super) struct Display {
    _server: Running,
    name: String,
    pub(super) folder: Folder,
    _turn: MutexGuard<'static, ()>,
}

/// The game while it runs.
pub(super) struct Game {
    _process: Running,
    log: Receiver<String>,
}

impl Display {
    pub(super) fn open() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = Folder::new();
        let server = Command::new("Xvfb")
            .args(["-noreset", "-displayfd", "1", "-screen", "0", "1280x720x24"])
            .arg("-fbdir")
            .arg(folder.path(""))
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Running(server.expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let name = format!(":{}", number.unwrap().unwrap());
        Self { _server: server, name, folder, _turn: turn }
    }

    pub(super) fn command(&self, line: &str) -> Command {
        let mut command = self.folder.command(line);
        command.env("DISPLAY", &self.name);
        command
    }

    /// Starts the game with these flags, the config in `live.toml` and the mods beside it.
    pub(super) fn start(&self, flags: &str) -> Game {
        let mut command = self.command(&format!("{flags} --config live.toml"));
        command.env("RUST_LOG", "deepwarren=debug").env_remove("NO_COLOR").stderr(Stdio::piped());
        let mut process = Running(command.spawn().unwrap());
        let (sender, log) = mpsc::channel();
        let lines = BufReader::new(process.0.stderr.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Game { _process: process, log }
    }

    pub(super) fn xdotool(&self, line: &str) {
        let mut command = Command::new("xdotool");
        assert!(
            command.args(line.split(' ')).env("DISPLAY", &self.name).status().unwrap().success()
        );
    }

    /// Adds a mod's picture. `colour_at` takes a frame and a pixel of it, and leaves it clear with `None`.
    pub(super) fn paint(
        &self,
        name: &str,
        [frames, side]: [u32; 2],
        colour_at: impl Fn(u32, [u32; 2]) -> Option<[u8; 3]>,
    ) {
        let picture = RgbaImage::from_fn(frames * side, side, |x, y| {
            let colour = colour_at(x / side, [x % side, y]);
            Rgba(colour.map_or([0; 4], |[red, green, blue]| [red, green, blue, 255]))
        });
        fs::create_dir_all(self.folder.path("mods/art")).unwrap();
        picture.save(self.folder.path(&format!("mods/art/{name}.png"))).unwrap();
    }

    /// Looks at the screen until `check` accepts it. If that never happens, the test fails with the
    /// last reason that `check` gave.
    pub(super) fn wait_until(&self, check: impl Fn(&RgbImage) -> Result<(), String>) {
        let start = Instant::now();
        loop {
            let screen = self.screen();
            let Err(reason) = check(&screen) else { return };
            if start.elapsed() > PATIENCE {
                let path = format!("{}/failed-screen.png", env!("CARGO_TARGET_TMPDIR"));
                screen.save(&path).unwrap();
                panic!("{reason}; the last screen is in {path}");
            }
            thread::sleep(Duration::from_millis(150));
        }
    }

    /// What the screen shows. Xvfb keeps it in an XWD file.
    fn screen(&self) -> RgbImage {
        let file = fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let header = |nth: usize| u32::from_be_bytes(file[4 * nth..][..4].try_into().unwrap());
        let [header_bytes, width, height, bytes_a_row, colour_count] =
            [0, 4, 5, 12, 19].map(header);
        let pixels = &file[(header_bytes + 12 * colour_count) as usize..];
        RgbImage::from_fn(width, height, |x, y| {
            let at = (y * bytes_a_row + 4 * x) as usize;
            Rgb([pixels[at + 2], pixels[at + 1], pixels[at]])
        })
    }
}

impl Game {
    /// The rest of the next log line that holds `marker`.
    pub(super) fn log_after(&self, marker: &str) -> String {
        loop {
            let line = (self.log.recv_timeout(PATIENCE))
                .unwrap_or_else(|_| panic!("the game never logged `{marker}`"));
            assert!(!line.contains('\x1b'), "a log that goes to a pipe has colour codes: {line:?}");
            if let Some((_, rest)) = line.split_once(marker) {
                return rest.to_owned();
            }
        }
    }
}
