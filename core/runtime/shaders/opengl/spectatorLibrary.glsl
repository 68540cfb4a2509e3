#include "sharedBindings.glsl"

uniform highp usampler2D gs_seats;
uniform highp usampler2D gs_cards;
uniform highp sampler2D gs_crowd;
uniform highp sampler2D gs_frame;
uniform highp sampler2D gs_modes;
uniform highp sampler2D gs_regions;
uniform highp sampler2D gs_bones;

uvec4 gsSeatRecord(int index) {
    return texelOf(gs_seats, recordAt(index));
}

uint gsCardRecord(int index) {
    return texelOf(gs_cards, recordAt(index)).x;
}

vec4 gsCrowdTexel(int index) {
    return texelOf(gs_crowd, recordAt(index));
}

vec4 gsBoneTexel(int index) {
    return texelOf(gs_bones, recordAt(index));
}

#include "crowdSettings.glsl"

vec4 gsModeTexel(int mode, int texel) {
    return texelOf(gs_modes, ivec2(texel, mode));
}

vec4 gsRegionTexel(int region, int texel) {
    return texelOf(gs_regions, ivec2(texel, region));
}

#include "grandstand-spectators.glsl"
#include "statePacking.glsl"
