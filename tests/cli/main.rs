//! The `deepwarren` command as a user runs it, each time in an empty folder.

mod biomes;
mod catalogue;
mod commands;
#[cfg(all(feature = "game", target_os = "linux"))]
mod data;
mod designing;
mod exports;
mod mods;
#[cfg(feature = "game")]
mod playtest;
mod printing;
#[cfg(feature = "game")]
mod replay;
mod shell;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
#[cfg(target_os = "linux")]
mod writing;

use std::{
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Cut off from the checkout's config, the user's saves and any display.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_deepwarren"));
        command.args(shlex::split(line).unwrap()).current_dir(&self.0);
        for name in ["CARGO_MANIFEST_DIR", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(name);
        }
        command.env("XDG_CONFIG_HOME", self.path("home")).env("XDG_DATA_HOME", self.path("home"));
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    fn stdout(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.stdout(line)).unwrap()
    }

    fn assert_fails(&self, line: &str, status: i32, saying: &str) {
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && message.contains(saying),
            "{line}: {}, {message}",
            output.status
        );
        assert!(output.stdout.is_empty(), "{line} printed a result");
    }
}
