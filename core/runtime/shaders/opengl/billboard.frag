#include "spectatorLibrary.glsl"
#include "spectatorLight.glsl"

in vec4 place;
flat in vec4 slot;
flat in vec4 page;
flat in vec4 first;
flat in vec4 second;
flat in vec4 tintAndDistance;

void main() {
    GsVaryings varyings = GsVaryings(place, slot, page, first, second, vec4(tintAndDistance.rgb, 1.0), gsUp, vec4(0.0, 0.0, 0.0, place.w));
    float level = gsMipLevel(varyings, dFdx(place.xy), dFdy(place.xy));
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    showSpectator(varyings, texel, onPage, level, gsFigureAlpha(place.zw, second.w, cutOut(texel.a)), tintAndDistance.w);
}
