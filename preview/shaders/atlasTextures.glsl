// Replaces the runtime's file. The textures leave out the finest levels until a view needs them.
uniform mediump sampler2DArray gs_colors;
uniform mediump sampler2DArray gs_masks;
#if !defined(RELAYED)
uniform float firstLevel;
#elif !defined(IN_RELAYING_SHADER)
flat in float relayedFirstLevel;
#define firstLevel relayedFirstLevel
#endif

vec4 gsAtlasColor(vec3 onPage, float level) {
    return textureLod(gs_colors, onPage, level - firstLevel);
}

vec4 gsAtlasMask(vec3 onPage, float level) {
    return textureLod(gs_masks, onPage, level - firstLevel);
}
