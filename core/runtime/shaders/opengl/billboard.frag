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
    float level = gsMipLevel(varyings, dFdx(place.xy), dFdy(place.xy));
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    showSpectator(varyings, texel, onPage, level, gsFigureAlpha(place.zw, second.w, cutOut(texel.a)), tintAndDistance.w);
}
