//! Fills the ground that an attack will hit. It is one mesh, drawn afresh from the zones themselves
//! in each frame.

mod material;
pub(crate) mod reach;

use bevy::{
    asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, mesh::PrimitiveTopology,
    prelude::*,
};

use crate::{
    content::attack::Travel,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems},
        sim::{
            actors::Team,
            combat::{attacks::Attacker, strikes::Strike},
            hero::Hero,
            monsters::Monster,
            physics::Body,
        },
        view::{frame::BetweenTicks, shown_if},
    },
};
use material::{Pass, WarningMaterial};
use reach::Obstacles;
pub(crate) use reach::warned_ground;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(material::plugin);
    let world = app.world_mut();
    let mesh = world.add_asset(Triangles::default().into_mesh());
    for pass in [Pass::Cut, Pass::Fill] {
        let material = MeshMaterial2d::<WarningMaterial>(world.add_asset(WarningMaterial { pass }));
        let place = Transform::from_xyz(0.0, 0.0, pass.depth());
        world.spawn((Warnings, Mesh2d(mesh.clone()), material, place, NoFrustumCulling));
    }
    app.add_systems(Update, draw_warnings.in_set(FrameSystems::Draw));
}

/// The colours of a warning. A dark line round a bright one shows on light and dark floors alike,
/// and in greyscale. The fills are thin enough for a board's slabs, red numbers and flags to show.
const FILL: Color = Color::srgba(0.8, 0.08, 0.08, 0.19);
const RIPE: Color = Color::srgba(0.95, 0.26, 0.08, 0.16);
const RIM: Color = Color::srgba(0.07, 0.02, 0.04, 0.9);
const EDGE: Color = Color::srgb(1.0, 0.62, 0.42);
/// The mesh is drawn for this many frames at the start although it is empty, so that its shaders are
/// ready for the first warning.
const WARM_UP_FRAMES: u32 = 5;

#[derive(Component)]
pub(crate) struct Warnings;

/// One warning as it is drawn. Each point of its edges can be seen from its origin.
struct Warning {
    origin: Vec2,
    edge: Vec<Vec2>,
    /// The edge of the brighter part, which grows outward and is whole as the attack lands.
    ripe: Vec<Vec2>,
}

fn draw_warnings(
    obstacles: Obstacles,
    content: Res<ActiveContent>,
    between: BetweenTicks,
    attackers: Query<(&Attacker, &Body, Option<&Monster>), Without<Hero>>,
    strikes: Query<&Strike>,
    mut passes: Query<(&Mesh2d, &mut Visibility), With<Warnings>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut frames_drawn: Local<u32>,
) -> Result {
    let mut zones = Vec::new();
    for (attacker, body, monster) in &attackers {
        let Some(swing) = attacker.winding_up() else { continue };
        let body = Body { at: between.place_of(body), ..*body };
        let species = monster.map(|monster| &content.monsters[&monster.species.id]);
        zones.extend(swing.zones(&body).zip(&swing.attack.blows).map(|(zone, blow)| {
            // A lob's warning fills up while the lob flies, not during the wind-up.
            let is_lob = matches!(blow.travel, Travel::Lob { .. });
            let share = if is_lob { 0.0 } else { swing.windup_share() };
            (obstacles.shorten(zone, blow.travel, swing, &body, species), share)
        }));
    }
    let hostile = strikes.iter().filter(|strike| strike.team != Team::Hero);
    zones.extend(hostile.filter_map(|strike| Some((strike.zone, strike.flight()?))));
    // Once the level has ended, no attack will land.
    zones.retain(|_| !between.has_ended());

    let warnings = zones.into_iter().map(|(zone, share)| {
        let (origin, edge) = (zone.origin, warned_ground(&zone, &obstacles.ground.shots));
        let reach = share * edge.iter().map(|point| point.distance(origin)).fold(0.0, f32::max);
        let ripe = edge.iter().map(|&point| origin + (point - origin).clamp_length_max(reach));
        Warning { origin, ripe: ripe.collect(), edge }
    });
    let warnings: Vec<_> = warnings.collect();
    *frames_drawn = frames_drawn.saturating_add(1);
    let is_shown = !warnings.is_empty() || *frames_drawn <= WARM_UP_FRAMES;
    passes.iter_mut().for_each(|(_, mut visibility)| _ = visibility.set_if_neq(shown_if(is_shown)));
    if let Some((mesh, _)) = passes.iter().next().filter(|_| is_shown) {
        meshes.insert(&mesh.0, Triangles::of(&warnings).into_mesh())?;
    }
    Ok(())
}

#[derive(Default)]
struct Triangles {
    points: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
}

impl Triangles {
    /// The triangles of all warnings, from the top down. No warning's fill dulls another's edge.
    fn of(warnings: &[Warning]) -> Self {
        let mut triangles = Self::default();
        warnings.iter().for_each(|it| triangles.stroke(&it.edge, 1.0, EDGE));
        warnings.iter().for_each(|it| triangles.stroke(&it.edge, 2.4, RIM));
        warnings.iter().for_each(|it| triangles.fill(it.origin, &it.ripe, RIPE));
        warnings.iter().for_each(|it| triangles.fill(it.origin, &it.edge, FILL));
        triangles
    }

    fn add(&mut self, corners: [Vec2; 3], colour: Color) {
        self.points.extend(corners.map(|corner| corner.extend(0.0)));
        self.colours.extend([colour.to_linear().to_f32_array(); 3]);
    }

    fn fill(&mut self, centre: Vec2, edge: &[Vec2], colour: Color) {
        sides_of(edge).for_each(|(from, to)| self.add([centre, from, to], colour));
    }

    fn stroke(&mut self, edge: &[Vec2], width: f32, colour: Color) {
        for (from, to) in sides_of(edge) {
            let aside = (to - from).normalize_or_zero().perp() * width / 2.0;
            self.add([from - aside, to - aside, to + aside], colour);
            self.add([from - aside, to + aside, from + aside], colour);
        }
    }

    fn into_mesh(mut self) -> Mesh {
        // The renderer takes no mesh without vertices.
        self.add([Vec2::ZERO; 3], Color::NONE);
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.points)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
    }
}

fn sides_of(edge: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    edge.iter().copied().zip(edge.iter().copied().cycle().skip(1))
}
