vec4 texelOf(highp sampler2D table, ivec2 at) {
    return texelFetch(table, at, 0);
}

highp uvec4 texelOf(highp usampler2D table, ivec2 at) {
    return texelFetch(table, at, 0);
}
