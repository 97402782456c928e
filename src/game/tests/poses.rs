//! Heroes and monsters play the poses that their art has, and do without the rest.

use KeyCode::{KeyD, ShiftLeft, Space};

use super::{combat::ROOM, *};
use crate::{
    art::{Art, CreatureKind, Pose, tests::pink_png},
    content::loaded::Loaded,
    game::{
        sim::monsters::deaths::slay,
        view::{
            art::ArtAssets,
            creatures::{held_up::HeldUp, hero::HeroFigure},
        },
    },
    platform::assets::{self, AssetFile, Layer},
};

/// Loads mods of these TOML files, and of pictures with these names and numbers of frames.
fn load(things: &[(&str, &str)], pictures: &[(&str, u32)]) -> Loaded {
    let things = things
        .iter()
        .map(|(path, text)| AssetFile::new(path.as_ref(), text.as_bytes(), Layer::Mod));
    let pictures = pictures.iter().map(|(name, frames)| AssetFile {
        layer: Layer::Mod,
        ..pink_png(&format!("{name}.png"), 16 * frames, 16)
    });
    Loaded::from_files(assets::built_in().into_iter().chain(things).chain(pictures).collect())
}

impl Game {
    /// The name and the frame of each named picture that can be seen.
    pub(super) fn pictures_shown(&mut self) -> Vec<(String, usize)> {
        let mut sprites = self.world_mut().query::<(&Sprite, &Visibility)>();
        let shown = sprites.iter(self.world()).filter(|(sprite, visibility)| {
            **visibility != Visibility::Hidden && sprite.color.alpha() > 0.0
        });
        let named = |(sprite, _): (&Sprite, _)| {
            let name = self.get::<ArtAssets>().name_of(sprite)?;
            Some((name.to_owned(), sprite.texture_atlas.as_ref()?.index))
        };
        shown.filter_map(named).collect()
    }

    /// Plays on, and lists the pictures that begin with `start`, in the order of their first showing.
    pub(super) fn watch(&mut self, start: &str, ticks: u32) -> Vec<String> {
        let mut seen = Vec::new();
        for _ in 0..ticks {
            self.update();
            for (name, _) in self.pictures_shown() {
                if name.starts_with(start) && !seen.contains(&name) {
                    seen.push(name);
                }
            }
        }
        seen
    }

    pub(super) fn slay(&mut self, monster: Entity) {
        slay(monster, Vec2::ZERO, false).apply(self.world_mut());
        self.world_mut().flush();
    }

    fn hero_picture(&mut self) -> (String, usize) {
        let mut figure = self.world_mut().query_filtered::<&Sprite, With<HeroFigure>>();
        let sprite = figure.single(self.world()).unwrap();
        let name = self.get::<ArtAssets>().name_of(sprite).unwrap();
        (name.to_owned(), sprite.texture_atlas.as_ref().unwrap().index)
    }
}

fn frames_of(name: &str) -> usize {
    Art::built_in().pictures[name].as_ref().unwrap().frames() as usize
}

#[test]
fn every_built_in_monster_winds_up_strikes_and_dies_and_every_hero_has_every_pose() {
    let (content, art) = (Content::built_in(), Art::built_in());
    let monsters = content.monsters.values().map(|monster| {
        (&monster.picture, CreatureKind::Monster, &[Pose::Windup, Pose::Strike, Pose::Death][..])
    });
    let kind = CreatureKind::Hero;
    let heroes = content.heroes.values().map(|hero| (&hero.picture, kind, kind.poses()));
    let mut missing = Vec::new();
    for (picture, kind, poses) in monsters.chain(heroes) {
        let is_drawn =
            |pose| matches!(art.pose(picture, kind, pose), Some(Ok(it)) if it.frames() > 1);
        missing.extend(poses.iter().filter(|&&it| !is_drawn(it)).map(|pose| pose.of(picture)));
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_monster_walks_winds_up_strikes_and_leaves_the_last_frame_of_its_death() {
    let mut game = Game::drawn_arena(&ROOM, "", Content::built_in());
    let rat = game.add("rat", 7, 2);
    assert_eq!(game.watch("rat", 200), ["rat", "rat-walk", "rat-windup", "rat-strike"]);
    game.slay(rat);
    assert_eq!(game.watch("rat", 300), ["rat-death"]);
    assert!(game.pictures_shown().contains(&("rat-death".to_owned(), frames_of("rat-death") - 1)));
}

#[test]
fn the_hero_has_a_pose_for_all_that_it_does_and_its_death_plays_while_time_is_paused() {
    let mut game = Game::drawn_arena(&ROOM, "", Content::built_in());
    assert_eq!(game.hero_picture().0, "hero-idle");
    game.hold(&[KeyD], 10);
    let (name, frame) = game.hero_picture();
    assert!(name == "hero-walk" && frame >= frames_of("hero-walk") / 3 * 2, "{name} {frame}");
    for (key, pose) in [(Space, "hero-attack"), (ShiftLeft, "hero-dash")] {
        game.ticks(40);
        game.tap(&[key]);
        assert_eq!(game.hero_picture().0, pose);
    }
    game.ticks(40);
    game.hit_hero(1, HitSource::Spikes);
    assert_eq!(game.watch("hero-", 90), ["hero-hurt", "hero-idle"]);
    game.hit_hero(99, HitSource::Spikes);
    game.ticks(70);
    assert!(game.get::<Time<Virtual>>().is_paused());
    assert_eq!(game.hero_picture(), ("hero-death".to_owned(), frames_of("hero-death") - 1));
}

#[test]
fn a_relic_that_was_just_taken_is_held_up_for_a_moment() {
    let mut game = Game::drawn_arena(&ROOM, "", Content::built_in());
    game.give(&["spur"]);
    game.ticks(20);
    let shown: Vec<_> = game.pictures_shown().into_iter().map(|(name, _)| name).collect();
    assert!(["hero-hold", "relic-spur", "rays"].iter().all(|it| shown.contains(&it.to_string())));
    game.ticks(100);
    assert!(!game.get::<HeldUp>().is_showing() && game.hero_picture().0 == "hero-idle");
}

#[test]
fn a_mods_plain_pictures_work_and_are_not_mixed_with_the_built_in_poses() {
    let content = load(&[], &[("rat", 3), ("hero", 12)]).content.unwrap();
    let mut game = Game::drawn_arena(&ROOM, "", content);
    game.hold(&[KeyD], 10);
    assert!(matches!(game.hero_picture(), (name, 8..12) if name == "hero"));
    let rat = game.add("rat", 8, 2);
    assert_eq!(game.watch("rat", 200), ["rat"]);
    game.slay(rat);
    assert_eq!(game.watch("rat", 60), ["rat"]);
    assert!(game.watch("rat", 1).is_empty());
}

#[test]
fn a_saved_run_keeps_the_poses_of_a_mod_that_is_gone() {
    let loaded = load(&[], &[("bat", 3), ("bat-death", 2)]);
    loaded.check().unwrap();
    let saved = serde_json::to_string(&*loaded.content.unwrap()).unwrap();
    let mut game = Game::drawn_arena(&ROOM, "", Arc::new(serde_json::from_str(&saved).unwrap()));
    let bat = game.add("bat", 5, 2);
    assert_eq!(game.watch("bat", 200), ["bat"]);
    game.slay(bat);
    game.ticks(60);
    assert!(game.pictures_shown().contains(&("bat-death".to_owned(), 1)));
}

#[test]
fn a_heros_pose_without_three_equal_groups_is_reported_and_passed_over() {
    let loaded = load(&[], &[("hero-walk", 7), ("hero-death", 7)]);
    let message = loaded.check().unwrap_err().to_string();
    let parts = ["hero-walk.png", "7 frames", "three equal groups", "96×16"];
    assert!(parts.iter().all(|it| message.contains(it)) && !message.contains("death"), "{message}");
    assert!(loaded.content.is_ok());
}

#[test]
fn a_picture_that_a_mod_names_for_something_else_is_no_pose() {
    let things = [
        ("heroes/scout.toml", "like = 'knight'\npicture = 'scout'"),
        ("weapons/sword.toml", "attack.picture = 'scout-attack'"),
    ];
    let loaded = load(&things, &[("scout", 12), ("scout-attack", 4), ("scout-dash", 3)]);
    loaded.check().unwrap();
    let content = loaded.content.unwrap();
    let poses = content.poses(&loaded.art).filter(|found| **found.picture == *"scout");
    assert_eq!(poses.map(|found| found.pose).collect::<Vec<_>>(), [Pose::Dash]);
}
