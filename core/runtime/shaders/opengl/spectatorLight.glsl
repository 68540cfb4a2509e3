// For inspection, MARKED fills each figure with its first colour, and OUTLINED draws each quad's edge.
#include "cutout.glsl"
#include "finish.glsl"

#ifdef OUTLINED
uniform vec3 outlineColor;
#endif

// Towards the sun or the floodlights, and as long as their share of the light.
flat in vec3 sunOnPeople;

out vec4 fragment;

#include "modelling.glsl"

vec3 litColor(GsSurface surface, float shade, float modelling, float eyeDistance) {
    // Shade is lit by the sky alone, so it is cooler.
    vec3 light = surface.occlusion * modelling * mix(vec3(0.86, 0.95, 1.12), vec3(1.0), min(shade, 1.0));
    return finish(surface.albedo * light, eyeDistance);
}

vec3 markedColor(GsVaryings varyings, vec4 texel) {
    return varyings.first.rgb * (0.62 + 0.45 * texel.g);
}

#ifndef SHOWS_MESHES
#ifdef OUTLINED
in vec2 onQuad;
#endif

// `texel` is the atlas's at `onPage`. `alpha` is what the cut-out leaves of it.
void showSpectator(GsVaryings varyings, vec4 texel, vec3 onPage, float level, float alpha, float eyeDistance) {
#ifdef OUTLINED
    if (any(greaterThan(abs(onQuad - 0.5), 0.5 - fwidth(onQuad)))) {
        fragment = vec4(outlineColor, 1.0);
        return;
    }
#endif
    if (alpha <= 0.0) {
        discard;
    }
#ifdef MARKED
    fragment = vec4(markedColor(varyings, texel), alpha);
#else
    vec4 mask = gsAtlasMask(onPage, level);
    GsSurface surface = gsFigureSurface(varyings, texel, mask);
    // A game may keep only the red and the green of a mask.
    bool isModelled = mask.z > 0.0 && dot(varyings.side.xyz, varyings.side.xyz) > 0.25 && varyings.place.w < varyings.second.w;
    float modelling = isModelled ? modellingOf(surface.normal, varyings.normal, varyings.first.w) : 1.0;
    fragment = vec4(litColor(surface, varyings.first.w, modelling, eyeDistance), alpha);
#endif
}
#endif
