//! Each thing is taught once, in one prompt, when it first matters. The profile remembers which.

use bevy::{ecs::system::SystemParam, prelude::*, time::Stopwatch};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::marked_square::{glance_at, mine_at_a_glance};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            level::LevelRole,
            rules::{ActiveConfig, ActiveContent},
            schedule::{FrameSystems, is_ticking},
            space::{self, TILE},
        },
        input::{actions::Actions, board_cursor::HeldCursor, hero::glowing_number},
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
        session::{
            bindings::Action,
            profile::{Profile, change_profile},
            recording::playback::Playback,
        },
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            hero::{Hero, HeroTile, inventory::Inventory, sight::Sight},
            mazes::{hunter::MazeHunt, weak_walls::is_weak_wall},
            monsters::{Monster, Mood, foes::Foes},
            physics::Body,
            terrain::{footing::SpikeClock, ground::Ground},
        },
        ui::control_names::ControlNames,
    },
    levels::{
        Scene,
        grid::{Area, Pos},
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
        teach
            .in_set(FrameSystems::Draw)
            .run_if(is_ticking)
            .run_if(not(resource_exists::<Playback>)),
    );
}

/// Seconds for which a lesson that asks for nothing is shown.
const READING_SECONDS: f32 = 7.0;
/// Seconds after which a lesson gives up on a move that the player can do without.
const PATIENT_SECONDS: f32 = 14.0;
/// Steps into a maze after which cutting is taught.
const STEPS_BEFORE_CUTTING: u32 = 6;
/// World units within which a snare is explained.
const SNARE_DISTANCE: f32 = 4.0 * TILE;
/// Seconds on one floor after which a player may well be lost.
const LOST_SECONDS: f32 = 75.0;

/// A lesson that is earlier in this list interrupts a later one, which comes back afterward.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Lesson {
    Dig,
    Mines,
    WrongFlag,
    Count,
    Lead,
    Focus,
    Chord,
    DigForNumbers,
    Hunter,
    Attack,
    Dash,
    Ability,
    UseRelic,
    Snare,
    Cut,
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
    /// The lesson's prompt. `mine_cost` is in hearts, or `None` where a mine ends the game. `number`
    /// is the number that is lit on the board.
    pub(crate) fn words(
        self,
        controls: &ControlNames,
        mine_cost: Option<u32>,
        number: u8,
    ) -> Phrase {
        let [attack, flag] = [Action::Strike, Action::Interact].map(|action| controls.of(action));
        let (device, number) = (controls.device(), u32::from(number));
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
            Self::WrongFlag => phrase!("lesson-wrong-flag"),
            Self::Count => phrase!("lesson-count", device, flag, number),
            Self::Lead => phrase!("lesson-lead"),
            Self::Focus => phrase!("lesson-focus", flag, walk = controls.walking()),
            Self::Chord => phrase!("lesson-chord", device, attack),
            Self::DigForNumbers => {
                phrase!("lesson-dig-for-numbers", device, dig = controls.of(Action::Dig), number)
            }
            Self::Hunter => phrase!("lesson-hunter"),
            Self::Snare => phrase!("lesson-snare"),
            Self::Cut => phrase!("lesson-cut", attack),
            Self::Attack => phrase!("lesson-attack", device, attack),
            Self::Dash => phrase!("lesson-dash", key = controls.of(Action::Dash)),
            Self::Ability => phrase!("lesson-ability", key = controls.of(Action::Ability)),
            Self::UseRelic => phrase!("lesson-use-relic", key = controls.of(Action::UseRelic)),
            Self::Walk => phrase!("lesson-walk", key = controls.walking()),
            Self::Shove => phrase!("lesson-shove"),
            Self::Grass => phrase!("lesson-grass"),
            Self::Relics => phrase!("lesson-relics", key = controls.pausing()),
            Self::DeadEnds => phrase!("lesson-dead-ends"),
            Self::Hint => phrase!("lesson-hint", key = controls.of(Action::Hint)),
        }
    }

    pub(super) fn is_about_a_fight_on_a_board(self) -> bool {
        use Lesson::{Chord, Count, DigForNumbers, Focus, Lead, WrongFlag};
        matches!(self, WrongFlag | Count | Lead | Focus | Chord | DigForNumbers)
    }

    /// Whether the lesson is one of a board's further moves, which do not interrupt each other.
    fn is_a_further_move(self) -> bool {
        matches!(self, Self::Focus | Self::Chord | Self::DigForNumbers)
    }

    /// Whether the lesson waits for the player to do something. If not, reading it is enough.
    fn asks_for_a_move(self) -> bool {
        self.is_about_a_fight_on_a_board() && self != Self::WrongFlag
            || matches!(self, Self::Dig | Self::Attack | Self::Cut)
    }
}

/// The state of play that decides which lesson is due.
#[derive(SystemParam)]
pub(super) struct LessonContext<'w, 's> {
    level: Res<'w, CurrentLevel>,
    role: Res<'w, LevelRole>,
    config: Res<'w, ActiveConfig>,
    ground: Res<'w, Ground>,
    clock: Res<'w, SpikeClock>,
    inventory: Single<'w, 's, &'static Inventory>,
    class: Single<'w, 's, &'static Hero>,
    board: Option<Res<'w, MinefieldBoard>>,
    hero: Single<'w, 's, (&'static Body, &'static HeroTile)>,
    sight: Single<'w, 's, &'static Sight>,
    content: Res<'w, ActiveContent>,
    hunt: Res<'w, MazeHunt>,
    actions: Actions<'w>,
    cursor: Res<'w, HeldCursor>,
    monsters: Query<'w, 's, &'static Monster>,
    foes: Foes<'w, 's>,
    rooms: Query<'w, 's, &'static MinedRoom>,
}

impl LessonContext<'_, '_> {
    /// The hero's mined room, unless its waves have yet to come or are over.
    fn room(&self) -> Option<&MinedRoom> {
        let is_in_use = |room: &MinedRoom| room.is_in_fight || room.plan.is_none();
        self.rooms.iter().find(|room| room.holds(self.hero.1.tile) && is_in_use(room))
    }

    fn can_fire(&self, command: HeroCommand) -> bool {
        let perks = self.inventory.fired_by(command, &self.class.class, &self.content);
        perks.iter().any(|held| self.inventory.can_fire(held))
    }

    /// Whether the player has learnt a lesson that has been shown for these seconds.
    fn has_learnt(&self, lesson: Lesson, seconds: f32, cues: &[CueKind]) -> bool {
        let is_tired = seconds > PATIENT_SECONDS;
        match lesson {
            Lesson::Walk => self.hero.1.steps >= 3,
            Lesson::Dig => cues.contains(&CueKind::Dig),
            Lesson::Count => self.room().is_some_and(has_a_proved_flag),
            Lesson::Lead => cues.contains(&CueKind::Erupt),
            Lesson::Focus => is_tired || self.cursor.0.is_some_and(|cursor| cursor.has_moved),
            Lesson::Chord => is_tired || cues.contains(&CueKind::Chord),
            Lesson::DigForNumbers => {
                let digs = [Action::Dig, Action::MiddleClick];
                is_tired || digs.iter().any(|action| self.actions.just_pressed(action))
            }
            Lesson::Cut => is_tired || cues.contains(&CueKind::Crumble),
            Lesson::Attack => cues.contains(&CueKind::Hit) || cues.contains(&CueKind::Slay),
            _ => seconds > READING_SECONDS,
        }
    }

    fn calls_for(&self, lesson: Lesson) -> bool {
        let ((body, hero), is_run) = (*self.hero, *self.role != LevelRole::Free);
        let mut awake = std::iter::once_with(|| self.foes.apparent(body.at))
            .flatten()
            .filter(|foe| foe.monster.mood != Mood::Unaware);
        let board = self.board.as_ref().filter(|board| !board.is_cleared());
        let (room, fight) = (self.room(), self.room().filter(|room| room.asks_for_a_flag()));
        let is_hazard = |tile| is_hazard(&self.ground, tile);
        match lesson {
            Lesson::Dig => board.is_some(),
            Lesson::Mines => board.is_some_and(|board| board.game.first_dig().is_some()),
            Lesson::WrongFlag => fight.is_some_and(|room| room.flags_trampled > 0),
            Lesson::Lead => {
                room.is_some_and(|room| room.tiles_showing(Face::Flagged).next().is_some())
                    && awake.next().is_some()
            }
            Lesson::Count => room.is_some_and(|room| {
                mine_at_a_glance(room, hero.tile).is_some() && !has_a_proved_flag(room)
            }),
            Lesson::Focus => {
                self.config.boards.focus_seconds > 0.0
                    && fight.is_some_and(|room| room.tiles_showing(Face::Flagged).next().is_none())
            }
            Lesson::Chord => {
                fight.and_then(|room| nearest_chord(room, hero.tile, &self.config)).is_some()
            }
            Lesson::DigForNumbers => fight.is_some_and(|room| {
                let needs_numbers =
                    room.siege.is_some() || mine_at_a_glance(room, hero.tile).is_none();
                needs_numbers && glance_at(room, hero.tile, false).is_some()
            }),
            Lesson::Hunter => {
                let is_hunter =
                    |it: &Monster| self.content.monsters[&it.species.id].follows_footprints();
                self.hunt.is_on && self.monsters.iter().any(is_hunter)
            }
            Lesson::Snare => snare_near(&self.hunt, body.at).is_some_and(|it| self.sight.sees(it)),
            Lesson::Cut => {
                hero.steps >= STEPS_BEFORE_CUTTING
                    && weak_wall_near(hero.tile, &self.level, &self.config, &self.ground).is_some()
            }
            Lesson::Attack => awake.next().is_some(),
            Lesson::Dash => awake.any(|foe| foe.attacker.winding_up().is_some()),
            Lesson::Ability => {
                fight.is_none() && self.can_fire(HeroCommand::Ability) && awake.next().is_some()
            }
            Lesson::UseRelic => self.can_fire(HeroCommand::UseRelic) && awake.next().is_some(),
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
                    && !self.level.is_one_map()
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

pub(super) fn teach(
    mut commands: Commands,
    time: Res<Time>,
    context: LessonContext,
    profile: Res<Profile>,
    mut teaching: ResMut<Teaching>,
    mut cues: MessageReader<Cue>,
) {
    let happened: Vec<_> = cues.read().map(|cue| cue.0).collect();
    let learnt = teaching.0.take_if(|(lesson, shown)| {
        context.has_learnt(*lesson, shown.tick(time.delta()).elapsed_secs(), &happened)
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
    // The monsters of the first board wait for a flag in every run, so it always says where.
    let is_first_board = context.room().is_some_and(|room| room.is_teaching);
    let is_due = |&lesson: &Lesson| {
        (!profile.lessons.contains(<&str>::from(lesson))
            || lesson == Lesson::Count && is_first_board)
            && (shown == Some(lesson) && !lesson.asks_for_a_move() || context.calls_for(lesson))
    };
    let due = Lesson::iter().find(is_due);
    // A board changes every second, and a text that changed with it could not be read.
    let is_in_fight = context.room().is_some_and(|room| room.is_in_fight);
    let stays = shown.is_some_and(|shown| {
        shown.is_a_further_move()
            && (is_due(&shown) || shown == Lesson::Focus && is_in_fight)
            && due.is_none_or(|due| due.is_a_further_move() || !due.is_about_a_fight_on_a_board())
    });
    if due != shown && !stays {
        teaching.0 = due.map(|lesson| (lesson, default()));
    }
}

fn has_a_proved_flag(room: &MinedRoom) -> bool {
    provable_mines(&room.game, Reasoning::Glance)
        .any(|proof| room.game.face(proof.square) == Face::Flagged)
}

/// The glowing number that is nearest to a tile.
pub(super) fn nearest_chord(room: &MinedRoom, near: Pos, config: &ActiveConfig) -> Option<Pos> {
    let glowing =
        room.floor.area().tiles().filter(|&it| glowing_number(room, it, config).is_some());
    glowing.min_by_key(|tile| tile.distance_squared(near))
}

/// The tile of an open snare near a point.
pub(super) fn snare_near(hunt: &MazeHunt, point: Vec2) -> Option<Pos> {
    let mut open = hunt.snares.iter().filter(|snare| !snare.is_sprung).map(|snare| snare.tile);
    open.find(|&tile| space::centre(tile).distance(point) <= SNARE_DISTANCE)
}

/// The nearest wall of a maze that can be cut, within two tiles.
pub(super) fn weak_wall_near(
    near: Pos,
    level: &CurrentLevel,
    config: &ActiveConfig,
    ground: &Ground,
) -> Option<Pos> {
    let walls = Area::around(near, 2).tiles().filter(|&it| is_weak_wall(it, level, config, ground));
    walls.min_by_key(|wall| wall.distance_squared(near))
}

/// Whether a monster that is knocked onto this tile comes to harm.
pub(super) fn is_hazard(ground: &Ground, tile: Pos) -> bool {
    matches!(ground.terrain(tile), Terrain::Pit | Terrain::Spikes)
}
