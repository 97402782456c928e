//! Sprites for what stands still: loot, keys, doors, the exit and the board's cursors.

use bevy::prelude::*;

use crate::{
    art::{Picture, fixtures},
    game::{
        core::{level::LevelRole, schedule::FrameSystems, space, states::Screen},
        input::{actions::Actions, hero::PlayArea},
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel, LevelOwned},
        scenes::carving::Carving,
        sim::{
            boards::minefield::MinefieldBoard,
            hero::HeroTile,
            items::loot::Pickup,
            terrain::{
                doors::{Door, DoorKey},
                exit::Exit,
            },
        },
        view::{
            art::{ArtAssets, set_frame},
            camera::View,
            depth, shown_if,
        },
    },
    levels::{Scene, minefield::rules::BoardOutcome, stock::item::Loot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_pickup_sprite).add_observer(add_key_sprite).add_observer(add_door_sprite);
    app.add_systems(BUILD_LEVEL, place_fixtures.in_set(BuildSystems::Show));
    app.add_systems(
        Update,
        (flicker, scale_landmarks, show_exit, place_cursors, hide_loot_while_carving)
            .in_set(FrameSystems::Draw),
    );
}

/// Makes a sprite cycle through four pictures, starting from this one.
#[derive(Component)]
pub(crate) struct Flicker(pub(crate) Picture);

#[derive(Component, Default)]
struct Landmark;

#[derive(Component)]
#[require(Landmark)]
struct ExitSprite;

#[derive(Component)]
enum Cursor {
    Underfoot,
    Mouse,
}

pub(crate) fn lying(art: &ArtAssets, picture: Picture, at: Vec2) -> impl Bundle {
    (LevelOwned, art.sprite(picture), Transform::from_translation(at.extend(depth::FLOOR)))
}

pub(crate) fn standing(art: &ArtAssets, picture: Picture, at: Vec2) -> impl Bundle {
    (LevelOwned, art.sprite(picture), Transform::from_translation(at.extend(depth::standing(at.y))))
}

fn add_pickup_sprite(
    added: On<Add, Pickup>,
    mut commands: Commands,
    pickups: Query<&Pickup>,
    art: Res<ArtAssets>,
) -> Result {
    let &Pickup { loot, at } = pickups.get(added.entity)?;
    commands
        .entity(added.entity)
        .insert(standing(&art, Picture::loot(loot), at))
        .insert_if(Flicker(Picture::COIN), || loot == Loot::Coin);
    Ok(())
}

fn add_key_sprite(
    added: On<Add, DoorKey>,
    mut commands: Commands,
    keys: Query<&DoorKey>,
    art: Res<ArtAssets>,
) -> Result {
    let key = keys.get(added.entity)?;
    commands
        .entity(added.entity)
        .insert((Landmark, standing(&art, Picture::KEY.nth(key.lock.0), space::centre(key.tile))));
    Ok(())
}

fn add_door_sprite(
    added: On<Add, Door>,
    mut commands: Commands,
    doors: Query<&Door>,
    art: Res<ArtAssets>,
    level: Res<CurrentLevel>,
) -> Result {
    let door = doors.get(added.entity)?;
    let mut entity = commands.entity(added.entity);
    entity.insert(Visibility::default());
    for pos in door.tiles.tiles() {
        let offset = space::centre(pos) - space::rect(door.tiles).center();
        entity.with_child((
            art.sprite(Picture::door(door.lock.0, level.door_spans_a_row(door.tiles))),
            Transform::from_translation(offset.extend(depth::FLOOR)),
        ));
    }
    Ok(())
}

fn place_fixtures(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    role: Res<LevelRole>,
    art: Res<ArtAssets>,
) {
    if let LevelRole::Preview(_) = *role {
        // Before the ends are chosen they lie in the corner, which is rock.
        for (pos, picture) in fixtures(&level).into_iter().filter(|&(pos, _)| level.is_floor(pos)) {
            commands.spawn(lying(&art, picture, space::centre(pos)));
        }
        return;
    }
    commands.spawn((ExitSprite, lying(&art, Picture::STAIRS, space::centre(level.exit))));
    match level.scene() {
        Scene::Maze if level.start != level.exit => {
            _ = commands.spawn((Landmark, lying(&art, Picture::START, space::centre(level.start))))
        }
        Scene::Minefield => {
            for (cursor, color) in
                [(Cursor::Underfoot, Color::srgb(1.0, 0.85, 0.2)), (Cursor::Mouse, Color::WHITE)]
            {
                commands.spawn((
                    LevelOwned,
                    cursor,
                    Sprite { color, ..art.sprite(Picture::FRAME) },
                    Visibility::Hidden,
                ));
            }
        }
        _ => {}
    }
}

fn flicker(
    time: Res<Time<Real>>,
    art: Res<ArtAssets>,
    mut sprites: Query<(&Flicker, &Transform, &mut Sprite)>,
) {
    for (flicker, transform, mut sprite) in &mut sprites {
        let phase = (transform.translation.x - transform.translation.y) * 0.11;
        set_frame(
            &mut sprite,
            art.cell(flicker.0.nth((time.elapsed_secs_wrapped() * 7.0 + phase) as usize % 4)),
        );
    }
}

fn hide_loot_while_carving(
    carving: Option<Res<Carving>>,
    mut loot: Query<&mut Visibility, With<Pickup>>,
) {
    loot.iter_mut()
        .for_each(|mut visibility| _ = visibility.set_if_neq(shown_if(carving.is_none())));
}

fn scale_landmarks(view: Res<View>, mut landmarks: Query<&mut Transform, With<Landmark>>) {
    landmarks.iter_mut().for_each(|mut transform| transform.scale = view.landmark_scale());
}

fn show_exit(
    art: Res<ArtAssets>,
    exit: Res<Exit>,
    screen: Res<State<Screen>>,
    role: Res<LevelRole>,
    level: Res<CurrentLevel>,
    mut sprite: Single<&mut Sprite, With<ExitSprite>>,
) {
    let picture = match (role.is_last_floor(), *exit == Exit::Open) {
        // The coronation draws the crown and its stand apart.
        (true, _) if *screen == Screen::Victory => Picture::NOTHING,
        (true, true) => Picture::TREASURE,
        (true, false) => Picture::TREASURE_WARDED,
        (false, true) if level.scene() == Scene::Maze => Picture::GOAL,
        (false, true) => Picture::STAIRS,
        (false, false) => Picture::STAIRS_SHUT,
    };
    set_frame(&mut sprite, art.cell(picture));
}

fn place_cursors(
    board: If<Res<MinefieldBoard>>,
    actions: Actions,
    area: Res<PlayArea>,
    hero_tile: Single<&HeroTile>,
    mut cursors: Query<(&Cursor, &mut Transform, &mut Visibility)>,
) {
    for (cursor, mut transform, mut visibility) in &mut cursors {
        let tile = match cursor {
            Cursor::Underfoot => Some(hero_tile.tile),
            Cursor::Mouse => area.tile_under(actions.cursor),
        };
        let tile = tile.filter(|&tile| {
            board.game.size().area().contains(tile) && board.game.outcome() == BoardOutcome::Playing
        });
        visibility.set_if_neq(shown_if(tile.is_some()));
        transform.translation = space::centre(tile.unwrap_or_default()).extend(depth::SHADOWS);
    }
}
