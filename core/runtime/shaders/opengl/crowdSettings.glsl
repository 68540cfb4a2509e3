vec4 gsCrowdSetting(int index) {
    return gsCrowdTexel(index);
}

vec4 gsFocusAndCrest() {
    return texelOf(gs_frame, ivec2(0, 0));
}
