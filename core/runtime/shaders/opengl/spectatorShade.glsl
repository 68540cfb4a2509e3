// For the passes that work out spectators once a view.
#include "light.glsl"
#include "shadow.glsl"

#ifdef MARKED
// For inspection: a row of colours, and whether the region (0), the block (1) or the mode (2) picks one.
uniform mediump sampler2D marks;
uniform int markedBy;

vec3 markOf(GsSpectator spectator, int block) {
    int mark = ivec3(spectator.seat.region, block, spectator.poseMode)[markedBy];
    return texelOf(marks, ivec2(mark % textureSize(marks, 0).x, 0)).rgb;
}
#endif

// `shade` is the seat's, with its highlight in it.
float withSunShadow(float shade, GsSeat seat) {
#ifdef SHADOWED
    // From well over the head, clear of the steps, so that only roofs and other stands cast shadow on a row.
    float sunlit = sunlitAt(shadowPointOf(seat.position + worldUp * 1.4 + sunDirection * 2.0 * shadowTexel));
    float sunShare = 0.5 * sunColor.g / (sunColor.g + ambient.g) * (1.0 - floodlit);
    return mix(shade, 0.4 * shade + 0.6 * sunlit * max(shade, 1.0), min(1.0, 2.2 * sunShare));
#else
    return shade;
#endif
}
