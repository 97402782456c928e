//! Still pictures of the monsters and loot that are too far from the hero to be entities yet, for
//! when a wide view without fog would show that they are missing. Where nobody plays, they
//! show what the rooms' maps hold.

use bevy::prelude::*;

use crate::{
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems, space},
        plugin::{CurrentLevel, LevelOwned},
        scenes::{carving::Carving, request::LevelRequest},
        sim::spawns::{PendingSpawns, is_large_maze},
        view::{
            art::ArtAssets, camera::View, lighting::light::Fog, terrain::furniture::sprites_of,
        },
    },
    levels::grid::Area,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_stand_ins.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(LevelOwned)]
struct StandIn;

fn place_stand_ins(
    mut commands: Commands,
    view: Res<View>,
    fog: Res<Fog>,
    pending: Res<PendingSpawns>,
    art: Res<ArtAssets>,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    carving: Option<Res<Carving>>,
    content: Res<ActiveContent>,
    stand_ins: Query<Entity, With<StandIn>>,
    mut covered: Local<Option<Area>>,
) {
    let is_played = request.role.is_playable();
    let is_wide = view.is_whole_level || view.tiles().width > 2 * PendingSpawns::SPAWNED_WITHIN;
    let are_wanted = (is_wide || !is_played || is_large_maze(&level))
        && view.shows_details()
        && !fog.0
        && carving.is_none();
    // A large level holds tens of thousands, so they cover only the view and a margin round it.
    let seen = view.tiles();
    let [needed, ample] = [1, 1 + seen.height / 2]
        .map(|margin| are_wanted.then(|| seen.grown(margin).clip(level.tiles.area())));
    let is_covered = match (*covered, needed) {
        (Some(covered), Some(needed)) => covered.covers(needed),
        (covered, needed) => covered == needed,
    };
    if is_covered
        && !(pending.is_changed() || level.is_changed() || art.is_changed() || content.is_changed())
    {
        return;
    }
    stand_ins.iter().for_each(|entity| commands.entity(entity).despawn());
    *covered = ample;
    let Some(area) = ample else { return };
    let marked = if is_played { Vec::new() } else { request.stock.marked_spawns(&level) };
    let waiting = pending.iter().filter(|_| is_played);
    for (pos, item) in marked.iter().chain(waiting).filter(|(pos, _)| area.contains(*pos)) {
        for sprite in sprites_of(content.sprite_parts_of(item), space::centre(*pos), &art) {
            commands.spawn((StandIn, sprite));
        }
    }
}
