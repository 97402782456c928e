//! Writes an export by the same code as `generate`, on a thread, because a large one takes seconds.

use std::{path::PathBuf, sync::Arc, thread::JoinHandle};

use crate::{
    art::Art,
    content::{Content, floor::FloorPlan},
    export::{Export, ExportError, job::Job},
    platform::WebPage,
};

/// What to export: the level as it was at the click. The panel may change meanwhile.
pub(super) struct ExportRequest {
    pub(super) art: Art,
    pub(super) content: Arc<Content>,
    pub(super) export: Export,
    pub(super) plan: FloorPlan,
    pub(super) path: PathBuf,
}

impl ExportRequest {
    fn job(&self) -> Job<'_> {
        Job { art: &self.art, content: &self.content, export: self.export }
    }

    /// Exports in a browser, as a download. It runs at once, because a page has no thread to spare.
    pub(super) fn download(self, page: &dyn WebPage) -> Result<String, String> {
        for (path, bytes) in self.job().files(&self.plan, &self.path).map_err(refusal)? {
            page.download(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes);
        }
        Ok(format!("Downloaded {}", self.path.display()))
    }

    fn save(self) -> Result<String, String> {
        self.job().save([self.plan.clone()].into_iter(), &self.path).map_err(refusal)?;
        let path = std::path::absolute(&self.path).unwrap_or(self.path);
        Ok(format!("Exported to {}", path.display()))
    }
}

fn refusal(error: ExportError) -> String {
    match error {
        ExportError::Refused(error) => error.summary(),
        error => format!("error: {error}"),
    }
}

/// The thread that is writing an export, if one is. Only one runs at a time.
#[derive(Default)]
pub(super) struct ExportThread(Option<JoinHandle<Result<String, String>>>);

impl ExportThread {
    /// Starts the export, and returns the message to show while it runs.
    pub(super) fn start(&mut self, request: ExportRequest) -> String {
        let meanwhile = format!("Writing {}...", request.path.display());
        *self = Self(Some(std::thread::spawn(|| request.save())));
        meanwhile
    }

    pub(super) fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the export's result once, when it has ended.
    pub(super) fn poll(&mut self) -> Option<Result<String, String>> {
        let ended = self.0.take_if(|thread| thread.is_finished())?.join();
        Some(ended.unwrap_or_else(|_| Err("error: the export broke off".to_owned())))
    }
}

impl Drop for ExportThread {
    /// Closing the game waits for the file.
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, iter, path::Path};

    use super::*;
    use crate::{
        config::Config,
        export::Format,
        levels::{Scene, Seed},
    };

    fn request(format: Format, path: &Path) -> ExportRequest {
        let content = Content::built_in();
        let plan = FloorPlan::alone(&Config::default(), &content, &Seed::new(1), Scene::Dungeon);
        let (art, export) = (Art::built_in().clone(), Export::new(format));
        ExportRequest { art, content, export, plan, path: path.to_owned() }
    }

    #[test]
    fn closing_the_game_during_an_export_leaves_its_whole_files_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        let request = request(Format::Tmx, &folder.path().join("level.tmx"));
        let wanted = request.job().files(&request.plan, &request.path).unwrap();
        let mut thread = ExportThread::default();
        thread.start(request);
        drop(thread);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        for (path, bytes) in wanted {
            assert!(fs::read(&path).unwrap() == bytes, "{path:?}");
        }
    }

    #[test]
    fn a_failed_export_is_told_once_and_frees_the_thread() {
        let folder = tempfile::tempdir().unwrap();
        let mut thread = ExportThread::default();
        thread.start(request(Format::Text, folder.path()));
        assert!(thread.is_busy());
        let told = iter::repeat_with(|| thread.poll()).flatten().next().unwrap().unwrap_err();
        assert!(told.starts_with(&format!("error: cannot write {}", folder.path().display())));
        assert_eq!((thread.is_busy(), thread.poll()), (false, None));
    }
}
