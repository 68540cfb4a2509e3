// The tables that the CPU fills for spectators.frag.

// A row a ModeFrame and a row a RegionFrame.
uniform highp sampler2D modes;
uniform highp sampler2D regions;
// A row a person: a texel a clip (first, count, stagger), then head line, scale, painted and thinsOut.
uniform highp sampler2D persons;
uniform highp sampler2D spriteTops;
// A DisplayRecord a seat.
uniform highp usampler2D display;

const int blendCapacity = 8;

vec4 personTraits(uvec4 seat) {
    return texelOf(persons, ivec2(32, int(seat.z & 1023u)));
}
