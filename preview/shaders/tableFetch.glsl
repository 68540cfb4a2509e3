// Replaces the runtime's file. Mesa 22's llvmpipe is quicker at sampling an unfiltered texture than at fetching from it.
vec4 texelOf(highp sampler2D table, ivec2 at) {
    return textureLod(table, (vec2(at) + 0.5) * (1.0 / vec2(textureSize(table, 0))), 0.0);
}

highp uvec4 texelOf(highp usampler2D table, ivec2 at) {
    return textureLod(table, (vec2(at) + 0.5) * (1.0 / vec2(textureSize(table, 0))), 0.0);
}
