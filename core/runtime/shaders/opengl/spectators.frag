// Works out each spectator once a view, into the texture of states.
#include "spectatorLibrary.glsl"
#include "light.glsl"
#include "shadow.glsl"

// A seat and its block for each texel.
uniform highp usampler2D places;

#ifdef MARKED
// For inspection: a row of colours, and whether the region (0), the block (1) or the mode (2) picks one.
uniform mediump sampler2D marks;
uniform int markedBy;
#endif

out highp uvec4 state;

void main() {
    ivec2 place = ivec2(texelOf(places, ivec2(gl_FragCoord.xy)).xy);
    GsSpectator spectator = gsSpectator(max(place.x, 0), place.y, eye);
    spectator.occupied = spectator.occupied && place.x >= 0;
    GsFigure figure = gsFigure(spectator, eye, 0.0);
    figure.shade *= figure.highlight;
#ifdef SHADOWED
    // From well over the head, clear of the steps, so that only roofs and other stands cast shadow on a row.
    float sunlit = sunlitAt(shadowPointOf(spectator.seat.position + worldUp * 1.4 + sunDirection * 2.0 * shadowTexel));
    float sunShare = 0.5 * sunColor.g / (sunColor.g + ambient.g) * (1.0 - floodlit);
    figure.shade = mix(figure.shade, 0.4 * figure.shade + 0.6 * sunlit * max(figure.shade, 1.0), min(1.0, 2.2 * sunShare));
#endif
#ifdef MARKED
    int mark = ivec3(spectator.seat.region, place.y, spectator.poseMode)[markedBy];
    figure.first = texelOf(marks, ivec2(mark % textureSize(marks, 0).x, 0)).rgb;
#endif
    state = stateOf(figure);
}
