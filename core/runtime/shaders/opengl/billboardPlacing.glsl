// For the vertex shaders that draw a block's spectators from their states.
#include "spectatorLibrary.glsl"
#include "sunOnPeople.glsl"

uniform highp usampler2D states;
uniform int block;
uniform vec3 crowdTint;

uvec4 stateAt(int place) {
    return texelOf(states, recordAt(place));
}

// The block's tint with the light on the crowd, to multiply a colour that is not yet linear.
vec3 litTint() {
    return gsBlockTexel(block, 1).rgb * sqrt(crowdTint);
}

// From a seat to where its spectator now stands.
vec3 stepFrom(GsSeat seat, uvec4 state) {
    float height = isBakedState(state) ? heightOfBaked(state) : flatFigureOf(state).feet + gsPersonTexel(seat.person).x;
    return gsStepForward(seat, gsBlockTexel(block, 1).w, height);
}
