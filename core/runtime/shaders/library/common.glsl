// The library's files keep to what GLSL, HLSL, Godot's language and C++ with GLM share. See docs/shader-library.md.
const float gsHalfTurn = 3.14159265;
const float gsFullTurn = 6.28318531;
const vec3 gsUp = vec3(0.0, 1.0, 0.0);

vec3 gsUnitOr(vec3 direction, vec3 fallback) {
    float squared = dot(direction, direction);
    return squared > 1.0e-12 ? direction * inversesqrt(squared) : fallback;
}

// The level part of a direction, as a unit vector.
vec3 gsLevelled(vec3 direction) {
    return gsUnitOr(vec3(direction.x, 0.0, direction.z), vec3(0.0, 0.0, 1.0));
}

vec3 gsFacing(float yaw) {
    return vec3(sin(yaw), 0.0, cos(yaw));
}

// The sign of 0 is 1.
float gsSign(float value) {
    return value < 0.0 ? -1.0 : 1.0;
}

// The same angle within half a turn of 0.
float gsWrapAngle(float angle) {
    return angle - gsFullTurn * floor(angle / gsFullTurn + 0.5);
}

float gsYawAlong(vec2 direction, float fallback) {
    return dot(direction, direction) > 1.0e-8 ? atan(direction.x, direction.y) : fallback;
}

uint gsScramble(uint bits) {
    uint mixed = (bits ^ (bits >> 16u)) * 2146121005u;
    mixed = (mixed ^ (mixed >> 15u)) * 2221713035u;
    return mixed ^ (mixed >> 16u);
}

uint gsHash(uint first, int second) {
    return gsScramble(gsScramble(first + 2654435769u) + uint(second) + 2654435769u);
}

// From 0 to under 1.
float gsChanceOf(uint hash) {
    return float(int(hash >> 8u)) / 16777216.0;
}

// The lowest first.
vec4 gsBytesOf(uint word) {
    return vec4(float(int(word & 255u)), float(int((word >> 8u) & 255u)), float(int((word >> 16u) & 255u)),
                float(int(word >> 24u)));
}

// The low half first.
vec2 gsHalvesOf(uint word) {
    return vec2(float(int(word & 65535u)), float(int(word >> 16u)));
}

vec3 gsColorOf(uint word) {
    vec4 bytes = gsBytesOf(word);
    return bytes.xyz * (1.0 / 255.0);
}
