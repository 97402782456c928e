//! What the camera shows while the bot plays whole runs: how much of it is floor, and whether it
//! leaves out anything that the player needs to see.

use bevy::{prelude::*, time::TimeUpdateStrategy, window::PrimaryWindow};

use crate::{
    config::Config,
    content::Content,
    game::{
        core::{schedule::TICK, space, states::Screen},
        input::hero::PlayArea,
        playtest::{self, Course, pacing::FloorKind, watch::Watch},
        plugin::CurrentLevel,
        session::recording::recorder::Recorder,
        sim::{
            combat::attacks::Attacker,
            hero::{Hero, sight::Sight},
            monsters::{Monster, ambush::Ambush},
            physics::Body,
            terrain::ground::Ground,
        },
        view::{camera, frame, lighting::light::Fog},
    },
    levels::{
        Seed,
        grid::{Area, Pos},
        terrain::Terrain,
    },
};

/// The window in which the share of floor is measured, in pixels.
pub(crate) const WINDOW: UVec2 = UVec2::new(1280, 720);
const TICKS_A_FRAME: u32 = 4;

/// One frame of play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) kind: FloorKind,
    /// The share of the window that lies over tiles which are not wall or rock.
    pub(crate) floor: f32,
    /// The same without the floor that fog still hides, which is drawn as rock.
    pub(crate) seen_floor: f32,
    pub(crate) shows_hero: bool,
    /// Whether every monster that winds up an attack is in view.
    pub(crate) shows_attackers: bool,
    /// Whether all the floor of a sealed room or an arena is in view. It is true elsewhere.
    pub(crate) shows_sealed_room: bool,
    /// How fast the camera moves, in heights of the window a second. It is 0 after a cut.
    pub(crate) pan: f32,
    /// Whether the hero fights in a sealed room or an arena.
    pub(crate) is_sealed: bool,
}

/// Has the bot play a run in a window of this size, and returns its frames of play.
pub(crate) fn frames_of_run(config: &Config, seed: &Seed, window: UVec2) -> Vec<Frame> {
    let mut app = playtest::prepare(config, &Content::built_in(), Course::Run, &default(), seed);
    app.world_mut().remove_resource::<Recorder>();
    add_camera(&mut app, window);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TICKS_A_FRAME * TICK));
    let mut frames = Vec::new();
    while !app.world().resource::<Watch>().is_over {
        app.update();
        frames.extend(app.world_mut().run_system_cached(judge_frame).ok().flatten());
    }
    frames
}

/// Gives an app that runs only the rules a window and the camera, and nothing else of the view.
pub(in crate::game) fn add_camera(app: &mut App, window: UVec2) {
    app.world_mut().spawn((PrimaryWindow, Window { resolution: window.into(), ..default() }));
    app.init_resource::<UiScale>().insert_resource(Fog(true));
    frame::plugin(app);
    camera::plugin(app);
}

/// The value that this many percent of some values lie below, or `None` if there are none.
pub(crate) fn percentile(values: impl Iterator<Item = f32>, percent: usize) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() * percent / 100).or(values.last()).copied()
}

fn judge_frame(
    screen: Res<State<Screen>>,
    area: Res<PlayArea>,
    window: Single<&Window>,
    level: Res<CurrentLevel>,
    ground: Res<Ground>,
    hero: Single<(&Body, &Sight), With<Hero>>,
    monsters: Query<(&Body, &Attacker), With<Monster>>,
    ambushes: Query<&Ambush>,
    mut last_centre: Local<Option<Vec2>>,
) -> Option<Frame> {
    let before = last_centre.take().filter(|_| !level.is_changed());
    let shown = area.in_world().filter(|_| *screen == Screen::Playing)?;
    let moved = last_centre.insert(shown.center()).distance(before.unwrap_or(shown.center()));
    let (hero, sight) = *hero;
    let kind = FloorKind::of(&level);
    let arena = level.rooms().first().map(|room| room.area).filter(|_| kind == FloorKind::Arena);
    let sealed = ambushes.iter().find(|it| it.is_shut()).map(|it| it.room).or(arena);

    let whole_window = (window.size() * area.scale).element_product();
    let (mut floor, mut seen_floor) = (0.0, 0.0);
    let is_floor = |&tile: &Pos| !matches!(ground.terrain(tile), Terrain::Wall | Terrain::Crack);
    for tile in space::area(shown).clip(level.tiles.area()).tiles().filter(is_floor) {
        let part = space::rect(Area::square(tile, 1)).intersect(shown).size().element_product();
        // No fog lies on an arena or a minefield.
        let is_bare = matches!(kind, FloorKind::Arena | FloorKind::Minefield);
        floor += part / whole_window;
        seen_floor += part / whole_window * f32::from(is_bare || sight.remembers(tile));
    }
    // The view's corner is rounded to a pixel of the screen.
    let holds = |rect: Rect| [rect.min, rect.max].iter().all(|&it| shown.inflate(1.0).contains(it));
    let mut attackers = monsters.iter().filter(|(_, attacker)| attacker.winding_up().is_some());
    Some(Frame {
        kind,
        floor,
        seen_floor,
        shows_hero: holds(Rect::from_center_half_size(hero.at, Vec2::splat(hero.radius))),
        shows_attackers: attackers.all(|(body, _)| shown.contains(body.at)),
        shows_sealed_room: sealed.is_none_or(|room| holds(space::rect(room))),
        pan: moved / shown.height() / (TICKS_A_FRAME * TICK).as_secs_f32(),
        is_sealed: sealed.is_some(),
    })
}
