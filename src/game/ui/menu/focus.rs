//! Which control has the focus, where each arrow leads from it, and keeping it in view.

use bevy::{
    input_focus::{
        AutoFocus, FocusCause, InputFocus, InputFocusSystems,
        directional_navigation::DirectionalNavigationMap,
    },
    math::CompassOctant::{self, East, North, South},
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{ScrollArea, ScrollIntoView},
};

use super::Menu;
use crate::game::{
    core::schedule::FrameSystems,
    ui::widgets::{
        controls::{ControlRow, Focusable},
        scrolling::scroll_range,
    },
};

pub(super) fn plugin(app: &mut App) {
    // Keys reach a page through our own ordered input, which knows about bindings, system chords and
    // pages that do not listen yet. Bevy must not hand them to the focused widget as well.
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(|| false));
    app.add_systems(Update, scroll_to_focus.in_set(FrameSystems::Draw));
}

/// Interface pixels by which Up and Down scroll a text.
const SCROLL_STEP: f32 = 96.0;

/// Tells Bevy where each arrow leads on a page that has just been spawned, and sets its focus. That
/// goes by the page's structure and not by its layout, so keys work before the page is laid out.
pub(super) fn link_controls(world: &mut World, root: Entity) {
    let rows = rows_under(world, root);
    let mut map = world.resource_mut::<DirectionalNavigationMap>();
    map.clear();
    for (index, row) in rows.iter().enumerate() {
        map.add_looping_edges(row, East);
        if rows.len() == 1 {
            map.add_looping_edges(row, South);
            continue;
        }
        for (step, direction) in [(1, South), (rows.len() - 1, North)] {
            let next = &rows[(index + step) % rows.len()];
            for (column, &control) in row.iter().enumerate() {
                map.add_edge(control, next[column.min(next.len() - 1)], direction);
            }
        }
    }
    let controls = rows.concat();
    let preferred = controls.iter().position(|&it| world.entity(it).contains::<AutoFocus>());
    let mut menu = world.resource_mut::<Menu>();
    let index = menu.stack.last().and_then(|open| open.focus).or(preferred).unwrap_or(0);
    let first = controls.get(index).or(controls.last()).copied();
    menu.controls = Some(controls);
    first.into_iter().for_each(|control| _ = give_focus(world, control));
}

/// The enabled controls under a node, row by row from the top.
fn rows_under(world: &World, node: Entity) -> Vec<Vec<Entity>> {
    let node = world.entity(node);
    if node.contains::<Focusable>() && !node.contains::<InteractionDisabled>() {
        return vec![vec![node.id()]];
    }
    let children = node.get::<Children>().into_iter().flatten();
    let rows: Vec<_> = children.flat_map(|&child| rows_under(world, child)).collect();
    if node.contains::<ControlRow>() && !rows.is_empty() { vec![rows.concat()] } else { rows }
}

/// Gives the focus to a control of the top page. Returns false if it is none of those.
pub(super) fn give_focus(world: &mut World, control: Entity) -> bool {
    let menu = world.resource_mut::<Menu>().into_inner();
    let index = menu.controls.iter().flatten().position(|&it| it == control);
    let Some((index, open)) = index.zip(menu.stack.last_mut()) else { return false };
    open.focus = Some(index);
    if world.resource::<InputFocus>().get() != Some(control) {
        world.resource_mut::<InputFocus>().set(control, FocusCause::Navigated);
    }
    true
}

/// Gives the focus to the top page's control with this index, if it has one.
pub(in crate::game::ui) fn focus_nth(world: &mut World, index: usize) {
    let control = world.resource::<Menu>().controls.iter().flatten().nth(index).copied();
    control.into_iter().for_each(|control| _ = give_focus(world, control));
}

pub(crate) fn focused(world: &World) -> Option<Entity> {
    let controls = world.resource::<Menu>().controls.as_ref()?;
    world.resource::<InputFocus>().get().filter(|it| controls.contains(it))
}

/// Answers an arrow. It scrolls a text that has more to show that way, or else moves the focus.
pub(super) fn step(world: &mut World, direction: CompassOctant) {
    if scroll_text(world, direction) {
        return;
    }
    let map = world.resource::<DirectionalNavigationMap>();
    if let Some(next) = focused(world).and_then(|it| map.get_neighbor(it, direction).get()) {
        give_focus(world, next);
        world.resource_mut::<Menu>().must_scroll = true;
    }
}

/// Scrolls an area that has no control for the focus to pull into view. Returns whether it moved.
fn scroll_text(world: &mut World, direction: CompassOctant) -> bool {
    let mut areas = world.query_filtered::<(Entity, &ComputedNode), With<ScrollArea>>();
    let Ok((area, node)) = areas.single(world) else { return false };
    let (range, has_controls) = (scroll_range(node), !rows_under(world, area).is_empty());
    let step = match direction {
        South if !has_controls => SCROLL_STEP,
        North if !has_controls => -SCROLL_STEP,
        _ => return false,
    };
    let mut position = world.get_mut::<ScrollPosition>(area).expect("a scroll area has one");
    let before = position.y;
    position.y = (before + step).clamp(0.0, range);
    (position.y - before).abs() > 1.0
}

fn scroll_to_focus(
    mut commands: Commands,
    mut menu: ResMut<Menu>,
    focus: Res<InputFocus>,
    nodes: Query<&ComputedNode>,
) {
    let is_laid_out = |control: &Entity| nodes.get(*control).is_ok_and(|node| !node.is_empty());
    if let Some(entity) = focus.get().filter(is_laid_out).filter(|_| menu.must_scroll) {
        commands.trigger(ScrollIntoView { entity });
        menu.must_scroll = false;
    }
}
