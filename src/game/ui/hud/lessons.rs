//! Each thing is taught once, in one prompt, when it first matters. The profile remembers which.

use bevy::{ecs::system::SystemParam, prelude::*, time::Stopwatch};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            cues::{Cue, CueKind},
            level::LevelRole,
            rules::ActiveConfig,
            schedule::{FrameSystems, is_ticking},
            space,
        },
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        session::{
            bindings::Action,
            profile::{Profile, change_profile},
            recording::playback::Playback,
        },
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            hero::{HeroTile, inventory::Inventory},
            monsters::{Mood, foes::Foes},
            physics::Body,
            terrain::{footing::SpikeClock, ground::Ground},
        },
        ui::control_names::ControlNames,
        view::boards::mined_rooms::PointedMine,
    },
    levels::{
        Scene,
        grid::Pos,
        minefield::{
            proofs::{Reasoning, provable_mines},
            rules::Face,
        },
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Teaching>();
    app.add_systems(
        BUILD_LEVEL,
        (|mut teaching: ResMut<Teaching>| *teaching = default()).in_set(BuildSystems::Clear),
    );
    app.add_systems(
        Update,
        (teach, point_out_a_mine)
            .chain()
            .in_set(FrameSystems::Draw)
            .run_if(is_ticking)
            .run_if(not(resource_exists::<Playback>)),
    );
}

/// Seconds for which a lesson that asks for nothing is shown.
const READING_SECONDS: f32 = 7.0;
/// Seconds on one floor after which a player may well be lost.
const LOST_SECONDS: f32 = 75.0;

/// A lesson that is earlier in this list interrupts a later one, which comes back afterward.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Lesson {
    Dig,
    Mines,
    Lure,
    Flag,
    Attack,
    Dash,
    Walk,
    Shove,
    Grass,
    Relics,
    DeadEnds,
    Hint,
}

/// The lesson on show, and for how long it has been.
#[derive(Resource, Default)]
pub(crate) struct Teaching(pub(crate) Option<(Lesson, Stopwatch)>);

impl Lesson {
    /// The lesson's prompt. `mine_cost` is in hearts, or `None` where a mine ends the game.
    pub(crate) fn words(self, controls: &ControlNames, mine_cost: Option<u32>) -> Phrase {
        let [attack, flag] = [Action::Strike, Action::Interact].map(|action| controls.of(action));
        let device = controls.device();
        match self {
            Self::Dig => phrase!("lesson-dig", device, attack),
            Self::Mines => match mine_cost {
                Some(count) => phrase!(
                    "lesson-mines-cost",
                    device,
                    flag,
                    price = phrase!("count-hearts", count)
                ),
                None => phrase!("lesson-mines-end-game", device, flag),
            },
            Self::Flag => phrase!("lesson-flag", device, flag),
            Self::Lure => phrase!("lesson-lure"),
            Self::Attack => phrase!("lesson-attack", device, attack),
            Self::Dash => phrase!("lesson-dash", key = controls.of(Action::Dash)),
            Self::Walk => phrase!("lesson-walk", key = controls.walking()),
            Self::Shove => phrase!("lesson-shove"),
            Self::Grass => phrase!("lesson-grass"),
            Self::Relics => phrase!("lesson-relics", key = controls.pausing()),
            Self::DeadEnds => phrase!("lesson-dead-ends"),
            Self::Hint => phrase!("lesson-hint", key = controls.of(Action::Hint)),
        }
    }

    /// The cues that show that the player has learnt the lesson. If there are none, reading it is
    /// enough.
    fn proofs(self) -> &'static [CueKind] {
        match self {
            Self::Dig => &[CueKind::Dig],
            Self::Lure => &[CueKind::Blast],
            Self::Flag => &[CueKind::Flag],
            Self::Attack => &[CueKind::Hit, CueKind::Slay],
            _ => &[],
        }
    }
}

/// The state of play that decides which lesson is due.
#[derive(SystemParam)]
struct LessonContext<'w, 's> {
    level: Res<'w, CurrentLevel>,
    role: Res<'w, LevelRole>,
    config: Res<'w, ActiveConfig>,
    ground: Res<'w, Ground>,
    clock: Res<'w, SpikeClock>,
    inventory: Single<'w, 's, &'static Inventory>,
    board: Option<Res<'w, MinefieldBoard>>,
    hero: Single<'w, 's, (&'static Body, &'static HeroTile)>,
    foes: Foes<'w, 's>,
    rooms: Query<'w, 's, &'static MinedRoom>,
}

impl LessonContext<'_, '_> {
    fn calls_for(&self, lesson: Lesson) -> bool {
        let ((body, hero), is_run) = (*self.hero, *self.role != LevelRole::Free);
        let mut awake = std::iter::once_with(|| self.foes.apparent(body.at))
            .flatten()
            .filter(|foe| foe.monster.mood != Mood::Unaware);
        let board = self.board.as_ref().filter(|board| !board.is_cleared());
        let room = self.rooms.iter().find(|room| room.holds(hero.tile));
        let is_hazard = |pos| matches!(self.ground.terrain(pos), Terrain::Pit | Terrain::Spikes);
        match lesson {
            Lesson::Dig => board.is_some(),
            Lesson::Mines => board.is_some_and(|board| board.game.first_dig().is_some()),
            Lesson::Lure => {
                room.is_some_and(|room| room.tiles_showing(Face::Flagged).next().is_some())
                    && awake.next().is_some()
            }
            Lesson::Flag => room.and_then(mine_to_point_out).is_some(),
            Lesson::Attack => awake.next().is_some(),
            Lesson::Dash => awake.any(|foe| foe.attacker.winding_up().is_some()),
            Lesson::Walk => hero.steps < 3,
            Lesson::Shove => awake.any(|foe| {
                !foe.footing.flies && space::tile_at(foe.body.at).ring().into_iter().any(is_hazard)
            }),
            Lesson::Grass => self.ground.terrain(hero.tile).has(Traits::HIDES),
            Lesson::Relics => !self.inventory.relics.is_empty(),
            Lesson::DeadEnds => {
                is_run && self.level.scene() == Scene::Maze && self.config.loot.dead_ends > 0.0
            }
            Lesson::Hint => {
                is_run
                    && !self.level.is_arena()
                    && board.is_none()
                    && self.clock.seconds() > LOST_SECONDS
                    && self
                        .inventory
                        .hints_left(&self.config, *self.role)
                        .is_some_and(|left| left > 0)
            }
        }
    }
}

fn teach(
    mut commands: Commands,
    time: Res<Time>,
    context: LessonContext,
    profile: Res<Profile>,
    mut teaching: ResMut<Teaching>,
    mut cues: MessageReader<Cue>,
) {
    let happened: Vec<_> = cues.read().map(|cue| cue.0).collect();
    let (_, hero_tile) = *context.hero;
    let learnt = teaching.0.take_if(|(lesson, shown)| match lesson.proofs() {
        _ if *lesson == Lesson::Walk => hero_tile.steps >= 3,
        [] => shown.tick(time.delta()).elapsed_secs() > READING_SECONDS,
        proofs => proofs.iter().any(|proof| happened.contains(proof)),
    });
    if let Some((lesson, _)) = learnt {
        return commands.queue(move |world: &mut World| {
            _ = change_profile(world, move |profile| {
                profile.lessons.insert(<&str>::from(lesson).to_owned())
            })
        });
    }
    // A lesson that is only to be read stays until it is read, even if its moment has passed.
    let shown = teaching.0.as_ref().map(|(lesson, _)| *lesson);
    let is_due = |&lesson: &Lesson| {
        !profile.lessons.contains(<&str>::from(lesson))
            && (shown == Some(lesson) && lesson.proofs().is_empty() || context.calls_for(lesson))
    };
    let due = Lesson::iter().find(is_due);
    if due != shown {
        teaching.0 = due.map(|lesson| (lesson, default()));
    }
}

/// The mine nearest to the chest, among those that one number at a time proves.
fn mine_to_point_out(room: &MinedRoom) -> Option<Pos> {
    let mines = provable_mines(&room.game, Reasoning::Glance)
        .map(|proof| proof.square)
        .filter(|&mine| room.game.face(mine) == Face::Hidden);
    mines
        .map(|mine| room.floor.tile(mine))
        .min_by_key(|pos| pos.distance_squared(room.chest_tile()))
}

fn point_out_a_mine(
    teaching: Res<Teaching>,
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut pointed: ResMut<PointedMine>,
) {
    let room = rooms
        .iter()
        .find(|room| matches!(teaching.0, Some((Lesson::Flag, _))) && room.holds(hero.tile));
    pointed.set_if_neq(PointedMine(room.and_then(mine_to_point_out)));
}
