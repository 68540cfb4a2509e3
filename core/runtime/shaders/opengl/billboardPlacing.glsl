// For the vertex shaders that draw a block's spectators from their states.
#include "spectatorLibrary.glsl"

uniform highp usampler2D states;
uniform int block;
uniform vec3 crowdTint;

GsFigure figureAt(int place) {
    return figureOf(texelOf(states, recordAt(place)));
}

// The block's tint with the light on the crowd, to multiply a colour that is not yet linear.
vec3 litTint() {
    return gsBlockTexel(block, 1).rgb * sqrt(crowdTint);
}

// From a seat to where its spectator now stands.
vec3 stepFrom(GsSeat seat, GsFigure figure) {
    return gsStepForward(seat, gsBlockTexel(block, 1).w, figure.feet + gsPersonTexel(seat.person).x);
}
