// TEXTURED multiplies in a texture, and CUTOUT drops what is under half opaque.
#include "common.glsl"
#include "finish.glsl"
#include "light.glsl"
#include "shadow.glsl"

uniform mediump sampler2D picture;

in vec2 surface;
in vec4 light;
in vec3 fromEye;
#ifdef SLOPE
in float chairsSeen;
#endif
#if defined(SHADOWED) && !defined(SWAYING)
in vec3 sunlight;
in vec3 shadowPoint;
#endif

out vec4 fragment;

void main() {
    vec4 color = light;
#if defined(SHADOWED) && !defined(SWAYING)
    color.rgb += sunlight * sunlitAt(shadowPoint);
#endif
#ifdef TEXTURED
    vec4 texel = texture(picture, surface);
#ifdef SLOPE
    // Along a row, the treads show between the chairs. Alpha is how bright they are.
    texel = vec4(mix(texel.a * vec3(1.0, 0.98, 0.94), texel.rgb, chairsSeen), 1.0);
#endif
#if defined(SWAYING) && defined(CUTOUT)
    // Coarser mip levels average thin leaves to under half opaque, and a crown would go bare with distance.
    vec2 texels = surface * vec2(textureSize(picture, 0));
    float level = 0.5 * log2(max(max(dot(dFdx(texels), dFdx(texels)), dot(dFdy(texels), dFdy(texels))), 1.0));
    texel.a = min(texel.a * (1.0 + 0.15 * level), 1.0);
#endif
    color *= vec4(texel.rgb * texel.rgb, texel.a);
#endif
#ifdef CUTOUT
    if (color.a < 0.5) {
        discard;
    }
#endif
    fragment = vec4(finish(color.rgb * spillAt(eye + fromEye), length(fromEye)), color.a);
}
