uniform vec3 hazeColor;

// Takes a lit, linear colour at some distance from the eye to the screen.
vec3 finish(vec3 color, float distance) {
    float haze = distance / (distance + 2600.0);
    return sqrt(mix(color, hazeColor, haze * haze * 1.6 / (haze * haze * 0.6 + 1.0)));
}
