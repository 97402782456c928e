//! The game in a real window, watched through its log. `.ci/run` installs what this needs.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use super::Folder;

/// Long enough for any machine. It only keeps a broken game from hanging the test.
const PATIENCE: Duration = Duration::from_secs(120);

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

#[test]
#[ignore = "needs Xvfb, xdotool and drivers for Vulkan and OpenGL"]
fn in_a_window_keys_move_the_hero_a_wall_stops_them_and_a_config_edit_changes_the_level() {
    let server = Command::new("Xvfb")
        .args(["-noreset", "-displayfd", "1", "-screen", "0", "1280x720x24"])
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

    let folder = Folder::new();
    let one_room = |side| {
        format!(
            "seed = 1\nbiome = 'classic'\n[dungeon]\nfurnished = 0\nrooms = 1\nroom_min = {side}\nroom_max = {side}\ncaves = 0\n"
        )
    };
    fs::write(folder.path("live.toml"), one_room(7)).unwrap();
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

    for side in [7, 11] {
        after(&log, &format!("dungeon.room_min={side}"));
        let level = folder.json("generate dungeon --config live.toml --format json");
        let [start, row, room] = [&level["start"][0], &level["start"][1], &level["rooms"][0]["x"]]
            .map(|value| value.as_i64().unwrap());
        xdotool("search --sync --onlyvisible --name Deepwarren windowfocus --sync keydown d");
        for x in start + 1..room + side {
            assert_eq!(after(&log, "hero entered "), format!("[{x}, {row}]"));
        }
        // However long the key is held against the wall, the next tile entered is the one behind.
        thread::sleep(Duration::from_secs(2));
        xdotool("keyup d keydown a");
        assert_eq!(after(&log, "hero entered "), format!("[{}, {row}]", room + side - 2));
        xdotool("keyup a");
        fs::write(folder.path("live.toml"), one_room(11)).unwrap();
    }
    drop(game);

    let no_vulkan = [("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")];
    // Mesa can give its software OpenGL the name of a GPU, which must win over software Vulkan.
    let has_gpu = std::path::Path::new("/dev/dri").exists();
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
