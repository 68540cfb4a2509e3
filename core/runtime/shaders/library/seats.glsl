// What a spectator draws a random number for.
const uint gsPosingChance = 1u;
const uint gsFrameChance = 2u;
const uint gsKitChance = 3u;
const uint gsFirstColorChance = 4u;
const uint gsSecondColorChance = 5u;
const uint gsFadeChance = 6u;
const uint gsFirstPoseChance = 16u;

struct GsSeat {
    vec3 position;
    float rowYaw;
    int person;
    // Its entry in a mode's table of heights.
    int slot;
    int region;
    // These run from 0 to 1.
    float shade;
    float alongWave;
    float fillOrder;
    float lateness;
    uint seed;
};

GsSeat gsSeat(int index, int block) {
    uvec4 record = gsSeatRecord(index);
    vec4 originAndStep = gsBlockTexel(block, 0);
    vec3 offset = vec3(float(int(record.x << 16u) >> 16), float(int(record.x) >> 16), float(int(record.y << 16u) >> 16));
    GsSeat seat;
    seat.position = originAndStep.xyz + offset * originAndStep.w;
    seat.rowYaw = gsFullTurn * (float(int(record.y >> 16u)) / 65536.0);
    seat.person = int(record.z & 1023u);
    seat.slot = int((record.z >> 10u) & 63u);
    seat.region = int((record.z >> 16u) & 255u);
    seat.shade = float(int(record.z >> 24u)) * (1.0 / 255.0);
    seat.alongWave = float(int(record.w & 65535u)) / 65536.0;
    seat.fillOrder = (float(int((record.w >> 16u) & 255u)) + 0.5) / 256.0;
    seat.lateness = float(int(record.w >> 24u)) * (1.0 / 255.0);
    seat.seed = record.w >> 16u;
    return seat;
}

// From 0 to under 1, and the same in every frame.
float gsPersonalChance(GsSeat seat, uint purpose) {
    return gsChanceOf(gsScramble(seat.seed + (purpose << 16u)));
}
