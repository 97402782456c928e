// A warning in the colours of its mesh. What is more than half clear is hatched, in whole pixels of art.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = vec2<i32>(floor(in.world_position.xy));
    let is_on_stripe = ((pixel.x + pixel.y) & 7) < 2 && in.color.a < 0.5;
#ifdef FILL
    // Red is as bright as many floors, so the stripes are lighter, for eyes that see no red.
    return vec4(mix(in.color.rgb, vec3(1.0, 0.4, 0.25), select(0.0, 0.6, is_on_stripe)), 1.0);
#else
    return vec4(vec3(0.0), in.color.a * select(1.0, 1.8, is_on_stripe));
#endif
}
