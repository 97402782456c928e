//! Draws with OpenGL on a Linux machine that has no Vulkan.
//!
//! A workaround: Bevy makes its `wgpu` instance without the display, and OpenGL then finds an
//! adapter that cannot present to a window. So for OpenGL the instance is made here.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor};

/// Stands in for Bevy's `RenderPlugin`, after the `WinitPlugin` that opens the display.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        // Bevy would load the OpenGL driver as well, and keep it in memory.
        let vulkan = || WgpuSettings { backends: Some(Backends::VULKAN), ..default() }.into();
        let render_creation =
            if has_vulkan() { Some(vulkan()) } else { open_gl(app.world().resource()) };
        app.add_plugins(RenderPlugin {
            render_creation: render_creation.unwrap_or_default(),
            ..default()
        });
    }
}

fn has_vulkan() -> bool {
    let backends = Backends::from_env().unwrap_or(Backends::VULKAN) & Backends::VULKAN;
    let instance = Instance::new(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_without_display_handle()
    });
    block_on(instance.request_adapter(&default())).is_ok()
}

fn open_gl(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let on_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends: Backends::GL, ..on_display });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    info!("drawing with OpenGL on {}", adapter.get_info().name);
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
