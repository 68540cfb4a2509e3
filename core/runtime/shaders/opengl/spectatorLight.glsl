// For inspection, MARKED fills each figure with its first colour, and OUTLINED draws each quad's edge.
#include "cutout.glsl"
#include "finish.glsl"

#ifdef OUTLINED
uniform vec3 outlineColor;
in vec2 onQuad;
#endif

out vec4 fragment;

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
    fragment = vec4(varyings.first.rgb * (0.62 + 0.45 * texel.g), alpha);
#else
    GsSurface surface = gsFigureSurface(varyings, texel, gsAtlasMask(onPage, level));
    // Shade is lit by the sky alone, so it is cooler.
    vec3 light = surface.occlusion * mix(vec3(0.86, 0.95, 1.12), vec3(1.0), min(varyings.first.w, 1.0));
    fragment = vec4(finish(surface.albedo * light, eyeDistance), alpha);
#endif
}
