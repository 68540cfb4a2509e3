// One quad a leaf. Foliage.cpp is the reference for its facing.
#include "common.glsl"
#include "wind.glsl"

// LeafRecord, two RGB32UI texels each.
uniform highp usampler2D leaves;
uniform int leafStride;
uniform vec2 leafSize;
// 0 fixed, 1 eye, 2 screen.
uniform int facing;
uniform bool upright;
uniform float guardSine;
// LeafView.
uniform vec3 localEye;
uniform vec3 localBack;
uniform vec3 firstColor;
uniform vec3 secondColor;
uniform vec3 sunDirection;
uniform vec3 sunColor;
uniform vec3 ambient;

out vec2 inCell;
flat out int sprite;
flat out vec3 light;
flat out float eyeDistance;

vec3 unpackDirection(uint word) {
    vec2 flattened = vec2(ivec2(uvec2(word << 24, word << 16)) >> 24) / 127.0;
    float y = 1.0 - abs(flattened.x) - abs(flattened.y);
    vec2 plan = y < 0.0 ? (1.0 - abs(flattened.yx)) * vec2(signOf(flattened.x), signOf(flattened.y)) : flattened;
    return normalize(vec3(plan.x, y, plan.y));
}

vec3 anyPerpendicular(vec3 axis) {
    return normalize(cross(axis, abs(axis.y) < 0.9 ? worldUp : vec3(1.0, 0.0, 0.0)));
}

vec3 guard(vec3 normal, vec3 stem, vec3 toEye) {
    float seen = dot(normal, toEye);
    if (abs(seen) >= guardSine) {
        return normal;
    }
    vec3 acrossStem = toEye - stem * dot(toEye, stem);
    float most = length(acrossStem);
    if (most > 1e-3) {
        vec3 towards = acrossStem / most;
        vec3 aside = cross(stem, towards);
        float cosine = min(guardSine / most, 1.0);
        normal = towards * (signOf(seen) * cosine) + aside * (signOf(dot(normal, aside)) * sqrt(1.0 - cosine * cosine));
    }
    vec3 edgeOn = unitOr(normal - toEye * dot(normal, toEye), anyPerpendicular(toEye));
    return toEye * (signOf(seen) * guardSine) + edgeOn * sqrt(1.0 - guardSine * guardSine);
}

void main() {
    int leaf = (gl_VertexID >> 2) * leafStride;
    vec3 anchor = uintBitsToFloat(texelFetch(leaves, recordAt(leaf * 2), 0).xyz);
    uvec3 record = texelFetch(leaves, recordAt(leaf * 2 + 1), 0).xyz;
    vec4 sizeSpriteTintOpenness = vec4(ivec4(uvec4(record.z, record.z >> 8, record.z >> 16, record.z >> 24) & 255u));
    vec3 stem = unpackDirection(record.x);
    vec3 normal = unpackDirection(record.x >> 16);

    vec3 toEye = unitOr(localEye - anchor, vec3(0.0, 0.0, 1.0));
    if (facing != 0) {
        vec3 aim = facing == 1 ? toEye : localBack;
        normal = upright ? unitOr(vec3(aim.x, 0.0, aim.z), normal) : aim;
    }
    normal = guard(normal, stem, toEye);
    vec3 rising = facing != 0 && upright ? worldUp : stem;
    vec3 up = unitOr(rising - normal * dot(rising, normal), anyPerpendicular(normal));

    vec2 corner = quadCorner(gl_VertexID);
    vec2 metres = vec2(corner.x - 0.5, corner.y) * leafSize * sizeSpriteTintOpenness.x / 255.0;
    // Flutter wags the leaf in its own plane, so it never undoes the guard.
    float flutter = 0.12 * length(windForce) * gust() * sin(windPhases.z + float(leaf) * 2.4);
    vec3 world = (model * vec4(sway(anchor) + cross(up, normal) * (metres.x + flutter * metres.y) + up * metres.y, 1.0)).xyz;

    float sunward = dot(normalize(mat3(model) * unpackDirection(record.y)), sunDirection);
    float backlit = max(0.0, -dot(normalize(eye - world), sunDirection));
    float openness = sizeSpriteTintOpenness.w / 255.0;
    vec3 tint = mix(firstColor, secondColor, sizeSpriteTintOpenness.z / 255.0);
    light = tint * tint * openness * (ambient + sunColor * (1.3 * smoothstep(-0.35, 0.9, sunward) + 0.4 * backlit * backlit));
    inCell = vec2(corner.x, 1.0 - corner.y);
    sprite = int(sizeSpriteTintOpenness.y);
    eyeDistance = distance(eye, world);
    gl_Position = viewProjection * vec4(world, 1.0);
}
