//! Exports the level, by the same code as `generate`.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{TextEdit, Ui};

use super::{Panel, theme};
use crate::{
    content::floor::FloorPlan,
    export::{Audience, Export, ExportError, Format, job::Job},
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
}

impl Default for ExportForm {
    fn default() -> Self {
        Self { name: "level".to_owned(), solution: false, is_for_players: false, pending: None }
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
            for (format, extension) in FORMATS {
                if ui.button(extension).clicked() {
                    self.ask_to_export(format, extension);
                }
            }
            if self.state.export_form.pending.is_some()
                && ui.button("Replace").clicked()
                && let Some((format, path)) = self.state.export_form.pending.take()
            {
                self.state.answer = Some(self.export(format, &path));
            }
        });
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
            self.export(format, &path)
        };
        self.state.answer = Some(answer);
    }

    fn export(&self, format: Format, path: &Path) -> Result<String, String> {
        let (config, loaded) = (self.live_config.config(), &self.live_content.loaded);
        let (scene, seed) = (self.session.scene, &self.session.seed);
        let save = || -> Result<(), ExportError> {
            // Otherwise the level on the screen is an earlier one.
            config.check_playable(scene, [])?;
            let art = if format.needs_art() { loaded.whole_art()? } else { &loaded.art };
            let content = &*loaded.content.clone()?;
            self.live_config.unknown_biomes(content).map_or(Ok(()), Err)?;
            let plan = FloorPlan::alone(config, content, seed, scene);
            let ExportForm { solution, is_for_players, .. } = self.state.export_form;
            let export = Export {
                copy: is_for_players.then_some(Audience::Players),
                ..Export::new(format).solution(solution)
            };
            let job = Job { art, content, export };
            let Some(page) = web_page() else { return job.save([plan].into_iter(), path) };
            for (path, bytes) in job.files(&plan, path)? {
                page.download(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes);
            }
            Ok(())
        };
        match save() {
            Ok(()) if web_page().is_some() => Ok(format!("Downloaded {}", path.display())),
            Ok(()) => {
                let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
                Ok(format!("Exported to {}", path.display()))
            }
            Err(ExportError::Refused(error)) => Err(error.summary()),
            Err(error) => Err(format!("error: {error}")),
        }
    }
}

/// A format's extension that was typed is replaced, and any other dot is part of the name.
fn path_for(typed: &str, extension: &str) -> Option<PathBuf> {
    let is_known = |ending: &str| FORMATS.iter().any(|(_, it)| it.eq_ignore_ascii_case(ending));
    let typed = typed.trim();
    let stem =
        typed.rsplit_once('.').filter(|(_, ending)| is_known(ending)).map_or(typed, |it| it.0);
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
