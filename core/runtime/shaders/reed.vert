// One cropped billboard a reed. ReedMotion.cpp is the reference.
#include "common.glsl"
#include "foliage.glsl"
#include "wind.glsl"

// ReedRecord, one RGBA32UI texel each.
uniform highp usampler2D reeds;
uniform vec2 reedSize;
uniform float amplitude;
uniform float phase;
// The direction that level billboards run in, or zero for upright ones.
uniform vec3 level;
uniform vec3 firstColor;
uniform vec3 secondColor;

out vec2 inCell;
flat out int sprite;
out vec3 light;
flat out float eyeDistance;

void main() {
    uvec4 record = texelFetch(reeds, recordAt(gl_VertexID >> 2), 0);
    vec3 base = uintBitsToFloat(record.xyz);
    vec4 sizeSpriteTintPhase = bytesOf(record.w);
    float swing = sin(fullTurn * (phase + sizeSpriteTintPhase.w / 256.0));
    float shown = 1.0 - amplitude * (1.0 + swing) / 2.0;
    vec2 size = reedSize * sizeSpriteTintPhase.x / 255.0;
    vec2 corner = quadCorner(gl_VertexID);
    vec3 toEye = unitOr(eye - base, vec3(0.0, 0.0, 1.0));

    vec3 along = level;
    vec3 right = -worldUp;
    float openness = 0.7;
    if (level == vec3(0.0)) {
        vec3 front = unitOr(vec3(toEye.x, 0.0, toEye.z), vec3(0.0, 0.0, 1.0));
        along = normalize(worldUp + windForceAt(base) * (0.22 + 0.1 * swing) - front * (0.7 * smoothstep(0.5, 1.0, toEye.y)));
        right = cross(worldUp, front);
        openness = mix(0.1, 0.95, corner.y);
    }
    vec3 world = base + right * (size.x * (corner.x - 0.5)) + along * (size.y * shown * corner.y);

    vec3 tint = mix(firstColor, secondColor, sizeSpriteTintPhase.z / 255.0);
    light = tint * tint * openness * foliageLight(base, worldUp, toEye);
    inCell = vec2(corner.x, shown * (1.0 - corner.y));
    sprite = int(sizeSpriteTintPhase.y);
    eyeDistance = distance(eye, base);
    gl_Position = viewProjection * vec4(world, 1.0);
}
