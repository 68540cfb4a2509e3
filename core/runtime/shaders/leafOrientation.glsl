// Which way a leaf faces. LeafOrientation.cpp is the reference. Each of FACE_EYE, FACE_SCREEN, FACE_SCREEN_RANDOM,
// UPRIGHT, ONLY_FAILING, REAIM_EYE, REAIM_REDRAW, SPREAD_PYRAMID and SPREAD_CONE is defined where the group has that
// setting.
uniform float guardSine;
// The spread's half angles, in radians.
uniform vec2 spreadAngles;
// LeafView.
uniform vec3 localEye;
uniform vec3 localBack;

uint scramble(uint x) {
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

uint hashOf(uint first, int second) {
    return scramble(scramble(first + 0x9e3779b9u) + uint(second) + 0x9e3779b9u);
}

vec3 anyPerpendicular(vec3 axis) {
    return normalize(cross(axis, abs(axis.y) < 0.9 ? worldUp : vec3(1.0, 0.0, 0.0)));
}

vec3 spreadDirection(uint seed) {
    vec2 chances = vec2(uvec2(hashOf(seed, 0), hashOf(seed, 1)) >> 8) / 16777216.0;
#ifdef SPREAD_PYRAMID
    return normalize(vec3((2.0 * chances - 1.0) * tan(spreadAngles), 1.0));
#else
#ifdef SPREAD_CONE
    float z = mix(1.0, cos(spreadAngles.x), chances.x);
#else
    float z = 1.0 - 2.0 * chances.x;
#endif
    return vec3(vec2(cos(fullTurn * chances.y), sin(fullTurn * chances.y)) * sqrt(max(0.0, 1.0 - z * z)), z);
#endif
}

vec3 fromSpreadAxis(vec3 direction) {
#ifdef FACE_SCREEN_RANDOM
    vec3 right = unitOr(cross(worldUp, localBack), vec3(1.0, 0.0, 0.0));
    return mat3(right, cross(localBack, right), localBack) * direction;
#else
    return direction;
#endif
}

bool failsGuard(vec3 normal, vec3 toEye) {
    return abs(dot(normal, toEye)) < guardSine;
}

vec3 toBandEdge(vec3 normal, vec3 stem, vec3 toEye) {
    float seen = dot(normal, toEye);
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

// `guarded` says whether the guard has turned it.
vec3 leafNormal(int leaf, vec3 anchor, vec3 stem, vec3 placed, out bool guarded) {
    vec3 toEye = unitOr(localEye - anchor, vec3(0.0, 0.0, 1.0));
    vec3 normal = fromSpreadAxis(placed);
    guarded = false;
#if defined(FACE_EYE) || defined(FACE_SCREEN)
#ifdef FACE_EYE
    vec3 aim = toEye;
#else
    vec3 aim = localBack;
#endif
#ifdef UPRIGHT
    aim = unitOr(vec3(aim.x, 0.0, aim.z), normal);
#endif
#ifdef ONLY_FAILING
    guarded = failsGuard(normal, toEye);
    normal = guarded ? aim : normal;
#else
    normal = aim;
#endif
#endif
    if (!failsGuard(normal, toEye)) {
        return normal;
    }
    guarded = true;
#ifdef REAIM_EYE
    return toEye;
#else
#ifdef REAIM_REDRAW
    for (int attempt = 0; attempt < 8; ++attempt) {
        vec3 drawn = fromSpreadAxis(spreadDirection(hashOf(uint(leaf), attempt)));
        if (!failsGuard(drawn, toEye)) {
            return drawn;
        }
    }
#endif
    return toBandEdge(normal, stem, toEye);
#endif
}
