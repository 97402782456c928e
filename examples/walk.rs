//! A walkable dungeon from the plugin alone: `cargo run --example walk`. The arrows walk, and the
//! stairs lead to another.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;
use deepwarren::{Generator, Pos, plugin::*};

const TILE: f32 = 24.0;

#[derive(Component)]
struct Player;

fn main() {
    let physics = RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(TILE);
    App::new()
        .add_plugins((DefaultPlugins, physics, LevelPlugin::default().with_tile_size(TILE)))
        .insert_resource(ClearColor(Color::srgb(0.07, 0.06, 0.1)))
        .add_systems(Startup, (|mut commands: Commands| _ = commands.spawn(Camera2d), go_down))
        .add_systems(Update, (enter.run_if(on_message::<LevelReady>), walk).chain())
        .add_systems(Update, go_down.after(enter).run_if(is_on_stairs))
        .run();
}

fn go_down(mut commands: Commands, level: Option<Res<CurrentLevel>>) -> Result {
    let seed = level.map_or("moss".to_owned(), |above| format!("{}+", above.seed()));
    commands.trigger(BuildLevel::new(&Generator::dungeon().rooms(8).build()?, seed));
    Ok(())
}

fn square(colour: Color, side: f32, at: Vec2, layer: f32) -> impl Bundle {
    let sprite = Sprite::from_color(colour, Vec2::splat(side));
    (LevelOwned, sprite, Transform::from_translation(at.extend(layer)))
}

fn enter(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    tile: Res<TileSize>,
    points: Query<(&SpawnPoint, &Transform)>,
) {
    let tiles = (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| Pos::new(x, y)));
    for pos in tiles.filter(|&pos| level.is_floor(pos)) {
        commands.spawn(square(Color::srgb(0.3, 0.3, 0.4), TILE - 1.0, tile.centre(pos), 0.0));
    }
    for (point, transform) in &points {
        let at = transform.translation.xy();
        match point {
            SpawnPoint::Player => commands.spawn((
                (Player, square(Color::WHITE, 14.0, at, 2.0)),
                (RigidBody::Dynamic, Collider::ball(8.0), Velocity::zero(), Friction::new(0.0)),
                (GravityScale(0.0), LockedAxes::ROTATION_LOCKED),
            )),
            SpawnPoint::Exit => commands.spawn(square(Color::srgb(0.3, 0.9, 0.4), TILE, at, 1.0)),
            _ => commands.spawn(square(Color::srgb(0.9, 0.7, 0.3), 6.0, at, 1.0)),
        };
    }
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    mut player: Single<(&Transform, &mut Velocity), With<Player>>,
    mut camera: Single<&mut Transform, (With<Camera>, Without<Player>)>,
) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let x = axis(KeyCode::ArrowLeft, KeyCode::ArrowRight);
    let heading = Vec2::new(x, axis(KeyCode::ArrowDown, KeyCode::ArrowUp));
    player.1.linear = heading.normalize_or_zero() * 8.0 * TILE;
    camera.translation = player.0.translation;
}

fn is_on_stairs(
    player: Single<&Transform, With<Player>>,
    level: Res<CurrentLevel>,
    tile: Res<TileSize>,
) -> bool {
    tile.tile_at(player.translation.xy()) == level.exit()
}
