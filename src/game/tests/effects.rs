//! Effects end by themselves, stay few, leave boards clear and obey the setting for flashes.

use strum::IntoEnumIterator;

use super::{combat::ROOM, *};
use crate::game::{
    core::{
        cues::{Cue, CueKind},
        level::Verdict,
    },
    session::settings::Settings,
    sim::{boards::mined_rooms::MinedRoom, combat::strikes::Strike},
    view::{
        art::ArtAssets,
        combat::warnings::Warnings,
        effects::{
            animations::Playing,
            debris::{MOST_PIECES, Piece},
            floor_marks::{Fading, LastingMark, MOST_MARKS},
        },
        lighting::light::LightMaterial,
    },
};

impl Game {
    fn cue(&mut self, kind: CueKind, tile: Pos) {
        self.world_mut().write_message(Cue(kind, space::centre(tile)));
    }

    fn count_shown<C: Component>(&mut self) -> usize {
        let mut all = self.world_mut().query_filtered::<(&Visibility, Option<&Sprite>), With<C>>();
        let is_shown = |(visibility, sprite): &(&Visibility, Option<&Sprite>)| {
            **visibility != Visibility::Hidden && sprite.is_none_or(|it| it.color.alpha() > 0.0)
        };
        all.iter(self.world()).filter(is_shown).count()
    }
}

#[test]
fn no_blast_shot_warning_or_flash_stays_on_the_screen_after_a_death() {
    let room = ["##########", "#........#", "#@b......#", "#........#", "##########"];
    let slow = "content.monsters.toadstool.attacks.spit.speed = 1\n\
                content.monsters.beetle.windup_seconds = 5\nplayer.health = 1";
    let mut game = Game::drawn_arena(&room, slow, Content::built_in());
    game.add("toadstool", 7, 1);
    game.add("beetle", 5, 3);
    game.ticks(130);
    game.hold(&[KeyCode::KeyD], 2);
    game.tap(&[KeyCode::Space]);
    game.until(|game| *game.get::<Verdict>() == Verdict::Died);
    assert_eq!(game.get::<RunStats>().killer.as_deref(), Some("barrel"));
    assert!(game.count_shown::<Strike>() > 0 && game.count::<Playing>() > 0);

    game.ticks(120);
    let left =
        [game.count_shown::<Strike>(), game.count_shown::<Warnings>(), game.count::<Playing>()];
    assert_eq!(left, [0; 3]);
    let mut sprites = game.world_mut().query::<&Sprite>();
    assert!(sprites.iter(game.world()).all(|sprite| sprite.color.to_linear().red < 2.0));
}

#[test]
fn a_long_fight_leaves_no_more_than_the_most_marks_and_pieces() {
    let mut game = Game::drawn_arena(&ROOM, "", Content::built_in());
    for nth in 0..2 * MOST_MARKS as i32 {
        game.cue(CueKind::Blast, Pos::new(1 + nth % 10, 1 + nth % 4));
        game.update();
    }
    game.update();
    assert_eq!([game.count::<LastingMark>(), game.count::<Piece>()], [MOST_MARKS, MOST_PIECES]);
    game.ticks(240);
    let left = [game.count::<LastingMark>(), game.count::<Fading>(), game.count::<Piece>()];
    assert_eq!(left, [MOST_MARKS, 0, 0]);
}

#[test]
fn nothing_stays_on_a_board() {
    let mut app = headless::app_with_pictures(LiveConfig::fixed(&config("minefield.waves = 2")));
    app.world_mut().resource_mut::<Session>().enter_free_play(Scene::Minefield);
    let mut game = Game::started(app);
    let board = game.world_mut().query::<&MinedRoom>().single(game.0.world()).unwrap().floor.area();
    let tile = board.top_left().by(4, 4);
    let rat = game.add("rat", tile.x, tile.y);
    game.slay(rat);
    game.cue(CueKind::Erupt, tile);
    game.ticks(45);
    assert!(game.count::<Fading>() >= 3 && game.count::<Piece>() > 0);
    game.ticks(120);
    assert_eq!([game.count::<Fading>(), game.count::<LastingMark>()], [0, 0]);
}

#[test]
fn every_effect_has_its_picture_and_without_flashes_none_is_bright_or_gives_light() {
    for has_flashes in [true, false] {
        let mut game = Game::drawn_arena(&ROOM, "", Content::built_in());
        game.world_mut().resource_mut::<Settings>().flashes = has_flashes;
        CueKind::iter().for_each(|kind| game.cue(kind, Pos::new(5, 2)));
        game.ticks(3);
        let of_effects = game.world_mut().query_filtered::<(&Sprite, &Visibility), With<Playing>>();
        let sprites: Vec<_> = { of_effects }.iter(game.world()).collect();
        let names = sprites.iter().map(|(sprite, _)| game.get::<ArtAssets>().name_of(sprite));
        assert!(sprites.len() > 20 && names.into_iter().all(|name| name.is_some()));
        let is_bright = |(sprite, shown): &(&Sprite, &Visibility)| {
            **shown != Visibility::Hidden && sprite.color == Color::WHITE
        };
        assert_eq!(sprites.iter().any(is_bright), has_flashes);
        let (_, light) = game.get::<Assets<LightMaterial>>().iter().next().unwrap();
        assert_eq!(light.flash_count() > 0, has_flashes);
    }
}

#[test]
fn a_hedge_breaks_into_leaves_and_a_wall_into_stones() {
    for (biome, debris) in
        [("hedges", "leaf"), ("cellars", "stone"), ("mines", "stone"), ("classic", "stone")]
    {
        let mut game = Game::drawn_arena(&ROOM, &format!("biome = '{biome}'"), Content::built_in());
        game.cue(CueKind::Chop, Pos::new(0, 2));
        let thrown = game.watch("debris-", 3);
        assert!(thrown.contains(&format!("debris-{debris}")), "{biome}: {thrown:?}");
    }
}
