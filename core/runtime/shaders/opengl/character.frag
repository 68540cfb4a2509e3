// With OUTLINED, a mesh takes the outline's colour all over.
#define SHOWS_MESHES
#include "spectatorLibrary.glsl"
#include "spectatorLight.glsl"

centroid in vec4 place;
in vec2 texelAtMiddle;
centroid in vec4 tint;
centroid in vec3 normal;
flat in vec4 slot;
flat in vec4 page;
flat in vec4 first;
flat in vec4 second;
flat in vec4 toEye;
flat in float gain;

void main() {
    GsVaryings varyings = GsVaryings(place, slot, page, first, second, vec4(tint.rgb, 1.0), normal, vec4(toEye.xyz, tint.w));
    float level = gsMipLevel(varyings, dFdx(texelAtMiddle), dFdy(texelAtMiddle));
    GsSurface surface = gsCharacterSurface(varyings, level);
    float alpha = cutOut(surface.alpha);
    if (alpha <= 0.0) {
        discard;
    }
    float modelling = modellingOf(surface.normal, toEye.xyz, first.w) * gain;
#if defined(OUTLINED)
    fragment = vec4(outlineColor * min(0.75 * modelling, 1.0), alpha);
#elif defined(MARKED)
    fragment = vec4(markedColor(varyings, gsAtlasColor(gsAtlasPoint(varyings, level), level) * vec4(tint.rgb, 1.0)), alpha);
#else
    fragment = vec4(litColor(surface, first.w, modelling, toEye.w), alpha);
#endif
}
