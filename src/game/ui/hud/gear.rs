//! The weapon, the dash and the relics, as icons. A relic swells when it acts.

use bevy::prelude::*;

use crate::{
    game::{
        core::{level::LevelRole, rules::ActiveContent, schedule::FrameSystems},
        plugin::CurrentLevel,
        sim::{
            hero::{abilities::Abilities, inventory::Inventory},
            items::relics::RelicActed,
        },
        ui::{
            theme,
            theme::{BODY, DASH, DIM, EDGE, FAINT, GOLD},
        },
        view::{art::ArtAssets, camera::Covered},
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (redraw_gear, pulse_relics, fill_dash).chain().in_set(FrameSystems::Draw),
    );
}

/// How long a relic's icon pulses after the relic acts.
const PULSE_SECONDS: f32 = 0.3;
/// The most kinds of relic that are drawn. More would push the rest out of the sidebar. The pause
/// page has them all.
const MOST_DRAWN: usize = 21;

/// What is drawn: the weapon, and each relic with the number of its copies that are not spent.
#[derive(Component, Default, PartialEq)]
struct Gear(Option<(Id, Vec<(Id, usize)>)>);

#[derive(Component)]
struct RelicIcon {
    id: Id,
    pulse: f32,
}

#[derive(Component)]
struct DashIcon;

#[derive(Component)]
struct DashBar;

pub(super) fn row() -> impl Bundle {
    (
        Gear::default(),
        Node {
            flex_wrap: FlexWrap::Wrap,
            align_items: AlignItems::Center,
            column_gap: px(2),
            flex_shrink: 0.0,
            ..default()
        },
    )
}

fn redraw_gear(
    mut commands: Commands,
    covered: Res<Covered>,
    inventory: Query<&Inventory>,
    content: Res<ActiveContent>,
    art: Res<ArtAssets>,
    level: Res<CurrentLevel>,
    role: Res<LevelRole>,
    root: Single<(Entity, &mut Gear)>,
) {
    let (root, mut gear) = root.into_inner();
    let is_shown =
        covered.right > 0.0 && !(level.minefield().is_some() && *role == LevelRole::Free);
    let shown = inventory.single().ok().filter(|_| is_shown);
    if !gear.set_if_neq(Gear(shown.map(|held| (held.weapon.clone(), held.kinds_held()))))
        && !art.is_changed()
    {
        return;
    }
    commands.entity(root).despawn_children();
    let Some((weapon, relics)) = &gear.0 else { return };
    commands.entity(root).with_children(|row| {
        content.weapons[weapon]
            .picture
            .iter()
            .for_each(|picture| _ = row.spawn((art.named_icon(picture), theme::icon_node())));
        row.spawn((DashIcon, art.named_icon("dash-ready"), theme::icon_node()));
        let gauge = theme::panel(
            EDGE,
            Node { width: px(70), height: px(12), margin: UiRect::right(px(100)), ..default() },
        );
        row.spawn((gauge, children![(DashBar, Node::default(), BackgroundColor(DIM))]));
        for (id, unspent) in relics.iter().take(MOST_DRAWN) {
            let icon = art.named_icon(&content.relics[id].picture).with_color(if *unspent == 0 {
                FAINT.with_alpha(0.5)
            } else {
                Color::WHITE
            });
            let mut icon =
                row.spawn((RelicIcon { id: id.clone(), pulse: 0.0 }, icon, theme::icon_node()));
            if *unspent > 1 {
                let corner = Node {
                    position_type: PositionType::Absolute,
                    right: px(-2),
                    bottom: px(-4),
                    ..default()
                };
                icon.with_child((theme::label(unspent.to_string(), BODY, GOLD), corner));
            }
        }
    });
}

fn pulse_relics(
    time: Res<Time<Real>>,
    content: Res<ActiveContent>,
    mut acted: MessageReader<RelicActed>,
    mut icons: Query<(&mut RelicIcon, &mut UiTransform)>,
) {
    // A relic that only raises a number acts all the time, so it does not pulse.
    let should_pulse = |id: &Id| {
        content
            .relics
            .get(id)
            .and_then(|it| it.effect.as_ref())
            .is_some_and(|it| !it.lasts() || it.rule.is_some())
    };
    let acted: Vec<_> = acted.read().map(|it| &it.0).filter(|id| should_pulse(id)).collect();
    for (mut icon, mut transform) in &mut icons {
        icon.pulse = if acted.contains(&&icon.id) {
            1.0
        } else {
            (icon.pulse - time.delta_secs() / PULSE_SECONDS).max(0.0)
        };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(1.0 + 0.5 * icon.pulse)));
    }
}

fn fill_dash(
    abilities: Single<&Abilities>,
    mut icon: Single<&mut ImageNode, With<DashIcon>>,
    bar: Single<(&mut Node, &mut BackgroundColor), With<DashBar>>,
) {
    let ((mut node, mut colour), readiness) =
        (bar.into_inner(), abilities.dash.cooldown.readiness());
    if node.width != percent(100.0 * readiness) {
        (node.width, colour.0) =
            (percent(100.0 * readiness), if readiness == 1.0 { DASH } else { EDGE });
        icon.texture_atlas.iter_mut().for_each(|atlas| atlas.index = usize::from(readiness == 1.0));
    }
}
