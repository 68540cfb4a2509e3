uniform mediump sampler2DArray gs_colors;
uniform mediump sampler2DArray gs_masks;

vec4 gsAtlasColor(vec3 onPage, float level) {
    return textureLod(gs_colors, onPage, level);
}

vec4 gsAtlasMask(vec3 onPage, float level) {
    return textureLod(gs_masks, onPage, level);
}
