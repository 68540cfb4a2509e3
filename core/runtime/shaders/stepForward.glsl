// People step forward from their chairs as they rise. Spectator.cpp is the reference.
// It needs common.glsl, seats.glsl and statePacking.glsl.

// See spectators.frag.
uniform highp sampler2D persons;
// Of the block that is being drawn, in metres.
uniform float standingStep;

// From a seat to where its spectator, whose state that is, now stands.
vec3 stepFrom(uint seat, uvec4 state) {
    uvec4 record = seatRecord(seat);
    float height = stateFeet(state) + texelOf(persons, ivec2(32, int(record.z & 1023u))).x;
    float rowYaw = fullTurn * float(int(record.y >> 16)) / 65536.0;
    return vec3(sin(rowYaw), 0.0, cos(rowYaw)) * standingStep * smoothstep(1.35, 1.55, height);
}
