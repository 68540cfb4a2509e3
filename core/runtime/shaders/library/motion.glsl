// Lower on a wave than this, people keep their resting pose.
const float gsLeastLiftToPose = 0.4;
// A mode's poses show once it has blended in this far.
const float gsLeastBlendToPose = 0.25;
// In metres over the tread.
const float gsSeatedHeadLine = 1.35;
const float gsStandingHeadLine = 1.55;

struct GsMotion {
    float height;
    // The mode whose poses show.
    int poseMode;
    // These run from 0 to 1: how far a card display is raised, how far a wave has blended in, and that times the
    // seat's lift.
    float card;
    float inWave;
    float onCrest;
};

// How far the wave lifts a seat, from 0 to 1.
float gsWaveLift(GsSeat seat) {
    vec4 crowd = gsCrowdSetting(gsCrowdWaveTexel);
    vec4 frame = gsFocusAndCrest();
    float fromCrest = gsWrapAngle(gsFullTurn * (frame.z - seat.alongWave));
    return 0.5 + 0.5 * cos(min(abs(fromCrest) * crowd.z, gsHalfTurn));
}

// Blends the modes of the seat's region. `status` is that region's texel.
GsMotion gsMotion(GsSeat seat, vec4 status) {
    // The resting mode, the wave's mode, the wave's sharpness and the personal delay.
    vec4 crowd = gsCrowdSetting(gsCrowdWaveTexel);
    float lift = gsWaveLift(seat);
    bool poses = gsPersonalChance(seat, gsPosingChance) < status.z;
    GsMotion motion;
    motion.height = 0.0;
    motion.poseMode = int(crowd.x);
    motion.card = 0.0;
    motion.inWave = 0.0;
    motion.onCrest = 0.0;
    int index = 0;
    do {
        // The mode, its age, and the offset and the gain of its heights.
        vec4 blend = gsRegionTexel(seat.region, gsRegionBlendsTexel + index);
        // The seconds that it takes to blend in, a wave's low and high, and whether it raises cards.
        vec4 mode = gsModeTexel(int(blend.x), gsModeBlendTexel);
        vec4 heights = gsModeTexel(int(blend.x), gsModeHeightsTexel + (seat.slot >> 2));
        bool isWave = blend.x == crowd.y;
        float height = isWave ? mix(mode.y, mode.z, lift) : heights[seat.slot & 3];
        float weight = index == 0 ? 1.0 : smoothstep(0.0, max(mode.x, 1.0e-4), blend.y - crowd.w * seat.lateness);
        motion.height = mix(motion.height, blend.z + blend.w * height, weight);
        motion.card = mix(motion.card, mode.w, weight);
        motion.inWave = mix(motion.inWave, isWave ? 1.0 : 0.0, weight);
        motion.onCrest = mix(motion.onCrest, isWave ? lift : 0.0, weight);
        if (weight > gsLeastBlendToPose && (poses || mode.w > 0.0)) {
            motion.poseMode = int(isWave && lift <= gsLeastLiftToPose ? crowd.x : blend.x);
        }
        index++;
    } while (index < int(status.x));
    return motion;
}

// From a seat to where its spectator stands. People step forward from their chairs as they rise.
vec3 gsStepForward(GsSeat seat, float standingStep, float height) {
    return gsFacing(seat.rowYaw) * (standingStep * smoothstep(gsSeatedHeadLine, gsStandingHeadLine, height));
}
