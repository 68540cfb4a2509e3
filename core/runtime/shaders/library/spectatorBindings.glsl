GS_TABLE(gs_seats)
GS_TABLE(gs_cards)
GS_TABLE(gs_crowd)
GS_TABLE(gs_modes)
GS_TABLE(gs_regions)
GS_TABLE(gs_bones)

uvec4 gsSeatRecord(int index) {
    return GS_WORDS(gs_seats, index);
}

uint gsCardRecord(int index) {
    return GS_WORD(gs_cards, index);
}

vec4 gsCrowdTexel(int index) {
    return GS_FLOATS(gs_crowd, index);
}

vec4 gsBoneTexel(int index) {
    return GS_FLOATS(gs_bones, index);
}

// The first texels of gs_crowd and gs_frame, which are the same for every seat.
vec4 gsCrowdSetting(int index) {
    return gsCrowdTexel(index);
}

vec4 gsFocusAndCrest() {
    return gsFrameTexel(0);
}

vec4 gsModeTexel(int mode, int texel) {
    return GS_FETCH(gs_modes, texel, mode);
}

vec4 gsRegionTexel(int region, int texel) {
    return GS_FETCH(gs_regions, texel, region);
}
