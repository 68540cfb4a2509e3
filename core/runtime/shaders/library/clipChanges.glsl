// A mesh leaves one clip for a pose that all of its clips share, and enters the next from there. That pose falls on the
// moment at which a billboard changes its sprite, so only the time to or from the nearest change is needed.

// In seconds, to leave a clip or to enter one.
const float gsClipChangeSeconds = 0.25;
// The share of a mode's blend after which its poses show: where the smooth step reaches gsLeastBlendToPose.
const float gsBlendAtPoseChange = 0.3264;
// On a wave, a change takes this much of the lift on each side of gsLeastLiftToPose.
const float gsLiftOfPoseChange = 0.38;

// Whether the spectator would play another clip than their own at `choice` of a mode's poses.
bool gsPlaysOtherClip(GsSpectator spectator, int mode, float choice) {
    int pose = gsPoseAt(2 * mode + spectator.density, choice);
    vec4 own = gsCrowdTexel(spectator.clip);
    vec4 other = gsCrowdTexel(spectator.clip + 2 * (pose - spectator.pose));
    return own.x != other.x;
}

// How far the spectator is from the nearest change of the mode whose poses show, from 0 to 1, and the other mode.
vec2 gsNearestModeChange(GsSpectator spectator) {
    GsSeat seat = spectator.seat;
    vec4 status = gsRegionTexel(seat.region, gsRegionStatusTexel);
    vec4 crowd = gsCrowdSetting(gsCrowdWaveTexel);
    float lift = gsWaveLift(seat);
    bool poses = gsPersonalChance(seat, gsPosingChance) < status.z;
    float delay = crowd.w * seat.lateness;
    float shown = crowd.x;
    bool followsWave = false;
    vec2 nearest = vec2(1.0, crowd.x);
    int index = 0;
    do {
        vec4 blend = gsRegionTexel(seat.region, gsRegionBlendsTexel + index);
        vec4 mode = gsModeTexel(int(blend.x), gsModeBlendTexel);
        float next = blend.x == crowd.y && lift <= gsLeastLiftToPose ? crowd.x : blend.x;
        float untilChange = delay + gsBlendAtPoseChange * mode.x;
        float since = index == 0 ? gsClipChangeSeconds : blend.y - untilChange;
        // A change cannot begin before its event, and must end before the older mode is forgotten.
        float room = since < 0.0 ? untilChange : (1.0 - gsBlendAtPoseChange) * mode.x;
        float share = abs(since) / clamp(room, 1.0e-4, gsClipChangeSeconds);
        if (poses || mode.w > 0.0) {
            nearest = next != shown && share < nearest.x ? vec2(share, since < 0.0 ? next : shown) : nearest;
            followsWave = since > 0.0 ? blend.x == crowd.y : followsWave;
            shown = since > 0.0 ? next : shown;
        }
        index++;
    } while (index < int(status.x));
    float onWave = followsWave ? abs(lift - gsLeastLiftToPose) / gsLiftOfPoseChange : 1.0;
    return onWave < nearest.x ? vec2(onWave, lift > gsLeastLiftToPose ? crowd.x : crowd.y) : nearest;
}

// Likewise from the nearest change of clip as their mode cycles through its poses.
float gsNearestCycleChange(GsSpectator spectator) {
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    vec4 clocks = gsModeTexel(spectator.poseMode, gsModeClocksTexel + spectator.density);
    int shares = int(lists.z) + (2 * spectator.poseMode + spectator.density) * int(lists.w);
    float choice = gsPoseChoice(spectator.seat, spectator.poseMode, clocks);
    float toEdge = choice < 0.5 ? -choice : 1.0 - choice;
    int index = 0;
    do {
        vec4 edges = gsCrowdTexel(lists.w > 0.0 ? shares + (index >> 2) : 0);
        float toThis = edges[index & 3] - choice;
        toEdge = abs(toThis) < abs(toEdge) ? toThis : toEdge;
        index++;
    } while (index < 4 * min(int(lists.w), gsMostPoseShareTexels));
    float beyond = fract(choice + toEdge + (toEdge > 0.0 ? 1.0e-4 : -1.0e-4));
    bool changes = clocks.w != 0.0 && gsPlaysOtherClip(spectator, spectator.poseMode, beyond);
    return changes ? min(abs(toEdge / clocks.w) / gsClipChangeSeconds, 1.0) : 1.0;
}

// How far a mesh has come along its clip's entry, and how much of it follows the loop instead. Both run from 0 to 1.
// Between two modes that have the same clip it only passes the entry's end, since their clocks differ.
vec2 gsClipEntry(GsSpectator spectator) {
    vec2 modeChange = gsNearestModeChange(spectator);
    int other = int(modeChange.y);
    float choice = gsPoseChoice(spectator.seat, other, gsModeTexel(other, gsModeClocksTexel + spectator.density));
    float entered = min(gsNearestCycleChange(spectator), gsPlaysOtherClip(spectator, other, choice) ? modeChange.x : 1.0);
    return vec2(entered * (2.0 - entered), smoothstep(0.4, 1.0, min(entered, modeChange.x)));
}
