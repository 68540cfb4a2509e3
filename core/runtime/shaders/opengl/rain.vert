// One streak a quad, in a box round what the eye looks at that repeats through the world.
#include "common.glsl"

// How far every drop has come, and how it moves in one exposure.
uniform vec3 fallen;
uniform vec3 streak;
uniform vec3 middle;
uniform float side;
// The size of a pixel at a distance of one metre.
uniform float pixel;

out float opacity;

void main() {
    vec3 place = fract(float(gl_VertexID >> 2) * vec3(0.8191725, 0.6710436, 0.5497005));
    place += 0.13 * sin(float(gl_VertexID >> 2) * vec3(12.9, 7.3, 3.7));
    vec3 world = middle + side * (fract(place + (fallen - middle) / side) - 0.5);
    vec2 corner = quadCorner(gl_VertexID);
    float range = distance(eye, world);
    world += streak * corner.y + unitOr(cross(streak, eye - world), worldUp) * (corner.x - 0.5) * 1.2 * pixel * range;
    opacity = 0.3 * mix(0.1, 1.0, corner.y) * smoothstep(3.0, 7.0, range) * smoothstep(1.1 * side, 0.3 * side, range);
    gl_Position = viewProjection * vec4(world, 1.0);
}
