// Works out each spectator once a frame, into the state texture. Spectator.cpp is its reference.
#include "common.glsl"
#include "light.glsl"
#include "seats.glsl"
#include "shadow.glsl"
#include "statePacking.glsl"
#include "cardSize.glsl"
#include "crowdTables.glsl"
#include "spectatorRandom.glsl"
#include "gaze.glsl"
#include "mexicanWave.glsl"
#include "modeBlending.glsl"
#include "outfits.glsl"

uniform bool blockSharesYaw;

#ifdef MARKED
// For inspection: a row of colours, and whether the region (0), the block (1) or the mode (2) picks one.
uniform mediump sampler2D marks;
uniform int markedBy;
#endif

out highp uvec4 state;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    uvec2 place = texelOf(places, texel).xy;
    bool isGap = place.x == 0xffffffffu;
    place.x = isGap ? 0u : place.x;
    uvec4 seat = seatRecord(place.x);
    vec4 originAndStep = blockTexel(place.y, 0);
    vec3 fromSeat = eye - seatPosition(seat, originAndStep);
    vec2 toEye = fromSeat.xz;
    int region = int((seat.z >> 16) & 255u);
    // Stage count, fill, posing share and density.
    vec4 status = texelOf(regions, ivec2(blendCapacity, region));
    vec4 person = personTraits(seat);

    uvec4 gazer = seatRecord(blockSharesYaw ? uint(blockTexel(place.y, 1).w) : place.x);
    float yaw = guardYaw(gazeYaw(gazer, seatPosition(gazer, originAndStep).xz), toEye);
    vec2 facing = vec2(sin(yaw), cos(yaw));
    float seenSide = signOf(dot(facing, toEye));
    vec2 seenFacing = person.z > 0.0 ? facing * seenSide : squaredUp(facing * seenSide, fromSeat);

    float fillOrder = (float(int((seat.w >> 16) & 255u)) + 0.5) / 256.0;
    bool thinned = person.w > 0.0 && fillOrder >= status.y;
    bool occupied = fillOrder < status.y || (thinned && fillOrder < 2.0 * status.y);
    int density = thinned || (person.w == 0.0 && status.w > 0.0) ? 1 : 0;

    int poseMode;
    float onCrest;
    float raised;
    float height = heightOf(seat, region, status, poseMode, onCrest, raised);
    float feet = height - person.x;
    int sprite = spriteOf(seat, poseMode, density, seenSide < 0.0 ? 1 : 0);
    float top = feet + texelOf(spriteTops, recordAt(sprite)).x * cellMetres.y * person.y;

    vec4 primaryAndShare = texelOf(regions, ivec2(blendCapacity + 1, region));
    vec4 secondaryAndCards = texelOf(regions, ivec2(blendCapacity + 2, region));
    vec3 first;
    vec3 second;
    chooseOutfit(seat, primaryAndShare, secondaryAndCards.rgb, first, second);
    // A card comes up once the arms that hold it have.
    raised = raised > 0.25 ? raised * secondaryAndCards.w : 0.0;
    if (raised > 0.0) {
        // No two cards catch the light alike, which tells them apart from close by.
        second = unpackColor(texelOf(display, recordAt(int(place.x))).x) * mix(0.92, 1.0, personalChance(seat, kitFade));
        top = height + displayReach * raised;
    }
    float shade = float(int(seat.z >> 24)) / 255.0 * (1.0 + lightOnCrest * onCrest * status.z);
#ifdef SHADOWED
    // From well over the head, clear of the steps, so that only roofs and other stands cast shadow on a row.
    float sunlit = sunlitAt(shadowPointOf(eye - fromSeat + worldUp * 1.4 + sunDirection * 2.0 * shadowTexel));
    float sunShare = 0.5 * sunColor.g / (sunColor.g + ambient.g) * (1.0 - floodlit);
    shade = mix(shade, 0.4 * shade + 0.6 * sunlit * max(shade, 1.0), min(1.0, 2.2 * sunShare));
#endif
#ifdef MARKED
    int mark = ivec3(region, place.y, poseMode)[markedBy];
    first = texelOf(marks, ivec2(mark % textureSize(marks, 0).x, 0)).rgb;
#endif
    state = packState(feet, sprite, vec2(seenFacing.y, -seenFacing.x), person.y, first, second, shade,
                      occupied && !isGap ? top : 0.0, raised);
}
