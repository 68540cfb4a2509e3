// Replaces the runtime's file. With SETTINGS_RELAYED, relaying.glsl has read the settings once for all the pixels.
#ifdef SETTINGS_RELAYED
flat in vec4 crowdSettings[6];
flat in vec4 focusAndCrest;

vec4 gsCrowdSetting(int index) {
    vec4 setting = crowdSettings[index];
    // Software runs both sides of a branch, unless it is known not to be taken.
#ifdef RESTS_ALONG_ROW
    setting.x = index == 2 ? 0.0 : setting.x;
#endif
#ifdef OWN_YAWS
    setting.y = index == 2 ? 0.0 : setting.y;
#endif
    return setting;
}

vec4 gsFocusAndCrest() {
    return focusAndCrest;
}
#else
vec4 gsCrowdSetting(int index) {
    return gsCrowdTexel(index);
}

vec4 gsFocusAndCrest() {
    return texelOf(gs_frame, ivec2(0, 0));
}
#endif
