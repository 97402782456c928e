// The solid pixels of one frame of a sprite, in the colours of a figure that is seen through something.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// x and y are the frame's top left texel, z is its side, and w is 1 if it is mirrored.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> frame: vec4<i32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var strip: texture_2d<f32>;

const OUTLINE = vec3(0.62, 0.95, 1.0);
const DARKEST = vec3(0.008, 0.016, 0.05);
const LIGHTEST = vec3(0.09, 0.24, 0.42);

fn colour_at(texel: vec2<i32>) -> vec4<f32> {
    let is_inside = all(texel >= vec2(0)) && all(texel < vec2(frame.z));
    let colour = textureLoad(strip, frame.xy + clamp(texel, vec2(0), vec2(frame.z - 1)), 0);
    return select(vec4(0.0), colour, is_inside);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let uv = vec2(select(in.uv.x, 1.0 - in.uv.x, frame.w == 1), in.uv.y);
    let texel = vec2<i32>(floor(uv * f32(frame.z)));
    let colour = colour_at(texel);
    if colour.a < 0.5 {
        discard;
    }
    let across = min(colour_at(texel + vec2(1, 0)).a, colour_at(texel - vec2(1, 0)).a);
    let along = min(colour_at(texel + vec2(0, 1)).a, colour_at(texel - vec2(0, 1)).a);
    let inside = mix(DARKEST, LIGHTEST, dot(colour.rgb, vec3(0.3, 0.6, 0.1)));
    return vec4(select(inside, OUTLINE, min(across, along) < 0.5), 1.0);
}
