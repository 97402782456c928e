// Enlarges the picture about its middle. Each pixel gets the mean of the part that it covers.

#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(2) var<uniform> enlargement: vec4<f32>;

@fragment
fn fragment(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    // The pixel covers less than a texel, and ends here.
    let end = ((in.uv - 0.5) * size + 0.5) / enlargement.x + size / 2.0;
    let last = min(vec2<i32>(end), vec2<i32>(size) - 1);
    let first = max(last - 1, vec2(0));
    let share_of_last = saturate((end - vec2<f32>(last)) * enlargement.x);
    let upper = mix(textureLoad(picture, first, 0), textureLoad(picture, vec2(last.x, first.y), 0), share_of_last.x);
    let lower = mix(textureLoad(picture, vec2(first.x, last.y), 0), textureLoad(picture, last, 0), share_of_last.x);
    return mix(upper, lower, share_of_last.y);
}
