// One chunk of tiles. Texels are loaded and never sampled, so no tile can bleed into the next.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

const SIDE = 32u;
const TILE = 16u;
const NOTHING = 0x7fffu;
const WALL_BIT = 0x8000u;

// For each tile: x and y hold two pictures each from the bottom up, z the wash and w the top one's tint.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> tiles: array<vec4<u32>, 1024>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var sheet: texture_2d<f32>;

fn picture(pictures: u32, layer: u32, texel: vec2<u32>) -> vec4<f32> {
    let index = (pictures >> (16u * layer)) & NOTHING;
    if index == NOTHING {
        return vec4(0.0);
    }
    return textureLoad(sheet, vec2(index % 16u, index / 16u) * TILE + texel % TILE, 0);
}

// Squaring is near enough to the sRGB curve for a tint.
fn linear(packed: u32) -> vec4<f32> {
    let colour = unpack4x8unorm(packed);
    return vec4(colour.rgb * colour.rgb, colour.a);
}

fn over(below: vec4<f32>, above: vec4<f32>) -> vec4<f32> {
    return vec4(mix(below.rgb, above.rgb, above.a), below.a);
}

// `far` goes from 0 to 1 as tiles shrink past where their detail can be seen.
fn colour_at(point: vec2<f32>, far: f32) -> vec4<f32> {
    let texel = vec2<u32>(clamp(point, vec2(0.0), vec2(f32(SIDE * TILE - 1u))));
    let tile = tiles[texel.y / TILE * SIDE + texel.x / TILE];
    var colour = picture(tile.x, 0u, texel);
    colour = over(colour, picture(tile.x, 1u, texel));
    colour = over(colour, picture(tile.y, 0u, texel));
    // From afar walls and floors average out alike, so walls sink into the rock and floors brighten.
    let is_wall = (tile.x & WALL_BIT) != 0u;
    colour = over(colour, vec4(colour.rgb * select(2.4, 0.15, is_wall), far));
    colour = over(colour, linear(tile.z));
    return over(colour, picture(tile.y, 1u, texel) * linear(tile.w));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let point = in.uv * f32(SIDE * TILE);
    // Texels to a screen pixel. Where a texel covers whole pixels, one sample is exact.
    let footprint = abs(dpdx(point.x));
    let zoom = 1.0 / footprint;
    let is_exact = zoom > 0.99 && abs(zoom - round(zoom)) < 0.02;
    let samples = select(select(2u, 3u, footprint > 2.0), 1u, is_exact);
    var sum = vec4(0.0);
    for (var index = 0u; index < samples * samples; index++) {
        let offset = (vec2(f32(index % samples), f32(index / samples)) + 0.5) / f32(samples) - 0.5;
        let colour = colour_at(point + offset * footprint, smoothstep(1.2, 2.6, footprint));
        sum += vec4(colour.rgb * colour.a, colour.a);
    }
    return vec4(sum.rgb / max(sum.a, 0.001), sum.a / f32(samples * samples));
}
