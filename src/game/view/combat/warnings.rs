//! Fills the ground that an attack will hit. It is one mesh, drawn afresh from the zones themselves
//! in each frame, and it lies above the light so that no floor or shadow can hide it.

use bevy::{
    asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, mesh::PrimitiveTopology,
    prelude::*, sprite_render::AlphaMode2d,
};

use crate::{
    content::attack::Travel,
    game::{
        core::{schedule::FrameSystems, space},
        session::settings::Settings,
        sim::{
            actors::Team,
            combat::{
                attacks::Attacker,
                strikes::{SWEEP_SECONDS, Strike},
                zone::Zone,
            },
            hero::Hero,
            physics::Body,
            terrain::ground::Ground,
        },
        view::{depth, frame::BetweenTicks, shown_if},
    },
    levels::grid::Tiles,
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let mesh = world.add_asset(Triangles::default().into_mesh());
    let material: Handle<ColorMaterial> =
        world.add_asset(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    let place = Transform::from_xyz(0.0, 0.0, depth::WARNINGS);
    world.spawn((
        Warnings,
        Mesh2d(mesh),
        MeshMaterial2d(material),
        place,
        NoFrustumCulling,
        Visibility::Hidden,
    ));
    app.add_systems(Update, draw_warnings.in_set(FrameSystems::Draw));
}

/// The colours of a warning. A dark line round a bright one shows on light and dark floors alike,
/// and in greyscale.
const FILL: Color = Color::srgba(1.0, 0.16, 0.1, 0.17);
const RIPE: Color = Color::srgba(1.0, 0.3, 0.1, 0.2);
const RIM: Color = Color::srgba(0.07, 0.02, 0.04, 0.9);
const EDGE: Color = Color::srgb(1.0, 0.62, 0.42);
/// A sweep without a picture of its own flashes its shape.
const FLASH: Color = Color::srgb(1.0, 0.95, 0.85);

#[derive(Component)]
struct Warnings;

/// A zone's edge, pulled in wherever a wall hides it from the attacker.
pub(crate) fn warned_ground(zone: &Zone, tiles: &Tiles) -> Vec<Vec2> {
    zone.outline()
        .into_iter()
        .map(|point| {
            if zone.passes_walls {
                point
            } else {
                space::last_clear_point(tiles, zone.origin, point)
            }
        })
        .collect()
}

fn draw_warnings(
    ground: Res<Ground>,
    between: BetweenTicks,
    settings: Res<Settings>,
    monsters: Query<(&Attacker, &Body), Without<Hero>>,
    strikes: Query<&Strike>,
    warnings: Single<(&Mesh2d, &mut Visibility), With<Warnings>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let mut triangles = Triangles::default();
    let winding_up = monsters
        .iter()
        .filter_map(|(attacker, body)| Some((attacker.winding_up()?, body)))
        .flat_map(|(swing, body)| {
            let zones: Vec<_> =
                swing.zones(&Body { at: between.place_of(body), ..*body }).collect();
            // A lob's warning fills up while the lob flies, not during the wind-up.
            zones.into_iter().zip(&swing.attack.blows).map(|(zone, blow)| {
                (
                    zone,
                    if let Travel::Lob { .. } = blow.travel { 0.0 } else { swing.windup_share() },
                )
            })
        });
    let falling = strikes
        .iter()
        .filter(|it| it.team != Team::Hero)
        .filter_map(|it| Some((it.zone, it.flight()?)));
    for (zone, windup_share) in winding_up.chain(falling) {
        let (origin, edge) = (zone.origin, warned_ground(&zone, &ground.shots));
        // The brighter part grows outward, and reaches the edge as the attack lands.
        let reach =
            windup_share * edge.iter().map(|point| point.distance(origin)).fold(0.0, f32::max);
        let ripe: Vec<_> =
            edge.iter().map(|&point| origin + (point - origin).clamp_length_max(reach)).collect();
        triangles.fill(origin, &edge, FILL);
        triangles.fill(origin, &ripe, RIPE);
        triangles.stroke(&edge, 2.0, RIM);
        triangles.stroke(&edge, 0.8, EDGE);
    }
    for strike in strikes.iter().filter(|it| it.travel == Travel::AtOnce && it.picture.is_none()) {
        let left = (1.0 - strike.age.elapsed_secs() / SWEEP_SECONDS).max(0.0);
        triangles.fill(
            strike.zone.origin,
            &warned_ground(&strike.zone, &ground.shots),
            FLASH.with_alpha(if settings.flashes { 0.35 } else { 0.08 } * left),
        );
    }
    let (mesh, mut visibility) = warnings.into_inner();
    visibility.set_if_neq(shown_if(!triangles.points.is_empty()));
    if !triangles.points.is_empty() {
        meshes.insert(&mesh.0, triangles.into_mesh())?;
    }
    Ok(())
}

#[derive(Default)]
struct Triangles {
    points: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
}

impl Triangles {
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
