// A spectator's random number for each purpose. SpectatorRandom.h is the reference.
const uint posing = 1u;
const uint frameOffset = 2u;
const uint inKit = 3u;
const uint firstEveryday = 4u;
const uint secondEveryday = 5u;
const uint kitFade = 6u;
const uint firstPoseChoice = 16u;

float personalChance(uvec4 seat, uint purpose) {
    uint x = (seat.w >> 16) + (purpose << 16);
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return float(int((x ^ (x >> 16)) >> 8)) / 16777216.0;
}
