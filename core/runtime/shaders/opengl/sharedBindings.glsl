// What both halves of the shader library read. Records are in integer textures, a texel at a time.
#define GS_OWN_BINDINGS
#include "common.glsl"
#include "tableFetch.glsl"
#include "atlasTextures.glsl"

uniform highp usampler2D gs_sprites;

uvec4 gsSpriteRecord(int index) {
    return texelOf(gs_sprites, recordAt(index));
}

// finish.glsl encodes with a square root.
vec3 gsLinear(vec3 color) {
    return color * color;
}
