// Those on a crest stand clear of their neighbours and catch more light, which is how a wave shows from afar.
const float gsLightOnCrest = 0.7;
// A card comes up once the arms that hold it are this far up.
const float gsLeastRaiseToShow = 0.25;

// One seat in one frame, whatever form it is drawn in.
struct GsSpectator {
    GsSeat seat;
    // On the tread: at the seat or, for somebody who has risen from a chair, in front of it.
    vec3 position;
    bool occupied;
    // From the tread to the head line.
    float height;
    // The yaw that they look along.
    float facing;
    int poseMode;
    int pose;
    // The texel of their clip in the crowd's table.
    int clip;
    int density;
    // How many frames their mode has shown, and the share of a clip's stagger by which they are ahead of that.
    float frames;
    float ahead;
    // How far their display card is raised, from 0 to 1, and its sRGB colour.
    float card;
    vec3 cardColor;
    // Multiplies the light on those whom a wave lifts: here and now, and on the crest. Both are 1 with no wave.
    float highlight;
    float crestHighlight;
    GsOutfit outfit;
};

// Which pose of a mode and a density `choice`, from 0 to 1, falls on. `mixIndex` is twice the mode, plus the density.
int gsPoseAt(int mixIndex, float choice) {
    // The first texels of the persons, the clips and the poses' running shares, and how many texels each mix has.
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    float passed = 0.0;
    int index = 0;
    do {
        vec4 edges = gsCrowdTexel(lists.w > 0.0 ? int(lists.z) + mixIndex * int(lists.w) + index : 0);
        passed += dot(step(edges, vec4(choice, choice, choice, choice)), vec4(1.0, 1.0, 1.0, 1.0));
        index++;
    } while (index < min(int(lists.w), gsMostPoseShareTexels));
    // A crowd of one pose has no shares.
    return lists.w > 0.0 ? int(passed) : 0;
}

// Where a seat now stands among a mode's poses, from 0 to 1.
float gsPoseChoice(GsSeat seat, int mode, vec4 clocks) {
    return fract(gsPersonalChance(seat, gsFirstPoseChance + uint(mode)) + clocks.x);
}

// `eye` matters only to a crowd that watches the camera.
GsSpectator gsSpectator(int index, int block, vec3 eye) {
    GsSeat seat = gsSeat(index, block);
    // The count of blends, the share of seats taken, the share of people who pose, and the density.
    vec4 status = gsRegionTexel(seat.region, gsRegionStatusTexel);
    vec4 secondaryAndCards = gsRegionTexel(seat.region, gsRegionSecondaryTexel);
    vec4 person = gsPersonTexel(seat.person);
    vec4 switches = gsCrowdSetting(gsCrowdSwitchesTexel);
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    vec4 tintAndStep = gsBlockTexel(block, 1);
    GsMotion motion = gsMotion(seat, status);

    GsSpectator spectator;
    spectator.seat = seat;
    spectator.position = seat.position + gsStepForward(seat, tintAndStep.w, motion.height);
    spectator.height = motion.height;
    GsSeat gazer = seat;
    if (switches.y > 0.0) {
        vec4 lead = gsBlockTexel(block, 2);
        gazer = gsSeat(int(lead.x), block);
    }
    spectator.facing = gsGazeYaw(gazer, eye);

    bool thinned = person.w > 0.0 && seat.fillOrder >= status.y;
    spectator.occupied = seat.fillOrder < (thinned ? 2.0 : 1.0) * status.y;
    int density = thinned || (person.w == 0.0 && status.w > 0.0) ? 1 : 0;
    // How far the poses have cycled, in turns, how many frames have been shown, the mode's sync, and the turns a second.
    vec4 clocks = gsModeTexel(motion.poseMode, gsModeClocksTexel + density);
    spectator.poseMode = motion.poseMode;
    spectator.pose = gsPoseAt(2 * motion.poseMode + density, gsPoseChoice(seat, motion.poseMode, clocks));
    spectator.density = density;
    spectator.clip = int(lists.y) + 2 * (seat.person * int(switches.w) + spectator.pose) + density;
    spectator.frames = clocks.y;
    spectator.ahead = (1.0 - clocks.z) * gsPersonalChance(seat, gsFrameChance);

    spectator.card = motion.card * secondaryAndCards.w;
    // No two cards catch the light alike, which tells them apart from close by.
    spectator.cardColor = gsColorOf(gsCardRecord(secondaryAndCards.w > 0.0 ? index : 0)) *
                          mix(0.92, 1.0, gsPersonalChance(seat, gsFadeChance));
    spectator.highlight = 1.0 + gsLightOnCrest * motion.onCrest * status.z;
    spectator.crestHighlight = 1.0 + gsLightOnCrest * motion.inWave * status.z;
    spectator.outfit = gsOutfit(seat, gsRegionTexel(seat.region, gsRegionPrimaryTexel), secondaryAndCards.xyz);
    return spectator;
}
