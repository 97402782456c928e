//! The bosses that a chord, a dig or the loss of their brood opens, and the last, who asks for a flag,
//! a dig and a chord in turn.

use std::fs;

use super::{replays::state_of, *};
use crate::{
    config::skill::Skill,
    content::outfit::Outfit,
    game::{
        core::commands::HeroCommand,
        playtest::{Course, Ending, Player, playtest},
        session::{
            resuming::{SavedRuns, resume_run},
            run,
            saving::save_run,
        },
        sim::{
            combat::conditions::Conditions,
            monsters::Monster,
            terrain::{exit::Exit, ground::Ground, hedges::Hedges},
        },
    },
    levels::{
        grid::Distances,
        minefield::{
            proofs::{Reasoning, proofs, provable_mines},
            rules::Face,
        },
    },
};

const ARENAS: [&str; 4] = ["counting-house", "rose-court", "worm-hollow", "throne-warren"];

/// The built-in content, in which the classic biome has this one arena.
fn content_with(arena: &str) -> Arc<Content> {
    let file = format!("like = '{arena}'\nbiomes = ['classic']\nlast = false");
    Content::with_mods(&[("rooms/trial.toml", &file)]).unwrap()
}

fn one_arena(lines: &str) -> Config {
    config(&format!("biome = 'classic'\nrun = {{ floors = ['arena'], full_length = 1 }}\n{lines}"))
}

/// A fight against a boss that does no harm, and the folder in which it is saved.
struct Fight {
    game: Game,
    folder: tempfile::TempDir,
}

impl Fight {
    fn in_arena(arena: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let config = one_arena(&format!("player.health = 30\n{}", harmless_monsters()));
        let app = headless::app_with_content(&config, content_with(arena), store_in(folder.path()));
        let mut game = Game::started(app);
        game.world_mut().resource_mut::<Session>().outfit.weapon = Some(Id::new("sword"));
        run::start_configured(game.world_mut());
        game.until(|game| matches!(game.get::<Exit>(), Exit::Guarded(_)));
        game.until(|game| game.boss_state().mood.is_hunting());
        Self { game, folder }
    }

    /// Saves the run, and goes on in a new game that has loaded it.
    fn save_and_load(&mut self) {
        save_run(self.game.world_mut());
        let folder = tempfile::tempdir().unwrap();
        fs::copy(self.folder.path().join("run.json"), folder.path().join("run.json")).unwrap();
        let mut game = Game::at_title(&config(""), store_in(folder.path()));
        let saved = game.get::<SavedRuns>()[0].clone();
        resume_run(game.world_mut(), &saved);
        game.update();
        assert_eq!(state_of(game.world_mut()), state_of(self.game.world_mut()));
        assert_eq!(game.get::<Ground>().walk, self.game.get::<Ground>().walk);
        // A fight that has been loaded waits for a key.
        game.tap(&[KeyCode::KeyZ]);
        *self = Self { game, folder };
    }
}

impl Game {
    fn monsters_where(&self, test: impl Fn(&Monster) -> bool) -> Vec<Entity> {
        let mut monsters = self.world().try_query::<(Entity, &Monster)>().unwrap();
        monsters.iter(self.world()).filter(|(_, it)| test(it)).map(|(entity, _)| entity).collect()
    }

    fn boss(&self) -> Entity {
        self.monsters_where(|it| it.summoner.is_none())[0]
    }

    fn boss_state(&self) -> &Monster {
        self.of(self.boss())
    }

    fn is_boss_down(&self) -> bool {
        self.of::<Conditions>(self.boss()).is_stunned()
    }

    fn tremors(&self) -> Vec<Pos> {
        self.boss_state().dive.as_ref().map(|dive| dive.tremors.clone()).unwrap_or_default()
    }

    /// The one trembling square that the numbers prove safe. All the others are mines.
    fn proved_lair(&self) -> Pos {
        let (room, tremors) = (self.mined_room(), self.tremors());
        let safe = proofs(&room.game, Reasoning::Chain).into_iter().filter(|it| !it.is_mine);
        let lairs: Vec<_> =
            safe.map(|it| room.floor.tile(it.square)).filter(|it| tremors.contains(it)).collect();
        let mines = tremors.iter().filter(|&&tile| room.hides_a_mine(tile)).count();
        assert_eq!((lairs.len(), mines), (1, tremors.len() - 1));
        assert!(mines > 0);
        lairs[0]
    }

    /// Flags the mines of a number, and returns the number's tile.
    fn make_a_number_glow(&mut self) -> Pos {
        let room = self.mined_room();
        let mines_round = |number| {
            let around = room.floor.size().neighbours(number).map(|it| room.floor.tile(it));
            around.filter(|&tile| room.hides_a_mine(tile)).collect::<Vec<_>>()
        };
        let numbers = provable_mines(&room.game, Reasoning::Glance).filter_map(|it| it.number);
        let number = numbers.min_by_key(|&number| mines_round(number).len()).unwrap();
        mines_round(number).into_iter().for_each(|mine| self.order(HeroCommand::FlagAt(mine)));
        room.floor.tile(number)
    }

    fn put_boss(&mut self, tile: Pos) {
        let boss = self.boss();
        self.world_mut().get_mut::<Transform>(boss).unwrap().translation =
            space::centre(tile).extend(0.0);
        self.ticks(2);
    }

    /// Strikes a number, wiping any ink off it first, and puts the boss into the shockwave.
    fn chord_under_boss(&mut self, number: Pos) {
        self.put_hero(space::centre(number));
        self.order(HeroCommand::ChordAt(number));
        self.put_boss(number);
        self.ticks(10);
    }

    fn wound_boss_to(&mut self, share_left: f32) {
        let boss = self.boss();
        let mut health = self.world_mut().get_mut::<Health>(boss).unwrap();
        health.wounds = (health.full as f32 * (1.0 - share_left)) as u32;
        self.update();
    }

    fn grown_hedges(&self) -> usize {
        self.get::<Hedges>().values().filter(|hedge| hedge.is_grown).count()
    }
}

#[test]
fn the_tallyman_floats_over_a_flag_and_falls_to_a_chord() {
    let mut fight = Fight::in_arena("counting-house");
    let number = fight.game.make_a_number_glow();
    let flag = fight.game.mined_room().tiles_showing(Face::Flagged).next().unwrap();
    fight.game.put_boss(flag);
    assert!(fight.game.mined_room().hides_a_mine(flag) && !fight.game.is_boss_down());
    fight.save_and_load();
    fight.game.chord_under_boss(number);
    assert!(fight.game.is_boss_down());
}

#[test]
fn where_chords_have_no_shockwave_the_tallyman_has_no_armour() {
    let weakness = |lines| Content::built_in().tuned(&config(lines)).monsters["tallyman"].weakness;
    assert!(weakness("").is_some() && weakness("boards.shockwave = 0").is_none());
}

#[test]
fn the_bramble_queen_falls_with_her_last_heart_and_plants_again() {
    let mut fight = Fight::in_arena("rose-court");
    let hearts = |game: &Game| game.monsters_where(|it| it.summoner.is_some());
    fight.game.until(|game| hearts(game).len() == 2 && game.grown_hedges() >= 8);
    let hero = fight.game.hero_tile();
    let walks = Distances::measure(&fight.game.get::<Ground>().walk, hero);
    let is_shut_in =
        |&heart: &Entity| walks.at(space::tile_at(fight.game.place_of(heart))).is_none();
    assert!(hearts(&fight.game).iter().any(is_shut_in));
    for is_last in [false, true] {
        fight.save_and_load();
        fight.game.strike(hearts(&fight.game)[0], 99, default());
        assert_eq!(fight.game.is_boss_down(), is_last);
    }
    fight.game.until(|game| hearts(game).len() == 2);
}

#[test]
fn the_numbers_always_prove_where_the_rock_wyrm_hides_and_a_dig_there_hauls_it_out() {
    let mut fight = Fight::in_arena("worm-hollow");
    for nth in 0..3 {
        fight.game.until(|game| !game.is_boss_down());
        fight.game.until(|game| game.boss_state().dive.is_some());
        fight.game.until(|game| !game.tremors().is_empty());
        fight.save_and_load();
        let game = &mut fight.game;
        let (lair, harm) = (game.proved_lair(), game.harm_to(game.boss()));
        game.strike(game.boss(), 99, default());
        assert_eq!(game.harm_to(game.boss()), harm, "no blow reaches it under the board");
        game.order(HeroCommand::DigAt(lair));
        assert!(game.is_boss_down() && game.harm_to(game.boss()) > harm);
        assert_eq!(space::tile_at(game.place_of(game.boss())), lair);
        // With every safe square dug, the next dive needs a new board.
        if nth == 1 {
            game.covered(false).into_iter().for_each(|it| game.order(HeroCommand::DigAt(it)));
        }
    }
}

#[test]
fn a_wrong_dig_meets_a_mine_and_a_rock_wyrm_that_is_left_alone_bursts_up_under_the_hero() {
    let Fight { mut game, .. } = Fight::in_arena("worm-hollow");
    game.until(|game| !game.tremors().is_empty());
    let lair = game.proved_lair();
    let mine = game.tremors().into_iter().find(|&tile| tile != lair).unwrap();
    game.order(HeroCommand::DigAt(mine));
    assert!(game.wounds() > 0 && !game.is_boss_down() && !game.tremors().contains(&mine));
    game.until(|game| game.boss_state().dive.is_none());
    let hero = *game.of::<Body>(game.hero_entity());
    assert!(!game.is_boss_down() && game.announced(game.boss())[0].touches(&hero));
}

#[test]
fn the_warren_king_grows_more_maze_in_each_phase_and_falls_to_a_flag_a_dig_and_a_chord() {
    let mut fight = Fight::in_arena("throne-warren");
    let mut hedges = 0;
    for share_left in [1.0, 0.65, 0.35] {
        fight.game.wound_boss_to(share_left);
        fight.game.until(|game| game.grown_hedges() > hedges + 5);
        fight.save_and_load();
        let game = &mut fight.game;
        let (room, standing) = (game.mined_room(), game.get::<Hedges>());
        assert!(standing.keys().all(|&tile| !room.is_covered(tile)));
        hedges = standing.len();
        match game.boss_state().phase {
            0 => {
                let mine = game.covered(true)[0];
                game.order(HeroCommand::FlagAt(mine));
                game.put_boss(mine);
            }
            1 => {
                game.until(|game| !game.tremors().is_empty());
                game.order(HeroCommand::DigAt(game.proved_lair()));
            }
            _ => {
                let blast = Hit::new(HitSource::ArmedMine, game.boss(), 1, Vec2::ZERO);
                game.world_mut().write_message(blast);
                game.update();
                assert!(!game.is_boss_down(), "a mine no longer catches him");
                let number = game.make_a_number_glow();
                game.chord_under_boss(number);
                assert!(game.get::<Hedges>().len() < hedges);
            }
        }
        assert!(game.is_boss_down(), "with {share_left} of his health");
    }
    fight.game.until(|game| !game.is_boss_down());
    fight.game.wound_boss_to(0.01);
    fight.game.strike(fight.game.boss(), 999, default());
    fight.game.ticks(2);
    assert_eq!((fight.game.get::<Exit>(), fight.game.get::<Hedges>().len()), (&Exit::Open, 0));
}

#[test]
fn a_phase_cannot_change_a_weakness_that_the_monster_lacks() {
    let mods = [("monsters/rat.toml", "phases.late = { below = 0.5, weak_to = 'dig' }")];
    let mistakes = format!("{:?}", Content::with_mods(&mods).err().unwrap());
    assert!(mistakes.contains("has no armour to open"), "{mistakes}");
}

#[test]
fn the_bot_plays_each_trick_with_each_bare_weapon() {
    for arena in ARENAS {
        let content = content_with(arena);
        for weapon in content.weapons.keys() {
            let outfit = Outfit { weapon: Some(weapon.clone()), ..default() };
            let player = Player { skill: Skill::Expert, outfit, ..Player::default() };
            let config = one_arena("player.health = 30");
            let report = playtest(&config, &content, Course::Run, &player, &Seed::new(1));
            assert_eq!(report.ending, Ending::Won, "{arena} with a {weapon}: {report:?}");
            // Wearing its armour down would take several minutes.
            assert!(report.seconds < 150.0, "{arena} with a {weapon}: {report:?}");
        }
    }
}
