//! Removes this process's temporary files on Ctrl-C, SIGTERM or SIGHUP.

use std::{
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::NamedTempFile;

fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Installs the signal handler. This does nothing where the signals are already handled, as in the
/// game, or are ignored.
pub(super) fn install_handler() {
    #[cfg(not(target_family = "wasm"))]
    ctrlc::try_set_handler(|| {
        /// The exit status that a shell reports after Ctrl-C.
        const INTERRUPTED: i32 = 130;
        // Held until the exit, so that no thread makes another file.
        let paths = temporary_files();
        for path in paths.iter() {
            std::fs::remove_file(path).ok();
        }
        std::process::exit(INTERRUPTED);
    })
    .ok();
}

/// Keeps a file on the handler's list until it is dropped.
pub(super) struct RemoveOnInterrupt(PathBuf);

impl RemoveOnInterrupt {
    /// Makes a file and puts it on the handler's list. The handler cannot run between the making of
    /// the file and its listing.
    pub(super) fn create(
        make: impl FnOnce() -> io::Result<NamedTempFile>,
    ) -> io::Result<(NamedTempFile, Self)> {
        let mut paths = temporary_files();
        let file = make()?;
        let path = file.path().to_owned();
        paths.push(path.clone());
        Ok((file, Self(path)))
    }
}

impl Drop for RemoveOnInterrupt {
    fn drop(&mut self) {
        temporary_files().retain(|path| *path != self.0);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::{
        env, fs,
        io::{BufRead, BufReader},
        path::Path,
        process::{Command, ExitStatus, Stdio},
        sync::mpsc,
        thread,
    };

    use tempfile::TempDir;

    use crate::platform::files::{Staged, write_atomically};

    const READY: &str = "ready for the signal";

    /// Runs the calling test again in a process of its own, where `child` is given the path of
    /// a file that holds "old", and sends `signal` once it prints [`READY`].
    fn signalled(signal: &str, child: impl FnOnce(&Path)) -> (ExitStatus, TempDir) {
        const PATH: &str = "DEEPWARREN_TEST_FILE";
        if let Some(path) = env::var_os(PATH) {
            child(Path::new(&path));
            std::process::exit(0);
        }
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a"), "old").unwrap();
        // A background job ignores Ctrl-C, and so would its children.
        let mut process = Command::new("env")
            .arg("--default-signal")
            .arg(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
            .env(PATH, folder.path().join("a"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with(READY)));
        let kill = format!("kill -s {signal} {}", process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        (process.wait().unwrap(), folder)
    }

    fn stage_and_wait(path: &Path) {
        let _staged = Staged::write(path, |out| out.write_all(b"new")).unwrap();
        println!("{READY}");
        loop {
            thread::park();
        }
    }

    /// The contents of every file, hidden or not, in alphabetical order.
    fn contents(folder: &TempDir) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut contents: Vec<_> =
            entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
        contents.sort();
        contents
    }

    #[test]
    fn a_signal_just_before_the_commit_leaves_only_the_old_file() {
        for signal in ["INT", "TERM", "HUP"] {
            let (status, folder) = signalled(signal, stage_and_wait);
            assert_eq!(status.code(), Some(130), "{signal}");
            assert_eq!(contents(&folder), ["old"], "{signal}");
        }
    }

    #[test]
    fn what_a_kill_leaves_just_before_the_commit_goes_with_the_next_write() {
        let (_, folder) = signalled("KILL", stage_and_wait);
        assert_eq!(contents(&folder), ["new", "old"]);
        write_atomically(&folder.path().join("b"), b"next").unwrap();
        assert_eq!(contents(&folder), ["next", "old"]);
    }

    #[test]
    fn a_game_with_its_own_handler_still_saves_after_ctrl_c() {
        let (status, folder) = signalled("INT", |path| {
            write_atomically(path, b"written before the handler").unwrap();
            let (interrupt, interrupted) = mpsc::channel();
            ctrlc::try_set_handler(move || interrupt.send(()).unwrap()).unwrap();
            let staged = Staged::write(path, |out| out.write_all(b"saved")).unwrap();
            println!("{READY}");
            interrupted.recv().unwrap();
            staged.commit().unwrap();
        });
        assert!(status.success());
        assert_eq!(contents(&folder), ["saved"]);
    }
}
