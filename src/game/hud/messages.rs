//! Every line of text over the game: the goal, a config's refusal, prompts, the seed and the keys.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    lessons::Lesson,
    theme::{self, ALARM, BODY, DIM, EDGE, GOLD, INK, PANEL},
};
use crate::{
    config::shortened,
    game::{
        Frame, Tuning,
        flow::{
            Mode, Session,
            build::{Order, Role, Stage},
            notices::Notices,
            progress::{Progress, clock},
            run::Run,
            settings::Settings,
        },
        input::Action,
        menu::Menu,
        play::{carving::Carving, exit::Exit, hero::Footing, minefield::Field},
        view::camera::Lookout,
    },
    levels::{
        Recipe, Scene,
        minefield::rules::{Face, Outcome},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_lines).add_systems(Update, write_lines.in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy)]
enum Line {
    Status,
    Problem,
    Notices,
    Prompt,
    Source,
    Keys,
}

fn spawn_lines(mut commands: Commands) {
    let column = || Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(6),
        padding: UiRect::all(px(10)),
        ..default()
    };
    let centred = TextLayout { justify: Justify::Center, ..default() };
    let backed = |line, colour| {
        let node = Node { padding: UiRect::horizontal(px(6)), ..default() };
        (
            line,
            theme::label("", BODY, colour),
            centred,
            node,
            BackgroundColor(PANEL.with_alpha(0.8)),
        )
    };
    let boxed = |line, colour, edge| {
        let node = Node {
            max_width: percent(90),
            padding: UiRect::axes(px(12), px(5)),
            display: Display::None,
            ..default()
        };
        (line, theme::label("", BODY, colour), theme::panel(edge, node))
    };
    commands.spawn((
        theme::layer(0, column()),
        children![(
            Node { max_width: percent(46), ..default() },
            children![backed(Line::Status, INK)]
        )],
    ));
    commands.spawn((
        theme::layer(
            0,
            Node {
                justify_content: JustifyContent::End,
                row_gap: px(0),
                padding: UiRect::all(px(4)),
                ..column()
            },
        ),
        children![backed(Line::Source, INK), backed(Line::Keys, DIM)],
    ));
    // These two layers lie over the menus, so that nothing can hide a warning.
    commands.spawn((
        theme::layer(2, Node { padding: UiRect::top(px(44)), ..column() }),
        children![boxed(Line::Problem, INK, ALARM)],
    ));
    commands.spawn((
        theme::layer(
            2,
            Node {
                justify_content: JustifyContent::End,
                padding: UiRect::bottom(px(60)),
                ..column()
            },
        ),
        children![boxed(Line::Notices, INK, EDGE), boxed(Line::Prompt, GOLD, EDGE)],
    ));
}

#[derive(SystemParam)]
struct Situation<'w, 's> {
    tuning: Res<'w, Tuning>,
    session: Res<'w, Session>,
    order: Res<'w, Order>,
    stage: Res<'w, Stage>,
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    exit: Res<'w, Exit>,
    lesson: Res<'w, Lesson>,
    run: Option<Res<'w, Run>>,
    field: Option<Res<'w, Field>>,
    carving: Option<Res<'w, Carving>>,
    footing: Query<'w, 's, &'static Footing>,
    gamepads: Query<'w, 's, (), With<Gamepad>>,
}

fn write_lines(
    now: Situation,
    (menu, notices, lookout): (Res<Menu>, Res<Notices>, Res<Lookout>),
    mut lines: Query<(&Line, &mut Text, &mut Node)>,
) {
    for (line, mut text, mut node) in &mut lines {
        let words = match line {
            Line::Problem => now.problem(),
            Line::Notices => notices.shown().collect::<Vec<_>>().join("\n"),
            Line::Source if menu.page().is_none() || now.session.mode == Mode::Title => {
                now.source()
            }
            _ if menu.page().is_some() => String::new(),
            Line::Status | Line::Keys if lookout.is_surveying => String::new(),
            Line::Status => now.status(),
            Line::Prompt => now.prompt().unwrap_or_default(),
            Line::Keys | Line::Source => now.keys(),
        };
        theme::say(&mut text, &mut node, words);
    }
}

impl Situation<'_, '_> {
    fn run(&self) -> Option<&Run> {
        self.run.as_deref().filter(|_| self.session.mode == Mode::Run)
    }

    /// An action's key, and its button too where there is a gamepad.
    fn name(&self, action: Action) -> String {
        let binding = self.settings.bindings.of(action);
        if self.gamepads.is_empty() {
            binding.key_name()
        } else {
            format!("{} ({})", binding.key_name(), binding.button_name())
        }
    }

    fn problem(&self) -> String {
        let scene =
            if self.session.mode == Mode::FreePlay { self.session.scene } else { Scene::Dungeon };
        self.tuning.problem(scene).map(|problem| problem.to_string()).unwrap_or_default()
    }

    fn status(&self) -> String {
        let goal = match (self.order.recipe, *self.exit) {
            _ if matches!(self.order.role, Role::Exhibit(_)) => return String::new(),
            (Recipe::Maze(maze), _) if self.carving.is_some() => {
                return format!(
                    "Carving with {} · {} skips",
                    <&str>::from(maze.algorithm),
                    self.name(Action::Strike)
                );
            }
            (_, Exit::Guarded) => "Slay the guardian".to_owned(),
            (Recipe::Minefield(_), Exit::Barred) => "Dig every safe cell".to_owned(),
            _ if self.order.is_last_floor() => "Take the crown".to_owned(),
            (Recipe::Maze(_), _) => format!(
                "Reach the flag · {} steps",
                self.footing.single().map_or(0, |footing| footing.steps)
            ),
            _ => "Find the stairs".to_owned(),
        };
        match self.run() {
            Some(run) => format!(
                "Floor {} of {} · {goal} · {}",
                run.floor + 1,
                run.floors(),
                clock(self.progress.seconds)
            ),
            None => format!(
                "{goal} · {}",
                clock(self.field.as_ref().map_or(self.progress.seconds, |field| field.seconds))
            ),
        }
    }

    fn prompt(&self) -> Option<String> {
        let Some(field) = self.field.as_ref().filter(|field| !field.is_cleared()) else {
            return self.lesson.prompt(&self.settings.bindings, |action| self.name(action));
        };
        let reason = field.hint.as_ref().map(|hint| {
            let is_misflagged = !hint.is_mine && field.game.face(hint.square) == Face::Flagged;
            format!(
                "{}{}",
                hint.reason,
                if is_misflagged { " Pull your flag to dig it." } else { "" }
            )
        });
        if field.game.outcome() == Outcome::Lost {
            let lesson = reason.map_or("The numbers proved no safe cell.".to_owned(), |reason| {
                format!("The ticked cell was there to dig. {reason}")
            });
            return Some(format!(
                "A mine! {} retries this board, {} takes a new one.\n{lesson}",
                self.name(Action::Retry),
                self.name(Action::NewSeed)
            ));
        }
        let opening = || {
            format!(
                "{} digs underfoot. A number counts the mines around it.",
                self.name(Action::Strike)
            )
        };
        reason.or_else(|| field.game.first_dig().is_none().then(opening))
    }

    fn source(&self) -> String {
        let seed = shortened(self.stage.seed.as_str());
        if let Some(run) = self.run() {
            return format!(
                "{} {} · this floor {seed}",
                if run.is_daily { "daily seed" } else { "seed" },
                shortened(run.seed.as_str())
            );
        }
        let file = self
            .tuning
            .path()
            .map_or("default config".to_owned(), |path| path.display().to_string());
        let edits = if self.tuning.unsaved_edits() > 0 { ", with unsaved changes" } else { "" };
        format!("seed {seed} · {file}{edits}")
    }

    fn keys(&self) -> String {
        use Action::{Dash, Flag, Hint, Map, NewSeed, NextScene, Strike};
        let is_digging = self.field.as_ref().is_some_and(|field| !field.is_cleared());
        let hands = if is_digging {
            [(Strike, "dig"), (Flag, "flag")]
        } else {
            [(Strike, "attack"), (Dash, "dash")]
        };
        let free = [(NewSeed, "new seed"), (NextScene, "scene")]
            .into_iter()
            .filter(|_| self.run().is_none());
        let bound = hands.into_iter().chain([(Hint, "hint"), (Map, "map")]).chain(free);
        let listed: String = bound
            .map(|(action, does)| {
                format!(" · {} {does}", self.settings.bindings.of(action).key_name())
            })
            .collect();
        format!(
            "{} move{listed}{} · Esc menu",
            self.settings.bindings.walking_keys(),
            if self.run().is_none() { " · F1 tune" } else { "" }
        )
    }
}
