// Rock, wherever the light map remembers nothing and outside the level.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Placing {
    map_corner: vec2<f32>,
    map_size: vec2<f32>,
    level_size: vec2<f32>,
    first_cell: u32,
    padding: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> placing: Placing;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var map_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var sheet: texture_2d<f32>;

const TILE = 16u;
const DOWN = vec2(1.0, -1.0);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let remembered = textureSample(map, map_sampler, (in.world_position.xy - placing.map_corner) / placing.map_size * DOWN).g;
    let point = in.world_position.xy * DOWN;
    // The rock repeats every four tiles.
    let texel = vec2<u32>(vec2<i32>(floor(point)) & vec2(63));
    let cell = placing.first_cell + texel.y / TILE * 4u + texel.x / TILE;
    let rock = textureLoad(sheet, vec2(cell % 16u, cell / 16u) * TILE + texel % TILE, 0).rgb;
    // From afar it sinks into the dark, as the level's own walls do.
    let far = smoothstep(1.2, 2.6, abs(dpdx(point.x)));
    // Half way is the edge of a remembered tile, and nothing beyond that may show.
    let is_outside = any(point < vec2(0.0)) || any(point >= placing.level_size);
    return vec4(rock * mix(1.0, 0.15, far), select(1.0 - smoothstep(0.5, 0.62, remembered), 1.0, is_outside));
}
