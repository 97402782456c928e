//! Draws a mesh under all bodies, and yet as bright in the dark as in the light.
//!
//! The light darkens the floor and the bodies together, so nothing can be drawn between them at its
//! own brightness. The mesh is therefore drawn twice. On the floor it takes away as much colour and
//! alpha as it covers. Bodies then set the alpha again. Over the light, it fills what is still missing.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendFactor, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use crate::game::view::{blending::set_blending, depth};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "warnings.wgsl");
    app.add_plugins(Material2dPlugin::<WarningMaterial>::default());
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Pass {
    Cut,
    /// The first triangle over a pixel gives it its colour, so the uppermost must come first.
    Fill,
}

impl Pass {
    pub(super) fn depth(self) -> f32 {
        match self {
            Self::Cut => depth::WARNINGS,
            Self::Fill => depth::LIGHT + depth::STEP,
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Pass)]
pub(super) struct WarningMaterial {
    pub(super) pass: Pass,
}

impl From<&WarningMaterial> for Pass {
    fn from(material: &WarningMaterial) -> Self {
        material.pass
    }
}

impl Material2d for WarningMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://deepwarren/game/view/combat/warnings/warnings.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        use BlendFactor::{One, OneMinusDstAlpha, OneMinusSrcAlpha, Zero};
        let (colour, alpha) = match key.bind_group_data {
            Pass::Cut => ([Zero, OneMinusSrcAlpha], [Zero, OneMinusSrcAlpha]),
            Pass::Fill => ([OneMinusDstAlpha, One], [One, Zero]),
        };
        set_blending(pipeline, colour, alpha);
        if let Some(fragment) = &mut pipeline.fragment
            && key.bind_group_data == Pass::Fill
        {
            fragment.shader_defs.push("FILL".into());
        }
        Ok(())
    }
}
