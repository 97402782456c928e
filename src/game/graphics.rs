//! Draws with OpenGL on a Linux machine whose GPU has no Vulkan.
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
use wgpu::{
    Adapter, AdapterInfo, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor,
    PowerPreference, RequestAdapterOptions,
};

/// Stands in for Bevy's `RenderPlugin`, after the `WinitPlugin` that opens the display.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let vulkan = Instance::new(InstanceDescriptor {
            backends: allowed & Backends::VULKAN,
            ..InstanceDescriptor::new_without_display_handle()
        });
        let vulkan_speed = best_adapter(&vulkan).map(|adapter| Speed::of(&adapter.get_info()));
        let display = app.world().resource();
        let render_creation = open_gl_if_faster(display, allowed, vulkan_speed).or_else(|| {
            // Bevy would load the OpenGL driver as well, and keep it in memory.
            let settings = WgpuSettings { backends: Some(Backends::VULKAN), ..default() };
            vulkan_speed.map(|_| settings.into())
        });
        app.add_plugins(RenderPlugin {
            render_creation: render_creation.unwrap_or_default(),
            ..default()
        });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Speed {
    /// A driver that draws on the CPU. Mesa installs one for Vulkan whatever the GPU is.
    Software,
    Hardware,
}

impl Speed {
    fn of(adapter: &AdapterInfo) -> Self {
        Self::from_description(adapter.device_type, &adapter.name)
    }

    fn from_description(device_type: DeviceType, name: &str) -> Self {
        // wgpu knows OpenGL's software drivers by their names, but not this one.
        if device_type == DeviceType::Cpu || name.contains("softpipe") {
            Self::Software
        } else {
            Self::Hardware
        }
    }
}

/// Without a preference, wgpu takes the first adapter, which may be the software one.
fn best_adapter(instance: &Instance) -> Option<Adapter> {
    let options =
        RequestAdapterOptions { power_preference: PowerPreference::HighPerformance, ..default() };
    block_on(instance.request_adapter(&options)).ok()
}

/// Returns what `open_gl` finds if that is faster than Vulkan, which wins a tie. `open_gl` loads a
/// driver, so it is called only if it could win.
fn faster_than<T>(
    vulkan: Option<Speed>,
    open_gl: impl FnOnce() -> Option<(Speed, T)>,
) -> Option<T> {
    if vulkan == Some(Speed::Hardware) {
        return None;
    }
    open_gl().filter(|&(speed, _)| Some(speed) > vulkan).map(|(_, found)| found)
}

fn open_gl_if_faster(
    display: &DisplayHandleWrapper,
    allowed: Backends,
    vulkan: Option<Speed>,
) -> Option<RenderCreation> {
    let (instance, adapter) = faster_than(vulkan, || {
        let on_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        let instance =
            Instance::new(InstanceDescriptor { backends: allowed & Backends::GL, ..on_display });
        let adapter = best_adapter(&instance)?;
        Some((Speed::of(&adapter.get_info()), (instance, adapter)))
    })?;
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

#[cfg(test)]
mod tests {
    use super::{Speed::*, *};

    #[test]
    fn opengl_is_chosen_only_where_it_is_faster_than_vulkan() {
        for (vulkan, open_gl, is_chosen) in [
            (Some(Software), Some(Hardware), true),
            (Some(Software), Some(Software), false),
            (Some(Software), None, false),
            (None, Some(Software), true),
            (None, None, false),
        ] {
            let chosen = faster_than(vulkan, || open_gl.map(|speed| (speed, ())));
            assert_eq!(chosen.is_some(), is_chosen, "{vulkan:?} against {open_gl:?}");
        }
        assert_eq!(faster_than::<()>(Some(Hardware), || panic!("OpenGL was loaded")), None);
    }

    #[test]
    fn a_gpu_of_unknown_type_is_hardware_and_mesas_software_drivers_are_not() {
        let adapters = [
            (DeviceType::Other, "AMD CAICOS"),
            (DeviceType::Cpu, "llvmpipe"),
            (DeviceType::Other, "softpipe"),
        ];
        let speeds = adapters.map(|(device_type, name)| Speed::from_description(device_type, name));
        assert_eq!(speeds, [Hardware, Software, Software]);
    }
}
