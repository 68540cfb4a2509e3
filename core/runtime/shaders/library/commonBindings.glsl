// The tables and the atlas as textures, named as the runtime names them. An engine that holds them in another way
// defines GS_OWN_BINDINGS, and supplies the functions of the three files of bindings itself.
GS_TABLE(gs_frame)
GS_TABLE(gs_sprites)
GS_ATLAS(gs_colors)
GS_ATLAS(gs_masks)

// Tables of floats are 512 texels wide, and tables of bytes 2048.
#define GS_FLOATS(table, index) GS_FETCH(table, (index) & 511, (index) >> 9)
#define GS_WORD(table, index) gsWordOf(GS_FETCH(table, (index) & 2047, (index) >> 11))
#define GS_WORDS(table, index) uvec4(GS_WORD(table, 4 * index), GS_WORD(table, 4 * index + 1), GS_WORD(table, 4 * index + 2), GS_WORD(table, 4 * index + 3))

uint gsWordOf(vec4 texel) {
    uvec4 bytes = uvec4(texel * 255.0 + 0.5);
    return bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u);
}

vec4 gsFrameTexel(int index) {
    return GS_FLOATS(gs_frame, index);
}

uvec4 gsSpriteRecord(int index) {
    return GS_WORDS(gs_sprites, index);
}

vec4 gsAtlasColor(vec3 onPage, float level) {
    return GS_SAMPLE(gs_colors, onPage, level);
}

vec4 gsAtlasMask(vec3 onPage, float level) {
    return GS_SAMPLE(gs_masks, onPage, level);
}

// From sRGB, to within half a percent of white.
vec3 gsLinear(vec3 color) {
    return color * (color * (color * 0.3053 + 0.6822) + 0.0125);
}
