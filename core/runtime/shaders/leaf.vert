// One quad a leaf. LeafOrientation.cpp is the reference. CORNERS reads a CornerRecord for each leaf, and MARK_GUARDED
// colours those that the guard is turning.
#include "common.glsl"
#include "leafOrientation.glsl"
#include "foliage.glsl"
#include "sway.glsl"

// LeafRecord, two RGB32UI texels each, and CornerRecord, one RGBA32UI texel each.
uniform highp usampler2D leaves;
uniform highp usampler2D corners;
uniform int leafCount;
uniform vec2 leafSize;
// LeafLevel.
uniform int halvings;
uniform float leafScale;
uniform vec3 firstColor;
uniform vec3 secondColor;
// SeasonLook.
uniform float seasonShare;
uniform float seasonTurn;
uniform vec3 seasonColor;

out vec2 inCell;
flat out int sprite;
// The fragment's colour is its texel times `light`, plus the texel's brightness times `turnedLight`.
out vec3 light;
out vec3 turnedLight;
flat out float eyeDistance;

vec3 unpackDirection(uint word) {
    vec2 flattened = vec2(ivec2(uvec2(word << 24, word << 16)) >> 24) / 127.0;
    float y = 1.0 - abs(flattened.x) - abs(flattened.y);
    vec2 plan = y < 0.0 ? (1.0 - abs(flattened.yx)) * vec2(signOf(flattened.x), signOf(flattened.y)) : flattened;
    return normalize(vec3(plan.x, y, plan.y));
}

void main() {
    int leaf = gl_VertexID >> 2;
    for (int left = halvings; left > 0; --left) {
        leaf = 2 * leaf + int(hashOf(uint(leaf), left) & 1u);
    }
    if (leaf >= leafCount || float((uint(leaf) * 0x9e3779b9u) >> 8) / 16777216.0 >= seasonShare) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    vec3 anchor = uintBitsToFloat(texelFetch(leaves, recordAt(leaf * 2), 0).xyz);
    uvec3 record = texelFetch(leaves, recordAt(leaf * 2 + 1), 0).xyz;
    vec4 sizeSpriteTintOpenness = bytesOf(record.z);
    vec3 stem = unpackDirection(record.x);
    bool guarded;
    vec3 normal = leafNormal(leaf, anchor, stem, unpackDirection(record.x >> 16), guarded);
#if defined(UPRIGHT) && !defined(ONLY_FAILING)
    stem = worldUp;
#endif
    vec3 up = unitOr(stem - normal * dot(stem, normal), anyPerpendicular(normal));

    vec2 corner = quadCorner(gl_VertexID);
    vec2 fromMiddle = corner - 0.5;
    vec2 metres = (fromMiddle * leafScale + vec2(0.0, 0.5)) * leafSize * sizeSpriteTintOpenness.x / 255.0;
    // Flutter wags the leaf in its own plane, so it never undoes the guard.
    float flutter = 0.07 * length(swayForce) * sin(swayPhases.z + float(leaf) * 2.4);
    vec3 right = cross(up, normal);
    vec3 world = (model * vec4(sway(anchor) + right * (metres.x + flutter * metres.y) + up * metres.y, 1.0)).xyz;

    float blend = sizeSpriteTintOpenness.z / 255.0;
    vec3 tint = mix(firstColor, secondColor, blend);
#ifdef CORNERS
    tint *= bytesOf(texelFetch(corners, recordAt(leaf), 0)[gl_VertexID & 3]).rgb / 255.0;
#endif
    // A twig is darker towards its stem, which lies deeper in the crown.
    vec3 lit = foliageLight(world, normalize(mat3(model) * unpackDirection(record.y)), normalize(eye - world)) *
               (sizeSpriteTintOpenness.w / 255.0 * mix(0.72, 1.2, corner.y));
    float turn = min(1.0, seasonTurn * (0.75 + 0.6 * blend));
    vec3 turned = seasonColor * seasonColor * mix(vec3(0.95, 1.2, 1.0), vec3(1.05, 0.7, 0.8), blend) / 0.2;
#ifdef MARK_GUARDED
    turn = 1.0;
    turned = guarded ? vec3(9.0, 0.5, 2.5) : vec3(1.3, 1.4, 1.3);
#endif
    light = lit * tint * tint * (1.0 - turn);
    turnedLight = lit * turned * turn;
    inCell = vec2(corner.x, 1.0 - corner.y);
    sprite = int(sizeSpriteTintOpenness.y);
    eyeDistance = distance(eye, world);
    gl_Position = viewProjection * vec4(world, 1.0);
}
