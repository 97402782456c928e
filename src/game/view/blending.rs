//! Sets how a material's pixels are mixed with those on the screen.
//!
//! The screen's alpha is 1 at the end of a frame. Before that, the warnings and the hero lower it to
//! mark their pixels, and learn from it later which of those have been covered.

use bevy::render::render_resource::{
    BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
};

/// The factors for the new pixel and for the old one, whose products are added.
pub(super) type Factors = [BlendFactor; 2];

/// The factors that leave the screen as it is.
pub(super) const KEEP: Factors = [BlendFactor::Zero, BlendFactor::One];

pub(super) fn set_blending(
    pipeline: &mut RenderPipelineDescriptor,
    colour: Factors,
    alpha: Factors,
) {
    let [color, alpha] = [colour, alpha].map(|[src_factor, dst_factor]| BlendComponent {
        src_factor,
        dst_factor,
        operation: BlendOperation::Add,
    });
    let targets = pipeline.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets);
    targets.flatten().for_each(|target| target.blend = Some(BlendState { color, alpha }));
}
