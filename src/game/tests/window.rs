//! A game whose interface is laid out as in a window, and a mouse to work it with.

use bevy::{
    camera::RenderTargetInfo,
    input::{
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    window::PrimaryWindow,
};

use super::*;

impl Game {
    pub(super) fn in_window(size: (u32, u32), lines: &str) -> Self {
        let mut game =
            Self::started(headless::app_with_pictures(LiveConfig::fixed(&config(lines))));
        game.resize(size);
        game
    }

    pub(super) fn free_play_in_window(scene: Scene, lines: &str) -> Self {
        let mut game = Self::in_window((1280, 720), lines);
        game.world_mut().resource_mut::<Session>().enter_free_play(scene);
        game.ticks(3);
        game
    }

    pub(super) fn resize(&mut self, size: (u32, u32)) {
        let window = self.window();
        self.world_mut().get_mut::<Window>(window).unwrap().resolution = size.into();
        // Without a renderer nothing tells the camera, and so the layout, how large its target is.
        let target = RenderTargetInfo { physical_size: size.into(), scale_factor: 1.0 };
        let mut camera = self.world_mut().query::<&mut Camera>();
        camera.single_mut(self.0.world_mut()).unwrap().computed.target_info = Some(target);
        self.ticks(3);
    }

    pub(super) fn window(&self) -> Entity {
        self.only::<PrimaryWindow>()
    }

    /// The one entity with this component.
    pub(super) fn only<C: Component>(&self) -> Entity {
        let mut query = self.world().try_query_filtered::<Entity, With<C>>().unwrap();
        query.single(self.world()).unwrap()
    }

    /// Where a node lies, in pixels of the window.
    pub(super) fn area(&self, node: Entity) -> Rect {
        let centre = self.of::<UiGlobalTransform>(node).translation;
        Rect::from_center_size(centre, self.of::<ComputedNode>(node).size)
    }

    /// The part of a node that neither scrolling nor the window's edge cuts off.
    pub(super) fn visible_area(&self, node: Entity) -> Rect {
        let window = Rect::from_corners(Vec2::ZERO, self.of::<Window>(self.window()).size());
        let clip = self.world().get::<CalculatedClip>(node).map_or(window, |it| it.clip);
        self.area(node).intersect(clip).intersect(window)
    }

    pub(super) fn is_wholly_visible(&self, node: Entity) -> bool {
        let area = self.area(node);
        !area.is_empty() && self.visible_area(node).size().abs_diff_eq(area.size(), 1.5)
    }

    /// The text node that has exactly these words.
    pub(super) fn text_node(&self, words: &str) -> Option<Entity> {
        let mut texts = self.world().try_query::<(Entity, &Text)>().unwrap();
        texts.iter(self.world()).find(|(_, text)| text.0 == words).map(|(node, _)| node)
    }

    pub(super) fn move_mouse(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window(), position, delta: None };
        self.world_mut().write_message(WindowEvent::CursorMoved(moved));
        self.ticks(2);
    }

    pub(super) fn set_mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        let event = MouseButtonInput { button, state, window: self.window() };
        self.world_mut().write_message(WindowEvent::MouseButtonInput(event));
        self.ticks(3);
    }

    /// It takes a tenth of a second, so two in a row are a double click.
    pub(super) fn click_mouse(&mut self, button: MouseButton) {
        self.set_mouse_button(button, ButtonState::Pressed);
        self.set_mouse_button(button, ButtonState::Released);
    }

    /// Turns the wheel until a control is in view, and points at it.
    pub(super) fn point_at(&mut self, label: &str) {
        // A page slides for a moment, and a second click in one place within it is ignored.
        self.ticks(32);
        for _ in 0..40 {
            let control = reading::control(self.world(), label);
            let (area, visible) = (self.area(control), self.visible_area(control));
            if visible.height() > area.height() / 3.0 {
                self.move_mouse(visible.center() - Vec2::X);
                return self.move_mouse(visible.center());
            }
            let scroll_area = self.area(self.only::<bevy::ui_widgets::ScrollArea>()).center();
            self.move_mouse(scroll_area);
            let (unit, y) =
                (MouseScrollUnit::Pixel, 40.0 * (scroll_area.y - area.center().y).signum());
            let wheel =
                MouseWheel { unit, x: 0.0, y, window: self.window(), phase: TouchPhase::Moved };
            self.world_mut().write_message(WindowEvent::MouseWheel(wheel));
            self.ticks(2);
        }
        panic!("the wheel does not bring {label:?} into view");
    }

    pub(super) fn click_on(&mut self, labels: &[&str]) {
        for label in labels {
            self.point_at(label);
            self.click_mouse(MouseButton::Left);
        }
    }
}
