// Scenery or, with SWAYING, a tree's bark. SLOPE is for the picture of steps and chairs on a distant stand.
#ifdef SWAYING
#include "plantLibrary.glsl"
#else
#include "common.glsl"
uniform mat4 model;
#endif
#include "light.glsl"
#include "shadow.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;

out vec2 surface;
out vec4 light;
out vec3 fromEye;
#ifdef SLOPE
out float chairsSeen;
#endif
#if defined(SHADOWED) && !defined(SWAYING)
out vec3 sunlight;
out vec3 shadowPoint;
#endif

void main() {
#ifdef SWAYING
    GsTree tree = treeOf(gl_InstanceID);
    vec3 world = gsBarkPosition(tree, position);
    vec3 outwards = normalize(gsFromTree(tree, normal));
#else
    vec3 world = (model * vec4(position, 1.0)).xyz;
    // Every surface has two sides. Its normal is turned over only when it plainly points away, or silhouettes would
    // flash.
    vec3 outwards = unitOr(mat3(model) * normal, worldUp);
    outwards *= dot(outwards, normalize(eye - world)) < -0.2 ? -1.0 : 1.0;
#endif
    surface = uv;
    // Floodlights stand all round, so they reach every side.
    vec3 direct = color.rgb * sunColor * mix(max(dot(outwards, sunDirection), 0.0), 0.5 + 0.45 * outwards.y, floodlit);
    light = color * vec4(ambient * (0.78 + 0.22 * outwards.y), 1.0);
#if defined(SHADOWED) && !defined(SWAYING)
    sunlight = direct;
    shadowPoint = shadowPointOf(world + (1.5 * outwards + sunDirection) * shadowTexel);
#else
    light.rgb += direct;
#endif
    fromEye = world - eye;
#ifdef SLOPE
    vec3 chairsFace = unitOr(outwards * vec3(1.0, 0.0, 1.0), worldUp);
    chairsSeen = min(0.9 * abs(dot(chairsFace, fromEye)) / max(abs(dot(outwards, fromEye)), 1e-3), 1.0);
#endif
    gl_Position = viewProjection * vec4(world, 1.0);
}
