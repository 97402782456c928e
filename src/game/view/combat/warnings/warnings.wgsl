// A warning in the colours of its mesh. What is more than half clear is hatched, in whole pixels of art.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
#ifdef FILL
    return vec4(in.color.rgb, 1.0);
#else
    let pixel = vec2<i32>(floor(in.world_position.xy));
    let is_on_stripe = ((pixel.x + pixel.y) & 7) < 2 && in.color.a < 0.5;
    return vec4(vec3(0.0), in.color.a * select(1.0, 1.8, is_on_stripe));
#endif
}
