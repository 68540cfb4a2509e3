// The shape of a wave and the light on it. Spectator.cpp is the reference.
uniform int waveMode;
uniform float crest;
// 1 for a ring, and the lap over twice the width for a pulse.
uniform float waveSharpness;

// Those on a crest stand clear of their neighbours and catch more light, which is how a wave shows from afar.
const float lightOnCrest = 0.7;
// Lower on a wave than this, people keep their resting pose.
const float leastLiftToPose = 0.4;

// From 0 at rest to 1 on the crest.
float waveLift(uvec4 seat) {
    float fromCrest = wrapAngle(fullTurn * (crest - float(int(seat.w & 65535u)) / 65536.0));
    return 0.5 + 0.5 * cos(min(abs(fromCrest) * waveSharpness, halfTurn));
}
