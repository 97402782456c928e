//! Steps through the seeds whose figures meet conditions, searching off the main thread.

use std::time::Duration;

use bevy::{
    prelude::ResMut,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready, futures_lite::future::yield_now},
};
use bevy_egui::egui::{Button, Key, Label, TextEdit, Ui};
use web_time::Instant;

use super::{Panel, PanelState};
use crate::{
    config::{
        ConfigError,
        condition::Condition,
        search::{Search, SearchResult},
    },
    levels::{Recipe, Scene, Seed},
    platform::web_page,
};

#[derive(Default)]
pub(super) struct Finder {
    text: String,
    running: Option<Running>,
}

struct Running {
    /// What runs the search. Dropping it stops the search.
    worker: Worker,
    /// The recipe and the seed that the search began from. Its answer is of no use once the panel
    /// has other ones.
    origin: (Recipe, Seed),
}

enum Worker {
    Task(Task<SearchResult>),
    /// A page has one thread, so there the search gets a part of each frame.
    Frames(Box<Search>),
}

impl Worker {
    const TIME_A_FRAME: Duration = Duration::from_millis(12);

    fn start(mut search: Search) -> Self {
        if web_page().is_some() {
            return Self::Frames(Box::new(search));
        }
        Self::Task(AsyncComputeTaskPool::get().spawn(async move {
            loop {
                match search.advance() {
                    Some(outcome) => return outcome,
                    None => yield_now().await,
                }
            }
        }))
    }

    fn poll(&mut self) -> Option<SearchResult> {
        match self {
            Self::Task(task) => check_ready(task),
            Self::Frames(search) => {
                let start = Instant::now();
                std::iter::from_fn(|| {
                    (start.elapsed() < Self::TIME_A_FRAME).then(|| search.advance())
                })
                .flatten()
                .next()
            }
        }
    }
}

pub(super) fn cancel_search(mut state: ResMut<PanelState>) {
    state.finder.running = None;
}

impl Panel<'_> {
    pub(super) fn finder(&mut self, ui: &mut Ui) {
        self.follow_search();
        ui.horizontal(|ui| {
            ui.add_sized([26.0, 18.0], Label::new("find"));
            let field = TextEdit::singleline(&mut self.state.finder.text);
            let field = ui.add(field.hint_text(example(self.session.scene)).desired_width(190.0));
            if field.changed() {
                self.state.finder.running = None;
            }
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let is_idle = self.state.finder.running.is_none();
            for (label, step) in [("<", -1), (">", 1)] {
                let button = ui.add_enabled(is_idle, Button::new(label));
                let is_clicked =
                    button.on_hover_text("Step through the seeds that match").clicked();
                if is_clicked || (is_entered && step > 0) {
                    let started = self.start_search(step);
                    self.note(started);
                }
            }
            if !is_idle {
                if ui.button("Stop").clicked() {
                    self.state.finder.running = None;
                }
                ui.spinner();
            }
        });
    }

    fn origin(&self) -> (Recipe, Seed) {
        let config = self.live_config.config();
        let recipe =
            self.live_content.content.configured(config).recipe(config, self.session.scene);
        (recipe, self.session.seed.clone())
    }

    fn start_search(&mut self, step: i64) -> Result<(), ConfigError> {
        let scene = self.session.scene;
        self.live_config.config().check_playable(scene, [])?;
        let conditions = Condition::parse_list(&self.state.finder.text, scene)?;
        if conditions.is_empty() {
            let help = format!("type conditions on the figures below, as in {}", example(scene));
            return Err(ConfigError::new("there is nothing to find", help));
        }
        let origin = self.origin();
        let content = self.live_content.content.configured(self.live_config.config());
        let furniture = content.furniture(content.biome(self.live_config.config().biome_of(scene)));
        let search = Search::new(origin.0.clone(), furniture, conditions, origin.1.clone(), step);
        self.state.finder.running = Some(Running { worker: Worker::start(search), origin });
        Ok(())
    }

    fn follow_search(&mut self) {
        let origin = self.origin();
        let running = &mut self.state.finder.running;
        running.take_if(|running| running.origin != origin);
        let Some(outcome) = running.as_mut().and_then(|it| it.worker.poll()) else {
            return;
        };
        *running = None;
        self.state.answer = Some(match outcome {
            SearchResult::Found(seed) => {
                self.session.seed = seed;
                Ok(format!("Seed {} matches.", self.session.seed))
            }
            SearchResult::NoMatch { tried: 0, .. } => {
                Err("No seed comes before this one.".to_owned())
            }
            SearchResult::NoMatch { tried, last } => Err(format!(
                "No match as far as seed {last} ({tried} tried). Loosen a condition, or start from another seed."
            )),
        });
    }
}

fn example(scene: Scene) -> &'static str {
    match scene {
        Scene::Dungeon => "route_length>120, locks=2",
        Scene::Maze => "route_length>200",
        Scene::Minefield => "hardest_deduction>=overlap",
    }
}
