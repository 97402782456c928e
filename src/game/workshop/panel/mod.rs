//! The workshop's panel: its frame and its tabs. Each part of it has a file.

mod config_text;
mod content_keys;
mod export_thread;
mod exporting;
mod figures;
mod finder;
mod forecast;
mod inspection;
mod keys;
mod presets;
mod rooms;
mod saving;
mod seed;
mod theme;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Workshop, draft::Draft};
use crate::{
    config::{Config, ConfigError},
    content::Category,
    game::{
        core::{level::LevelRole, schedule::FrameSystems},
        input::Typing,
        plugin::CurrentLevel,
        scenes::request::{Dragging, LevelRequest},
        session::{
            Session, best_times::Attempt, live_config::LiveConfig, live_content::LiveContent,
        },
        ui::clipboard::CopyText,
        view::{camera::WorkshopCamera, colliders::ShowColliders},
    },
    levels::Scene,
    platform::web_page,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelState>();
    app.add_systems(Update, rooms::show_saved_map.in_set(FrameSystems::Draw));
    app.add_systems(
        EguiPrimaryContextPass,
        (show_panel.run_if(super::is_open), finder::cancel_search.run_if(not(super::is_open))),
    );
}

/// The width of the panel, in logical pixels.
const WIDTH: f32 = 396.0;

/// What the panel remembers between frames.
#[derive(Resource, Default)]
struct PanelState {
    tab: Tab,
    /// How the last thing asked of the panel went.
    answer: Option<Result<String, String>>,
    pins_seed: bool,
    ranges: keys::RangeCache,
    chosen_things: content_keys::ChosenThings,
    figures: figures::FigureCache,
    finder: finder::Finder,
    forecast: forecast::ForecastCache,
    preset_form: presets::PresetForm,
    export_form: exporting::ExportForm,
    draft: Draft,
}

#[derive(Clone, Copy, Default, PartialEq, EnumIter, IntoStaticStr)]
enum Tab {
    #[default]
    Level,
    Rooms,
    Monsters,
    Loot,
    Player,
    Presets,
    Inspect,
    Export,
    /// This tab exists only in a browser.
    Config,
}

/// Everything that the panel shows or changes.
#[derive(SystemParam)]
struct Panel<'w> {
    state: ResMut<'w, PanelState>,
    workshop: ResMut<'w, Workshop>,
    live_config: ResMut<'w, LiveConfig>,
    live_content: Res<'w, LiveContent>,
    request: Res<'w, LevelRequest>,
    session: ResMut<'w, Session>,
    level: Res<'w, CurrentLevel>,
    role: Res<'w, LevelRole>,
    dragging: ResMut<'w, Dragging>,
    workshop_camera: ResMut<'w, WorkshopCamera>,
    colliders: ResMut<'w, ShowColliders>,
    copy_requests: MessageWriter<'w, CopyText>,
    attempt: ResMut<'w, Attempt>,
}

fn show_panel(mut contexts: EguiContexts, mut panel: Panel, mut typing: ResMut<Typing>) -> Result {
    let context = contexts.ctx_mut()?;
    // Ctrl and + would enlarge the panel alone, over the map that is fitted beside it.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    // A press is timed by frames, so across a slow one it would seem too long to be a click.
    context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    let whole_window = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let mut ui = Ui::new(context.clone(), "window".into(), whole_window);
    theme::apply(&mut ui);
    let frame = egui::Panel::left("workshop").resizable(false).exact_size(WIDTH);
    let rect = frame.show(&mut ui, |ui| panel.contents(ui)).response.rect;

    let is_over = context.pointer_hover_pos().is_some_and(|pointer| rect.contains(pointer));
    panel.workshop_camera.covered = rect.width();
    panel.workshop_camera.has_pointer =
        is_over || context.egui_is_using_pointer() || context.any_popup_open();
    typing.set_if_neq(Typing(context.text_edit_focused()));
    panel.dragging.set_if_neq(Dragging(context.dragged_id().is_some()));
    // Tab and Space belong to the game, so no button may hold the keyboard's focus.
    if !typing.0
        && let Some(focused) = context.memory(|memory| memory.focused())
    {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }
    Ok(())
}

impl Panel<'_> {
    fn contents(&mut self, ui: &mut Ui) {
        self.follow_export();
        ui.add_space(6.0);
        self.scenes(ui);
        self.seed(ui);
        self.finder(ui);
        self.saving(ui);
        ui.separator();
        self.tabs(ui);
        ui.separator();
        // Below the controls, so that a message never moves the slider that is being dragged.
        let foot = egui::Frame::NONE.inner_margin(egui::Margin::symmetric(0, 5));
        let answer_height = ui.available_height() / 3.0;
        egui::Panel::bottom("foot").resizable(false).frame(foot).show(ui, |ui| {
            self.answer(ui, answer_height);
            if self.session.scene == Scene::Dungeon {
                self.dungeon_notes(ui);
            }
            self.figures(ui);
        });
        let tab = self.state.tab;
        if tab != Tab::Rooms && self.session.shown_map.is_some() {
            self.session.shown_map = None;
        }
        let scroll = egui::ScrollArea::vertical().id_salt(tab as usize).auto_shrink(false);
        scroll.show(ui, |ui| match tab {
            Tab::Level => {
                self.biomes(ui);
                if self.session.scene == Scene::Dungeon {
                    self.plans(ui);
                }
                ui.collapsing("what each floor gets", |ui| self.run_forecast(ui));
                self.keys(ui, &[self.session.scene.name()]);
            }
            Tab::Rooms => self.rooms(ui),
            Tab::Monsters => {
                self.keys(ui, &["monsters", "boards"]);
                self.content_keys(ui, Category::Monsters);
            }
            Tab::Loot => {
                self.keys(ui, &["loot"]);
                self.content_keys(ui, Category::Relics);
            }
            Tab::Player => {
                self.keys(ui, keys::PLAYER_SECTIONS);
                self.content_keys(ui, Category::Weapons);
            }
            Tab::Presets => self.presets(ui),
            Tab::Inspect => self.inspection(ui),
            Tab::Export => self.exporting(ui),
            Tab::Config => self.config_text(ui),
        });
    }

    fn scenes(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.heading("Workshop");
            for scene in Scene::iter() {
                if ui.selectable_label(self.session.scene == scene, scene.name()).clicked() {
                    self.session.scene = scene;
                }
            }
        });
    }

    fn tabs(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 2.0);
            for tab in Tab::iter().filter(|&tab| tab != Tab::Config || web_page().is_some()) {
                ui.selectable_value(&mut self.state.tab, tab, <&str>::from(tab));
            }
        });
    }

    /// Shows the result of the last request. An answer that is higher than `most_height` scrolls,
    /// and so leaves room for the tab.
    fn answer(&self, ui: &mut Ui, most_height: f32) {
        let (text, colour) = match &self.state.answer {
            Some(Ok(done)) => (done, theme::DONE),
            Some(Err(refusal)) => (refusal, theme::REFUSED),
            None => return,
        };
        // The foot offers only the height that it had last frame, so the least height is given too.
        egui::ScrollArea::vertical()
            .id_salt(text)
            .max_height(most_height)
            .min_scrolled_height(most_height)
            .auto_shrink([false, true])
            .show(ui, |ui| ui.label(RichText::new(text).size(11.5).color(colour)));
        ui.separator();
    }

    /// The config of the level on the screen, which may be a preset chosen in the menu of free play.
    fn shown_config(&self) -> Config {
        let config = self.live_config.config();
        self.session.preset.as_ref().map_or_else(|| config.clone(), |it| it.applied_to(config))
    }

    /// Shows a refusal, or else clears the last answer.
    fn note(&mut self, result: Result<(), ConfigError>) {
        self.state.answer = result.err().map(|error| Err(error.to_string()));
    }
}
