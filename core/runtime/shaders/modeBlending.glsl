// A spectator's height, pose and frame. Spectator.cpp is the reference.
// It needs crowdTables.glsl, mexicanWave.glsl and spectatorRandom.glsl.
uniform int restMode;
uniform float personalDelay;

// Blends the region's modes. `poseMode` is the mode whose poses show, and `onCrest` is 1 at the top of a wave.
// `raised` is 1 in a mode that raises the card display.
float heightOf(uvec4 seat, int region, vec4 status, out int poseMode, out float onCrest, out float raised) {
    int slot = int((seat.z >> 10) & 63u);
    float delay = personalDelay * float(int(seat.w >> 24)) / 255.0;
    bool poses = personalChance(seat, posing) < status.z;
    float lift = waveLift(seat);
    float blended = 0.0;
    poseMode = restMode;
    onCrest = 0.0;
    raised = 0.0;
    for (int index = 0; index < int(status.x); ++index) {
        vec4 blend = texelOf(regions, ivec2(index, region));
        int mode = int(blend.x);
        vec4 blendSyncLowHigh = texelOf(modes, ivec2(21, mode));
        float cards = texelOf(modes, ivec2(22, mode)).x;
        float height = texelOf(modes, ivec2(slot >> 2, mode))[slot & 3];
        if (mode == waveMode) {
            height = mix(blendSyncLowHigh.z, blendSyncLowHigh.w, lift);
            mode = lift > leastLiftToPose ? mode : restMode;
        }
        float weight = index == 0 ? 1.0 : smoothstep(0.0, max(blendSyncLowHigh.x, 1e-4), blend.y - delay);
        blended = mix(blended, blend.z + blend.w * height, weight);
        onCrest = mix(onCrest, int(blend.x) == waveMode ? lift : 0.0, weight);
        raised = mix(raised, cards, weight);
        poseMode = weight > 0.25 && (poses || cards > 0.0) ? mode : poseMode;
    }
    return blended;
}

int spriteOf(uvec4 seat, int mode, int density, int side) {
    vec4 bothClocks = texelOf(modes, ivec2(20, mode));
    vec2 clocks = density == 0 ? bothClocks.xy : bothClocks.zw;
    float choice = fract(personalChance(seat, firstPoseChoice + uint(mode)) + clocks.x);
    vec4 passed = step(texelOf(modes, ivec2(16 + 2 * density, mode)), vec4(choice));
    passed.xyz += step(texelOf(modes, ivec2(17 + 2 * density, mode)).xyz, vec3(choice));
    int pose = int(dot(passed, vec4(1.0)));
    vec3 clip = texelOf(persons, ivec2(pose * 4 + density * 2 + side, int(seat.z & 1023u))).xyz;
    float sync = texelOf(modes, ivec2(21, mode)).y;
    float shown = floor(clocks.y + (1.0 - sync) * clip.z * personalChance(seat, frameOffset));
    return int(clip.x + mod(shown + 0.5, clip.y));
}
