//! Keeps the pixels of art even at a zoom that is not a whole number.
//!
//! Drawn straight at a zoom of 2.5, they would be two and three screen pixels wide by turns. So the
//! level is drawn at 2, and a pass before the interface enlarges that picture. Each screen pixel
//! gets the mean of what it covers, which blends only the one on each seam.

use bevy::{
    asset::embedded_asset,
    core_pipeline::{
        Core2d, Core2dSystems,
        fullscreen_material::{FullscreenMaterial, FullscreenMaterialPlugin},
        tonemapping::tonemapping,
    },
    ecs::{
        schedule::{ScheduleConfigs, ScheduleLabel},
        system::BoxedSystem,
    },
    prelude::*,
    render::{RenderApp, extract_component::ExtractComponent, render_resource::ShaderType},
    shader::ShaderRef,
};

pub(in crate::game::view) fn plugin(app: &mut App) {
    embedded_asset!(app, "resampling.wgsl");
    // Without a renderer, Bevy would panic when the component is removed.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(FullscreenMaterialPlugin::<Resampling>::default());
    }
}

/// The camera has this only while its zoom is not whole, so the pass costs nothing otherwise.
#[derive(Component, ExtractComponent, ShaderType, Clone, Copy, Default)]
pub(super) struct Resampling {
    /// How many times the picture is enlarged about its middle. It is repeated four times, because
    /// WebGL wants a uniform of 16 bytes.
    enlargement: Vec4,
}

impl Resampling {
    pub(super) fn by(enlargement: f32) -> Self {
        Self { enlargement: Vec4::splat(enlargement) }
    }
}

impl FullscreenMaterial for Resampling {
    fn fragment_shader() -> ShaderRef {
        "embedded://deepwarren/game/view/camera/resampling.wgsl".into()
    }

    fn schedule() -> impl ScheduleLabel + Clone {
        Core2d
    }

    fn schedule_configs(system: ScheduleConfigs<BoxedSystem>) -> ScheduleConfigs<BoxedSystem> {
        system.in_set(Core2dSystems::PostProcess).before(tonemapping)
    }
}
