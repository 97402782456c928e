//! After a victory the crown is really taken.

use super::*;
use crate::game::{
    core::{level::Verdict, space::TILE, states::Screen},
    input::hero::PlayArea,
    session::{run, settings::Settings},
    sim::snapshot::Snapshot,
    view::{
        camera::View,
        creatures::hero::HeroFigure,
        ending::{CORONATION_SECONDS, Coronation},
    },
};

/// A run that has just been won, with the hero beside the crown's stand.
fn won(shakes: bool) -> Game {
    let config = config("run.floors = ['arena']");
    let mut game = Game::started(headless::app_with_pictures(LiveConfig::fixed(&config)));
    game.world_mut().resource_mut::<Settings>().screen_shake = shakes;
    game.world_mut().resource_mut::<Session>().outfit.weapon = Some(Id::new("sword"));
    run::start_configured(game.world_mut());
    game.ticks(2);
    game.put_hero(space::centre(game.get::<CurrentLevel>().exit) + Vec2::X * 7.0);
    game.insert_resource(Verdict::Won);
    game.ticks(2);
    assert!(*game.get::<State<Screen>>() == Screen::Victory);
    game
}

fn state(game: &mut Game) -> serde_json::Value {
    serde_json::to_value(Snapshot::take(game.world_mut()).unwrap()).unwrap()
}

#[test]
fn the_crown_leaves_its_stand_is_held_up_and_then_worn_and_no_state_changes() {
    let mut game = won(true);
    let (before, zoom_in_play, hero) = (state(&mut game), game.get::<View>().zoom, game.hero());
    let stand = space::centre(game.get::<CurrentLevel>().exit);
    let crown_and_pose = |game: &mut Game| {
        let pose = game.world_mut().query::<&HeroFigure>().single(game.0.world()).unwrap().pose;
        (game.get::<Coronation>().crown(), pose == Some(crate::art::Pose::Hold))
    };
    let (crown, is_held) = crown_and_pose(&mut game);
    assert!(crown.distance(stand) < 3.0 && !is_held, "{crown} at {stand}");

    game.ticks((CORONATION_SECONDS * 60.0) as u32 / 2);
    let (held, is_held) = crown_and_pose(&mut game);
    assert!(is_held && (held.x - hero.x).abs() < 1.0 && held.y > hero.y + TILE, "{held}");

    for _ in 0..2 {
        game.ticks((CORONATION_SECONDS * 60.0) as u32 / 2);
        let (worn, is_held) = crown_and_pose(&mut game);
        assert!(!is_held && (worn.x - hero.x).abs() < 1.0, "{worn}");
        assert!((hero.y + TILE / 2.0..held.y - 4.0).contains(&worn.y), "{worn} under {held}");
        assert!(game.get::<PlayArea>().in_world().unwrap().contains(worn));
    }
    assert!(game.get::<View>().zoom > 1.5 * zoom_in_play);
    assert_eq!(state(&mut game), before);
}

#[test]
fn the_coronation_shakes_the_screen_only_if_the_setting_allows() {
    for shakes in [true, false] {
        let mut game = won(shakes);
        let has_shaken = (0..(CORONATION_SECONDS * 60.0) as u32).any(|_| {
            game.ticks(1);
            let shown = game.get::<View>().rect;
            Vec2::new(shown.min.x, shown.max.y) != game.get::<PlayArea>().top_left
        });
        assert_eq!(has_shaken, shakes);
    }
}
