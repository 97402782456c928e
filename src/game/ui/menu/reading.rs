//! Reads the open page for a test, as a player would.

use bevy::prelude::*;

use super::{Menu, PageRoot};

/// A node and all that it holds, in reading order.
pub(crate) fn nodes_under(world: &World, node: Entity) -> Vec<Entity> {
    let children = world.get::<Children>(node).into_iter().flatten();
    [node].into_iter().chain(children.flat_map(|&child| nodes_under(world, child))).collect()
}

pub(crate) fn page_nodes(world: &World) -> Vec<Entity> {
    let root = world.try_query_filtered::<Entity, With<PageRoot>>().unwrap().single(world);
    nodes_under(world, root.unwrap())
}

fn texts_of(world: &World, nodes: Vec<Entity>) -> Vec<String> {
    nodes.into_iter().filter_map(|node| Some(world.get::<Text>(node)?.0.clone())).collect()
}

pub(crate) fn page_texts(world: &World) -> Vec<String> {
    texts_of(world, page_nodes(world))
}

/// The enabled controls, each with its label.
pub(crate) fn controls(world: &World) -> Vec<(Entity, String)> {
    let controls = world.resource::<Menu>().controls.iter().flatten();
    controls.map(|&it| (it, world.get::<Name>(it).unwrap().to_string())).collect()
}

pub(crate) fn control(world: &World, label: &str) -> Entity {
    let all = controls(world);
    let found = all.iter().find(|(_, name)| name == label);
    found.unwrap_or_else(|| panic!("there is no {label:?} among {all:?}")).0
}

/// What a control shows after its label.
pub(crate) fn value_of(world: &World, label: &str) -> String {
    texts_of(world, nodes_under(world, control(world, label)))[1..].concat()
}
