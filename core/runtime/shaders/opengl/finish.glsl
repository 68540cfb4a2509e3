#include "haze.glsl"

// Eases bright colours in under white, since clipping would change their hue, and encodes them for the screen.
vec3 toneMapped(vec3 lit) {
    float over = max(max(lit.r, lit.g), max(lit.b, 0.6)) - 0.6;
    return sqrt(lit * (0.6 + 0.4 * over * inversesqrt(over * over + 0.16)) / (0.6 + over));
}

// Takes a lit, linear colour at some distance from the eye to the screen.
vec3 finish(vec3 color, float distance) {
    float haze = distance / (distance + hazeAndVisibility.w);
    return toneMapped(mix(color, hazeAndVisibility.rgb, haze * haze * 1.6 / (haze * haze * 0.6 + 1.0)));
}
