// The batch's settings and the start of the frame's table are uniforms here, which PlantDrawing.cpp sets.
#include "sharedBindings.glsl"

uniform highp usampler2D gs_leaves;
uniform highp usampler2D gs_corners;
uniform highp usampler2D gs_reeds;
uniform mat4 settings0;
uniform mat4 settings1;
uniform mat4 settings2;
uniform mat4 settings3;
uniform mat4 settings4;
uniform mat4 frameTexels;
// A GsTree is three texels.
uniform highp sampler2D instances;
uniform int firstTree;

uvec3 gsLeafRecord(int index) {
    return texelOf(gs_leaves, recordAt(index)).xyz;
}

uvec4 gsCornerRecord(int index) {
    return texelOf(gs_corners, recordAt(index));
}

uvec4 gsReedRecord(int index) {
    return texelOf(gs_reeds, recordAt(index));
}

vec4 gsSettingsTexel(int index);
vec4 gsFrameTexel(int index);

#include "grandstand-plants.glsl"

vec4 gsSettingsTexel(int index) {
    int column = index & 3;
    vec4 texel = index < 4    ? settings0[column]
                 : index < 8  ? settings1[column]
                 : index < 12 ? settings2[column]
                 : index < 16 ? settings3[column]
                              : settings4[column];
#ifdef LEAF_FACING
    texel = index == gsLeafFacingTexel ? LEAF_FACING : index == gsLeafSizeTexel ? vec4(texel.xyz, LEAF_CORNERS) : texel;
#endif
    return texel;
}

// The draw's own season comes first in its settings, and its own bed first in the frame.
vec4 gsFrameTexel(int index) {
    return index == gsFrameWindTexel      ? vec4(frameTexels[gsFrameWindTexel].xyz, 0.0)
           : index == gsFramePhasesTexel ? frameTexels[gsFramePhasesTexel]
                                          : frameTexels[gsFirstReedPhaseTexel];
}

GsTree treeOf(int instance) {
    int first = 3 * (firstTree + instance);
    vec4 placed = texelOf(instances, recordAt(first));
    vec4 turnAndForce = texelOf(instances, recordAt(first + 1));
    vec4 phasesAndHeight = texelOf(instances, recordAt(first + 2));
    return GsTree(placed.xyz, placed.w, turnAndForce.xy, turnAndForce.zw, phasesAndHeight.xyz, phasesAndHeight.w);
}
