//! A place in the display whose widgets are spawned anew only when what they show has changed.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::ui::{
    language::Language,
    widgets::{Widget, replace_children},
};

/// What a slot shows now.
#[derive(Component)]
struct Shown<T>(Option<T>);

#[derive(SystemParam)]
pub(super) struct Slot<'w, 's, T: Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    language: Res<'w, Language>,
    node: Single<'w, 's, (Entity, &'static mut Shown<T>)>,
}

impl Widget {
    /// Makes this the one slot for a `T`.
    pub(super) fn slot_for<T: Send + Sync + 'static>(self) -> Self {
        self.with(Shown::<T>(None)).styled(|node| node.display = Display::None)
    }
}

impl<T: PartialEq + Send + Sync> Slot<'_, '_, T> {
    /// Shows a value, or with `None` hides the slot. Returns whether that has changed the slot.
    pub(super) fn show(
        &mut self,
        value: Option<T>,
        draw: impl FnOnce(&T, &Language) -> Vec<Widget>,
    ) -> bool {
        let (entity, shown) = &mut *self.node;
        if shown.0 == value && !self.language.is_changed() {
            return false;
        }
        let widgets = value.as_ref().map(|value| draw(value, &self.language)).unwrap_or_default();
        let display = if widgets.is_empty() { Display::None } else { Display::Flex };
        self.commands
            .entity(*entity)
            .entry::<Node>()
            .and_modify(move |mut node| node.display = display);
        self.commands.queue(replace_children(*entity, widgets));
        shown.0 = value;
        true
    }
}
