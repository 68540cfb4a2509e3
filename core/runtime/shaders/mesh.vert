// Scenery or, with SWAYING, a tree's bark.
#include "common.glsl"
#ifdef SWAYING
#include "sway.glsl"
#else
uniform mat4 model;
#endif

uniform vec3 sunDirection;
uniform vec3 sunColor;
uniform vec3 ambient;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;

out vec2 surface;
out vec4 light;
out vec3 fromEye;

void main() {
#ifdef SWAYING
    vec3 world = (model * vec4(sway(position), 1.0)).xyz;
    vec3 outwards = normalize(mat3(model) * normal);
#else
    vec3 world = (model * vec4(position, 1.0)).xyz;
    // Every surface has two sides. Its normal is turned over only when it plainly points away, or silhouettes would flash.
    vec3 outwards = unitOr(mat3(model) * normal, worldUp);
    outwards *= signOf(dot(outwards, normalize(eye - world)) + 0.2);
#endif
    surface = uv;
    light = color * vec4(ambient * (0.78 + 0.22 * outwards.y) + sunColor * max(dot(outwards, sunDirection), 0.0), 1.0);
    fromEye = world - eye;
    gl_Position = viewProjection * vec4(world, 1.0);
}
