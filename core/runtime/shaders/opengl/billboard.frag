#include "spectatorLibrary.glsl"
#include "spectatorLight.glsl"

in vec4 place;
flat in vec4 slot;
flat in vec4 page;
flat in vec4 first;
flat in vec4 second;
flat in vec4 tintAndDistance;
flat in vec3 toEye;
in vec4 side;

void main() {
    GsVaryings varyings = GsVaryings(place, slot, page, first, second, vec4(tintAndDistance.rgb, 1.0), toEye, side);
#ifdef GS_NO_CHARACTERS
    varyings.side = vec4(0.0, 0.0, 0.0, place.w);
#endif
    vec2 alongX = dFdx(place.xy);
    vec2 alongY = dFdy(place.xy);
    float level = gsMipLevel(varyings, alongX, alongY);
    // At a texel a pixel, a character's sprite takes over from its mesh, and its edge is as soft as that mesh's.
    float offChange = varyings.side.xz == vec2(0.0) ? 1.0 : min(abs(length(alongX) - 1.0), 1.0);
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    showSpectator(varyings, texel, onPage, level, gsFigureAlpha(place.zw, second.w, cutOut(texel.a, mix(1.8, usualSharpness, offChange))), tintAndDistance.w);
}
