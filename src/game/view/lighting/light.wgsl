// The light at each point of the world. The blend doubles what this returns.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Lighting {
    map_corner: vec2<f32>,
    map_size: vec2<f32>,
    lamp: vec2<f32>,
    lamp_radius: f32,
    seconds: f32,
    ambient: f32,
    memory: f32,
    rock: f32,
    ambient_tint: vec3<f32>,
    lamp_tint: vec3<f32>,
    flame_tint: vec3<f32>,
    flash_count: u32,
    // For each flash: its place, the radius at which it is brightest, and how far from there it reaches.
    flash_shapes: array<vec4<f32>, 4>,
    flash_colours: array<vec4<f32>, 4>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lighting: Lighting;
// A texel for each tile: red is in sight, green remembered, blue lit by a flame, alpha the light on rock.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var map_sampler: sampler;

const NIGHT = vec3(0.62, 0.75, 1.3);

const FLASH_STRENGTH = 2.2;

fn brightest(light: vec3<f32>) -> f32 {
    return max(light.r, max(light.g, light.b));
}

// Adds the flashes to a light. The blend can at most double a colour, and a flash that went past
// that would change its hue.
fn with_flashes(light: vec3<f32>, point: vec2<f32>) -> vec3<f32> {
    var sum = vec3(0.0);
    for (var index = 0u; index < lighting.flash_count; index++) {
        let shape = lighting.flash_shapes[index];
        let near = max(1.0 - abs(distance(point, shape.xy) - shape.z) / shape.w, 0.0);
        sum += lighting.flash_colours[index].rgb * near * near;
    }
    return light + sum * min(FLASH_STRENGTH, max(2.0 - brightest(light), 0.0) / max(brightest(sum), 0.001));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let point = in.world_position.xy;
    let tile = textureSample(map, map_sampler, (point - lighting.map_corner) / lighting.map_size * vec2(1.0, -1.0));
    let flicker = 0.93 + 0.07 * sin(lighting.seconds * 9.0 + (point.x + point.y) * 0.02);
    let lamp = 1.0 - smoothstep(0.0, lighting.lamp_radius, distance(point, lighting.lamp));
    let glow = lighting.lamp_tint * lamp * (1.12 - lighting.ambient) + lighting.flame_tint * tile.b * tile.b * flicker;
    // Half way is a tile's edge. Starting there keeps light from leaking through a thin wall.
    let shown = smoothstep(vec2(0.35), vec2(0.95), tile.rg);
    let light = mix(NIGHT * lighting.memory * shown.y, with_flashes(lighting.ambient_tint * lighting.ambient + glow, point), shown.x);
    // Rock is darker than any wall, and needs more light than the wall beside it can bear.
    let on_rock = lighting.ambient_tint * lighting.rock * tile.a * tile.a * (1.0 - 0.8 * shown.y);
    return vec4(max(light, on_rock) * 0.5, 1.0);
}
