#include "light.glsl"

// The light on a mass of leaves at `world`, whose outside faces `normal`. With the sun behind them, it shines through.
// Far from the floodlights it keeps enough light to read as a tree.
vec3 foliageLight(vec3 world, vec3 normal, vec3 toEye) {
    float backlit = max(0.0, -dot(toEye, sunDirection));
    float through = backlit * backlit * backlit;
    return (ambient * (0.95 + 0.2 * normal.y) +
            sunColor * (1.75 * smoothstep(-0.3, 0.95, dot(normal, sunDirection)) + vec3(0.9, 1.0, 0.35) * through)) *
           max(spillAt(world), 0.16) * (1.0 - 0.45 * floodlit);
}
