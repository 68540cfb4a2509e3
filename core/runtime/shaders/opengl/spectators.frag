// Works out each spectator once a view, into the texture of states.
#include "spectatorLibrary.glsl"
#include "spectatorShade.glsl"

// A seat and its block for each texel.
uniform highp usampler2D places;
uniform float meshReach;

out highp uvec4 state;

// A pass that keeps other things of a figure defines OWN_STATE, and this function.
uvec4 ownStateOf(GsSpectator spectator, GsFigure figure, vec3 toEye);

void main() {
    ivec2 place = ivec2(texelOf(places, ivec2(gl_FragCoord.xy)).xy);
    GsSpectator spectator = gsSpectator(max(place.x, 0), place.y, eye);
    spectator.occupied = spectator.occupied && place.x >= 0;
    GsFigure figure = gsFigure(spectator, eye, meshReach);
    figure.shade = withSunShadow(figure.shade * figure.highlight, spectator.seat);
#ifdef MARKED
    figure.first = markOf(spectator, place.y);
#endif
    vec3 toEye = gsChestToEye(spectator.position, spectator.height, eye);
#ifdef OWN_STATE
    state = ownStateOf(spectator, figure, toEye);
#else
    state = stateOf(figure, toEye);
#endif
}
