// Works out each spectator once a frame, into the state texture. Spectator.cpp is its reference.
#include "common.glsl"
#include "light.glsl"
#include "seats.glsl"
#include "shadow.glsl"
#include "spectatorState.glsl"

// A row a ModeFrame and a row a RegionFrame.
uniform highp sampler2D modes;
uniform highp sampler2D regions;
// A row a person: a texel a clip (first, count, stagger), then head line, scale, painted and thinsOut.
uniform highp sampler2D persons;
uniform highp sampler2D spriteTops;
// A DisplayRecord a seat.
uniform highp usampler2D display;

uniform int restMode;
uniform int waveMode;
uniform float crest;
// 1 for a ring, and the lap over twice the width for a pulse.
uniform float waveSharpness;
uniform float personalDelay;
uniform vec2 focus;
uniform float turnLimit;
uniform float guardAngle;
uniform bool restsTowardsCenter;
uniform bool blockSharesYaw;

#ifdef MARKED
// For inspection: a row of colours, and whether the region (0), the block (1) or the mode (2) picks one.
uniform mediump sampler2D marks;
uniform int markedBy;
#endif

out highp uvec4 state;

const int blendCapacity = 8;
// From the head line to the top of a raised display card, in metres.
const float displayReach = 0.55;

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

float wrapAngle(float angle) {
    return angle - fullTurn * floor(angle / fullTurn + 0.5);
}

float yawAlong(vec2 direction, float fallback) {
    return dot(direction, direction) > 1e-8 ? atan(direction.x, direction.y) : fallback;
}

vec4 personTraits(uvec4 seat) {
    return texelOf(persons, ivec2(32, int(seat.z & 1023u)));
}

float gazeYaw(uvec4 seat, vec2 place) {
    float rowYaw = fullTurn * float(int(seat.y >> 16)) / 65536.0;
    float rest = restsTowardsCenter ? yawAlong(fieldCenter - place, rowYaw) : rowYaw;
    float turned = rest + clamp(wrapAngle(yawAlong(focus - place, rest) - rest), -turnLimit, turnLimit);
    return personTraits(seat).z > 0.0 ? rowYaw : turned;
}

float guardYaw(float yaw, vec2 toEye) {
    float eyeYaw = yawAlong(toEye, yaw);
    float turn = wrapAngle(yaw - eyeYaw);
    float pastEdgeOn = abs(turn) - halfTurn / 2.0;
    float edge = halfTurn / 2.0 + (pastEdgeOn > 0.0 ? guardAngle : -guardAngle);
    return abs(pastEdgeOn) >= guardAngle ? yaw : eyeYaw + signOf(turn) * edge;
}

// Under a steep view a billboard leans away from the eye, which would leave a turned one sheared and thin. So it is
// drawn facing the eye, more so the steeper the view.
vec2 squaredUp(vec2 facing, vec3 toEye) {
    vec2 square = unitOr(vec3(toEye.x, 0.0, toEye.z), vec3(0.0, 0.0, 1.0)).xz;
    return normalize(mix(facing, square, smoothstep(0.2, 0.55, unitOr(toEye, worldUp).y)));
}

// Blends the region's modes. `poseMode` is the mode whose poses show, and `onCrest` is 1 at the top of a wave.
// `raised` is 1 in a mode that raises the card display.
float heightOf(uvec4 seat, int region, vec4 status, out int poseMode, out float onCrest, out float raised) {
    int slot = int((seat.z >> 10) & 63u);
    float delay = personalDelay * float(int(seat.w >> 24)) / 255.0;
    bool poses = personalChance(seat, posing) < status.z;
    float fromCrest = wrapAngle(fullTurn * (crest - float(int(seat.w & 65535u)) / 65536.0));
    float lift = 0.5 + 0.5 * cos(min(abs(fromCrest) * waveSharpness, halfTurn));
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
            mode = lift > 0.4 ? mode : restMode;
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

// Everyday clothes: black, greys, white, blues, olive, browns, beige, wine and mustard.
const uint everyday[16] = uint[](0x2b2b2fu, 0x46484eu, 0x75787du, 0xaaadb0u, 0xe9e7e1u, 0xd9dde2u, 0x283655u, 0x34456bu,
                                 0x4f6f96u, 0x93b1cfu, 0x5b6343u, 0x3c5a4cu, 0x6a4c38u, 0xc2b092u, 0x73363eu, 0xb89548u);

vec3 everydayColor(float choice) {
    return unpackColor(everyday[int(choice * 16.0)]).bgr * mix(0.82, 1.0, fract(choice * 16.0));
}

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
    vec3 first = everydayColor(personalChance(seat, firstEveryday));
    vec3 second = everydayColor(personalChance(seat, secondEveryday));
    float kitDraw = personalChance(seat, inKit) / max(primaryAndShare.w, 1e-6);
    if (kitDraw < 1.0) {
        // Shirts fade unevenly, and some fans wear the change kit.
        float fade = mix(0.8, 1.0, personalChance(seat, kitFade));
        vec3 secondary = secondaryAndCards.rgb;
        first = (kitDraw < 0.12 ? secondary : primaryAndShare.rgb) * fade;
        second = (kitDraw < 0.12 ? primaryAndShare.rgb : secondary) * fade;
    }
    // A card comes up once the arms that hold it have.
    raised = raised > 0.25 ? raised * secondaryAndCards.w : 0.0;
    if (raised > 0.0) {
        // No two cards catch the light alike, which tells them apart from close by.
        second = unpackColor(texelOf(display, recordAt(int(place.x))).x) * mix(0.92, 1.0, personalChance(seat, kitFade));
        top = height + displayReach * raised;
    }
    // Those on a crest stand clear of their neighbours and catch more light, which is how a wave shows from afar.
    float shade = float(int(seat.z >> 24)) / 255.0 * (1.0 + 0.7 * onCrest * status.z);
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
