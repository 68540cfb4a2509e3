// With OUTLINED, a mesh takes the outline's colour all over.
#define SHOWS_MESHES
#include "spectatorLibrary.glsl"
#include "spectatorLight.glsl"

in vec4 place;
in vec3 tint;
in vec3 normal;
flat in vec4 slot;
flat in vec4 page;
flat in vec4 first;
flat in vec3 second;
flat in vec4 toEye;

void main() {
    // The back of a sheet is lit as its sprite lights it, which keeps only normals that face the eye.
    vec3 facing = normal - 2.0 * min(dot(normal, toEye.xyz), 0.0) * toEye.xyz;
    GsVaryings varyings = GsVaryings(place, slot, page, first, vec4(second, 0.0), vec4(tint, 1.0), facing, vec4(0.0, 0.0, 0.0, place.z));
    float level = gsMipLevel(varyings, dFdx(place.xy), dFdy(place.xy));
    GsSurface surface = gsCharacterSurface(varyings, level);
    float alpha = cutOut(surface.alpha);
    if (alpha <= 0.0) {
        discard;
    }
    float modelling = modellingOf(surface.normal, toEye.xyz, first.w);
#if defined(OUTLINED)
    fragment = vec4(outlineColor * min(0.75 * modelling, 1.0), alpha);
#elif defined(MARKED)
    fragment = vec4(markedColor(varyings, gsAtlasColor(gsAtlasPoint(varyings, level), level) * vec4(tint, 1.0)), alpha);
#else
    fragment = vec4(litColor(surface, first.w, modelling, toEye.w), alpha);
#endif
}
