//! The form that exports the level.

use std::path::PathBuf;

use bevy_egui::egui::{TextEdit, Ui};

use super::{
    Panel,
    export_thread::{ExportRequest, ExportThread},
    theme,
};
use crate::{
    config::ConfigError,
    content::floor::FloorPlan,
    export::{Audience, Export, Format},
    platform::{files::is_stream, web_page},
};

const FORMATS: [(Format, &str); 6] = [
    (Format::Text, "txt"),
    (Format::Json, "json"),
    (Format::Png, "png"),
    (Format::Tmx, "tmx"),
    (Format::Svg, "svg"),
    (Format::Uvtt, "uvtt"),
];

pub(super) struct ExportForm {
    name: String,
    solution: bool,
    is_for_players: bool,
    /// An export that would replace a file, and waits to be confirmed.
    pending: Option<(Format, PathBuf)>,
    thread: ExportThread,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self {
            name: "level".to_owned(),
            solution: false,
            is_for_players: false,
            pending: None,
            thread: ExportThread::default(),
        }
    }
}

impl Panel<'_> {
    pub(super) fn exporting(&mut self, ui: &mut Ui) {
        let form = &mut self.state.export_form;
        ui.horizontal(|ui| {
            ui.label("file");
            if ui.add(TextEdit::singleline(&mut form.name).desired_width(190.0)).changed() {
                form.pending = None;
            }
        });
        ui.horizontal(|ui| {
            ui.checkbox(&mut form.solution, "solution");
            ui.checkbox(&mut form.is_for_players, "players' copy");
        });
        ui.label(theme::faint(match web_page() {
            Some(_) => "It arrives as a download. The extension is added.",
            None => "A name or a path, from the working directory. The extension is added.",
        }));
        ui.horizontal_wrapped(|ui| {
            ui.label("Export as");
            if self.state.export_form.thread.is_busy() {
                ui.disable();
            }
            for (format, extension) in FORMATS {
                if ui.button(extension).clicked() {
                    // An export may show the level's answer.
                    self.attempt.spoil();
                    self.ask_to_export(format, extension);
                }
            }
            if self.state.export_form.pending.is_some()
                && ui.button("Replace").clicked()
                && let Some((format, path)) = self.state.export_form.pending.take()
            {
                self.state.answer = Some(self.export(format, path));
            }
        });
    }

    /// Tells how an export went, whichever tab is open by then.
    pub(super) fn follow_export(&mut self) {
        if let Some(answer) = self.state.export_form.thread.poll() {
            self.state.answer = Some(answer);
        }
    }

    fn ask_to_export(&mut self, format: Format, extension: &str) {
        self.state.export_form.pending = None;
        let Some(path) = path_for(&self.state.export_form.name, extension) else {
            self.state.answer = Some(Err("Type a name for the file.".to_owned()));
            return;
        };
        let files: Vec<_> =
            [path.clone()].into_iter().chain(format.tileset_beside(&path)).collect();
        // A pipe that nobody reads would hold the window for ever.
        let answer = if let Some(stream) = files.iter().find(|file| is_stream(file)) {
            Err(format!("{} is a device or a pipe. Type another name.", stream.display()))
        } else if let Some(old) = files.iter().find(|file| file.symlink_metadata().is_ok()) {
            self.state.export_form.pending = Some((format, path));
            Err(format!("{} exists. Replace it, or type another name.", old.display()))
        } else {
            self.export(format, path)
        };
        self.state.answer = Some(answer);
    }

    fn export(&mut self, format: Format, path: PathBuf) -> Result<String, String> {
        let request = self.export_request(format, path).map_err(|error| error.summary())?;
        match web_page() {
            Some(page) => request.download(page),
            None => Ok(self.state.export_form.thread.start(request)),
        }
    }

    fn export_request(&self, format: Format, path: PathBuf) -> Result<ExportRequest, ConfigError> {
        let (config, loaded) = (&self.shown_config(), &self.live_content.loaded);
        let (scene, seed) = (self.session.scene, &self.session.seed);
        // Otherwise the level on the screen is an earlier one.
        config.check_playable(scene, [])?;
        let art = if format.needs_art() { loaded.whole_art()? } else { &loaded.art }.clone();
        let content = loaded.content.clone()?;
        self.live_config.refused_by(&content).map_or(Ok(()), Err)?;
        let content = content.checked_with(config)?;
        let plan = match &self.request.stock.drawn {
            Some(drawn) => FloorPlan::drawn(config, &content, seed, drawn.clone()),
            None => FloorPlan::alone(config, &content, seed, scene),
        };
        let ExportForm { solution, is_for_players, .. } = self.state.export_form;
        let export = Export {
            copy: is_for_players.then_some(Audience::Players),
            ..Export::new(format).solution(solution)
        };
        Ok(ExportRequest { art, content, export, plan, path })
    }
}

/// The path for a typed name, or `None` if no name was typed. A format's extension that was typed
/// is replaced, and any other dot is part of the name.
fn path_for(typed: &str, extension: &str) -> Option<PathBuf> {
    let is_known = |ending: &str| FORMATS.iter().any(|(_, it)| it.eq_ignore_ascii_case(ending));
    let typed = typed.trim();
    let stem = typed
        .rsplit_once('.')
        .filter(|(_, ending)| is_known(ending))
        .map_or(typed, |(stem, _)| stem);
    let has_name = !stem.is_empty() && !stem.ends_with(std::path::is_separator);
    has_name.then(|| format!("{stem}.{extension}").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_gets_one_extension_and_a_folder_alone_is_no_name() {
        for (typed, path) in [
            (" cave ", Some("cave.png")),
            ("cave.TMX", Some("cave.png")),
            ("maps/v1.2", Some("maps/v1.2.png")),
            ("maps/", None),
            (".png", None),
        ] {
            assert_eq!(path_for(typed, "png"), path.map(PathBuf::from));
        }
    }
}
