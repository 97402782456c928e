//! Spawns the top page, and spawns it again when something that it shows has changed.

use bevy::{
    app::Propagate,
    prelude::*,
    ui::Pressed,
    ui_widgets::{ScrollArea, Slider},
};

use super::{Menu, focus};
use crate::game::{
    core::schedule::FrameSystems,
    input::actions::{ActionState, Actions, Device},
    session::{
        bindings::Action, live_config::LiveConfig, live_content::LiveContent, profile::Profile,
        records::Records, resuming::SavedRuns, saving::SaveSlot, settings::Settings,
    },
    ui::{
        language::Language,
        scaling::InterfaceSize,
        widgets::{
            layers::{Layer, layer},
            tint::{Opacity, Tint},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let root = layer(Layer::Page, default()).with((PageRoot, Tint(Color::NONE)));
    root.spawn(app.world_mut(), None);
    let is_open = |menu: Res<Menu>| menu.page().is_some();
    app.add_systems(
        Update,
        (notice_changes.run_if(is_open), build_page).chain().in_set(FrameSystems::Aim),
    );
}

/// The layer that holds the top page. Its own colour is the backdrop.
#[derive(Component)]
pub(crate) struct PageRoot;

fn notice_changes(
    mut menu: ResMut<Menu>,
    actions: Actions,
    (size, language, settings): (Res<InterfaceSize>, Res<Language>, Res<Settings>),
    (config, content): (Res<LiveConfig>, Res<LiveContent>),
    (profile, records, saved, slot): (Res<Profile>, Res<Records>, Res<SavedRuns>, Res<SaveSlot>),
    mut was_on_pad: Local<bool>,
) {
    let is_on_pad = actions.device == Device::Pad;
    menu.must_scroll |= size.is_changed();
    menu.is_stale |= std::mem::replace(&mut *was_on_pad, is_on_pad) != is_on_pad
        || size.is_changed()
        || language.is_changed()
        || settings.is_changed()
        || config.is_changed()
        || content.is_changed()
        || profile.is_changed()
        || records.is_changed()
        || saved.is_changed()
        || slot.is_changed();
}

fn build_page(
    world: &mut World,
    root: &mut QueryState<(Entity, Has<Children>), With<PageRoot>>,
    dragged: &mut QueryState<(), (With<Slider>, With<Pressed>)>,
    scroll: &mut QueryState<&mut ScrollPosition, With<ScrollArea>>,
) -> Result {
    let (root, is_drawn) = root.single(world)?;
    let menu = world.resource::<Menu>();
    let Some(page) = menu.page().filter(|_| menu.is_due()).cloned() else {
        if is_drawn {
            world.entity_mut(root).despawn_children();
        }
        return Ok(());
    };
    let (is_new, is_stale) = (menu.controls.is_none(), menu.is_stale);
    // A slider that was spawned anew would slip from under the pointer.
    let is_dragging = world.resource::<ActionState>().pressed(&Action::Click)
        && dragged.iter(world).next().is_some();
    if !is_new && (!is_stale || is_dragging) {
        return Ok(());
    }
    let scrolled = scroll.single(world).ok().filter(|_| !is_new).map(|position| position.0);
    world.entity_mut(root).despawn_children();
    page.widget(world).with(Propagate(Opacity(1.0))).spawn(world, Some(root));
    if let (Some(scrolled), Ok(mut position)) = (scrolled, scroll.single_mut(world)) {
        position.0 = scrolled;
    }
    let mut menu = world.resource_mut::<Menu>();
    menu.is_stale = false;
    if is_new {
        (menu.shown_for, menu.must_scroll) = (default(), true);
    }
    focus::link_controls(world, root);
    Ok(())
}
