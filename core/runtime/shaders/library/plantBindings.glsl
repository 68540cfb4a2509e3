GS_TABLE(gs_settings)
GS_TABLE(gs_leaves)
GS_TABLE(gs_corners)
GS_TABLE(gs_reeds)

vec4 gsSettingsTexel(int index) {
    return GS_FLOATS(gs_settings, index);
}

// A leaf's record is two of these.
uvec3 gsLeafRecord(int index) {
    return uvec3(GS_WORD(gs_leaves, 3 * index), GS_WORD(gs_leaves, 3 * index + 1), GS_WORD(gs_leaves, 3 * index + 2));
}

uvec4 gsCornerRecord(int index) {
    return GS_WORDS(gs_corners, index);
}

uvec4 gsReedRecord(int index) {
    return GS_WORDS(gs_reeds, index);
}
