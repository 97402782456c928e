//! The fights behind the title screen: which one is on, and when the next begins.
//!
//! They are played by the real rules in a level of their own, which is made from the built-in config
//! and content. So no file of the player's can break them.

use std::{sync::LazyLock, time::Duration};

use bevy::prelude::*;
use rand::RngExt;

use super::{Mode, Session};
use crate::{
    config::Config,
    content::{Content, floor::FloorPlan, outfit::Outfit},
    game::{
        core::{
            level::{LevelRole, Verdict},
            schedule::{FrameSystems, Hold, Holds, PlaysBehindTitle},
            states::Screen,
        },
        plugin::{BUILD_LEVEL, BuildSystems},
        scenes::request::LevelRequest,
        sim::{hero::inventory::Inventory, monsters::ambush::Ambush},
    },
    levels::{Scene, Seed},
};

pub(super) fn plugin(app: &mut App) {
    let has_fights = resource_exists::<TitleFights>;
    let restart = |mut course: ResMut<TitleFightCourse>| *course = default();
    app.init_resource::<TitleFightCourse>();
    app.add_systems(BUILD_LEVEL, restart.in_set(BuildSystems::Clear));
    app.add_systems(
        RunFixedMainLoop,
        play_while_watched.before(RunFixedMainLoopSystems::BeforeFixedMainLoop).run_if(has_fights),
    );
    app.add_systems(
        Update,
        follow_course.in_set(FrameSystems::Listen).run_if(resource_equals(PlaysBehindTitle(true))),
    );
    let move_on = |mut fights: ResMut<TitleFights>| fights.number += 1;
    app.add_systems(OnExit(Screen::Title), move_on.run_if(has_fights));
}

/// A few rooms, of which one is mined. Its board is large enough for chords, and small enough to be
/// shown large beside the title's page.
const LEVEL: &str = "
[dungeon]
width = 46
height = 36
rooms = 5
room_min = 9
room_max = 11
caves = 0
locks = 0
secrets = 0
treasure_rooms = 0
shops = 0
altars = 0
ambushes = 0
mined_rooms = 1
";
static CONFIG: LazyLock<Config> =
    LazyLock::new(|| Config::from_toml(LEVEL).expect("a test plays the title's fights"));

/// How long a fight that has ended stays on the screen.
const AFTERMATH: Duration = Duration::from_millis(1800);
/// A fight that takes longer than this gives way to the next.
const LONGEST: Duration = Duration::from_secs(70);

/// While this resource exists, the bot fights behind the title. Without it, as in an app with no
/// window, a dungeon lies there in which nobody plays.
#[derive(Resource)]
pub(crate) struct TitleFights {
    seed: Seed,
    /// How many fights there have been.
    pub(crate) number: usize,
}

impl TitleFights {
    pub(crate) fn new(seed: &Seed) -> Self {
        Self { seed: seed.derive("title"), number: 0 }
    }

    /// The config of the present fight, and its level. The biomes of a run take turns.
    pub(super) fn request(&self, content: &Content) -> (Config, LevelRequest) {
        let mut config = CONFIG.clone();
        let mut biomes = config.run.biomes.to_vec();
        let turn = (self.number + self.seed.stream("biome").random::<u8>() as usize) % biomes.len();
        config.biome = Some(biomes.swap_remove(turn));
        let seed = self.seed.derive(&self.number.to_string());
        let FloorPlan { recipe, furniture, seed, stock, .. } =
            FloorPlan::alone(&config, content, &seed, Scene::Dungeon);
        let request = LevelRequest {
            recipe,
            role: LevelRole::TitleFight,
            stock,
            shown_map: None,
            hero: Outfit::default().hero_in(content),
            inventory: Inventory::starting_with(content.draw_weapon(&furniture.biome, &seed)),
            is_arriving: false,
            furniture,
            seed,
            wounds: 0,
            way: 0,
            attempt: 0,
        };
        (config, request)
    }
}

/// How far the present fight has come, in the real time for which it has been watched.
#[derive(Resource, Default)]
pub(crate) struct TitleFightCourse {
    pub(crate) elapsed: Duration,
    /// The time until the next fight, once this one has ended.
    pub(crate) time_left: Option<Duration>,
}

/// This is decided just before the ticks, so that none of them comes after the player has begun
/// something else.
fn play_while_watched(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    role: Res<LevelRole>,
    holds: Res<Holds>,
    mut plays: ResMut<PlaysBehindTitle>,
) {
    plays.set_if_neq(PlaysBehindTitle(
        session.mode == Mode::Title
            && *screen == Screen::Title
            && *role == LevelRole::TitleFight
            && !holds.intersects(Hold::AWAY | Hold::HIDDEN),
    ));
}

fn follow_course(
    time: Res<Time<Real>>,
    verdict: Res<Verdict>,
    ambushes: Query<&Ambush>,
    mut course: ResMut<TitleFightCourse>,
    mut fights: ResMut<TitleFights>,
) {
    // A frame after a long rest counts as no more than the ticks that it may hold.
    let delta = time.delta().min(Time::<Virtual>::default().max_delta());
    course.elapsed += delta;
    let is_over = *verdict != Verdict::Open
        || course.elapsed > LONGEST
        || !ambushes.iter().any(|ambush| ambush.is_mined);
    course.time_left = match course.time_left {
        Some(left) => Some(left.saturating_sub(delta)),
        None => is_over.then_some(AFTERMATH),
    };
    if course.time_left == Some(Duration::ZERO) {
        fights.number += 1;
    }
}
