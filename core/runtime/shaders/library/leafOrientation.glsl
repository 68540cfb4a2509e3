// The values of a leaf group's `facing`, `reaim` and `spread`, in the manifest's order.
const int gsFacesEye = 1;
const int gsFacesScreen = 2;
const int gsFacesScreenRandom = 3;
const int gsReaimsToEye = 1;
const int gsReaimsByRedraw = 2;
const int gsSpreadsInPyramid = 1;
const int gsSpreadsInCone = 2;
const int gsMostRedraws = 8;

// How the leaves of a group turn as the eye moves.
struct GsLeafTurning {
    int facing;
    bool upright;
    bool onlyFailing;
    int reaim;
    int spread;
    // The spread's half angles, in radians.
    vec2 angles;
    float guardSine;
};

// In the tree's own space.
struct GsLeaf {
    int index;
    vec3 anchor;
    vec3 stem;
    // The way that it faces as placed.
    vec3 placed;
    vec3 lightNormal;
    int sprite;
    // These run from 0 to 1.
    float size;
    float blend;
    float openness;
};

struct GsLeafAim {
    vec3 normal;
    // Whether the edge-on guard has turned it.
    bool guarded;
};

GsLeafTurning gsLeafTurning() {
    vec4 facing = gsSettingsTexel(gsLeafFacingTexel);
    vec4 spread = gsSettingsTexel(gsLeafSpreadTexel);
    GsLeafTurning turning;
    turning.facing = int(facing.x);
    turning.upright = facing.y > 0.0;
    turning.onlyFailing = facing.z > 0.0;
    turning.reaim = int(facing.w);
    turning.spread = int(spread.x);
    turning.angles = vec2(spread.y, spread.z);
    turning.guardSine = spread.w;
    return turning;
}

// A unit vector that is folded onto an octahedron, from the low half of a word.
vec3 gsDirectionOf(uint word) {
    float x = float(int(word << 24u) >> 24) / 127.0;
    float z = float(int(word << 16u) >> 24) / 127.0;
    float y = 1.0 - abs(x) - abs(z);
    return normalize(y < 0.0 ? vec3((1.0 - abs(z)) * gsSign(x), y, (1.0 - abs(x)) * gsSign(z)) : vec3(x, y, z));
}

GsLeaf gsLeaf(int index) {
    uvec3 anchor = gsLeafRecord(2 * index);
    uvec3 record = gsLeafRecord(2 * index + 1);
    vec4 bytes = gsBytesOf(record.z);
    GsLeaf leaf;
    leaf.index = index;
    leaf.anchor = uintBitsToFloat(anchor);
    leaf.stem = gsDirectionOf(record.x);
    leaf.placed = gsDirectionOf(record.x >> 16u);
    leaf.lightNormal = gsDirectionOf(record.y);
    leaf.size = bytes.x / 255.0;
    leaf.sprite = int(bytes.y);
    leaf.blend = bytes.z / 255.0;
    leaf.openness = bytes.w / 255.0;
    return leaf;
}

vec3 gsAnyPerpendicular(vec3 axis) {
    return normalize(cross(axis, abs(axis.y) < 0.9 ? gsUp : vec3(1.0, 0.0, 0.0)));
}

// A hashed direction about +Z, within the pyramid or the cone. Other spreads give any direction.
vec3 gsSpreadDirection(GsLeafTurning turning, uint seed) {
    vec2 chances = vec2(gsChanceOf(gsHash(seed, 0)), gsChanceOf(gsHash(seed, 1)));
    if (turning.spread == gsSpreadsInPyramid) {
        return normalize(vec3((2.0 * chances - 1.0) * tan(turning.angles), 1.0));
    }
    float z = mix(1.0, turning.spread == gsSpreadsInCone ? cos(turning.angles.x) : -1.0, chances.x);
    return vec3(vec2(cos(gsFullTurn * chances.y), sin(gsFullTurn * chances.y)) * sqrt(max(0.0, 1.0 - z * z)), z);
}

vec3 gsFromSpreadAxis(GsLeafTurning turning, vec3 direction, vec3 back) {
    vec3 right = gsUnitOr(cross(gsUp, back), vec3(1.0, 0.0, 0.0));
    vec3 onScreen = right * direction.x + cross(back, right) * direction.y + back * direction.z;
    return turning.facing == gsFacesScreenRandom ? onScreen : direction;
}

// Turns a leaf about its stem until it is as far from edge-on as the guard asks, and further if that is not enough.
vec3 gsToBandEdge(vec3 normal, vec3 stem, vec3 toEye, float guardSine) {
    float side = gsSign(dot(normal, toEye));
    vec3 acrossStem = toEye - stem * dot(toEye, stem);
    float most = length(acrossStem);
    vec3 turned = normal;
    if (most > 1.0e-3) {
        vec3 towards = acrossStem / most;
        vec3 aside = cross(stem, towards);
        float cosine = min(guardSine / most, 1.0);
        turned = towards * (side * cosine) + aside * (gsSign(dot(normal, aside)) * sqrt(1.0 - cosine * cosine));
    }
    vec3 edgeOn = gsUnitOr(turned - toEye * dot(turned, toEye), gsAnyPerpendicular(toEye));
    return toEye * (side * guardSine) + edgeOn * sqrt(1.0 - guardSine * guardSine);
}

bool gsFollowsView(GsLeafTurning turning) {
    return turning.facing == gsFacesEye || turning.facing == gsFacesScreen;
}

// Which way a leaf faces without wind. `eye`, and `back`, which is the screen's Z, are in the tree's own space.
GsLeafAim gsAimLeaf(GsLeafTurning turning, GsLeaf leaf, vec3 eye, vec3 back) {
    vec3 toEye = gsUnitOr(eye - leaf.anchor, vec3(0.0, 0.0, 1.0));
    GsLeafAim aim;
    aim.normal = gsFromSpreadAxis(turning, leaf.placed, back);
    aim.guarded = turning.onlyFailing && abs(dot(aim.normal, toEye)) < turning.guardSine;
    if (gsFollowsView(turning) && (aim.guarded || !turning.onlyFailing)) {
        vec3 wanted = turning.facing == gsFacesEye ? toEye : back;
        aim.normal = turning.upright ? gsUnitOr(vec3(wanted.x, 0.0, wanted.z), aim.normal) : wanted;
    }
    bool fails = abs(dot(aim.normal, toEye)) < turning.guardSine;
    aim.guarded = aim.guarded || fails;
    if (turning.reaim == gsReaimsByRedraw) {
        for (int attempt = 0; fails && attempt < gsMostRedraws; attempt++) {
            vec3 drawn = gsFromSpreadAxis(turning, gsSpreadDirection(turning, gsHash(uint(leaf.index), attempt)), back);
            fails = abs(dot(drawn, toEye)) < turning.guardSine;
            aim.normal = fails ? aim.normal : drawn;
        }
    }
    if (fails) {
        aim.normal = turning.reaim == gsReaimsToEye ? toEye : gsToBandEdge(aim.normal, leaf.stem, toEye, turning.guardSine);
    }
    return aim;
}

// From a leaf's anchor to a point of it. `metres` is to the right and up the stem.
vec3 gsOnLeaf(GsLeafTurning turning, GsLeaf leaf, vec3 normal, vec2 metres) {
    vec3 stem = gsFollowsView(turning) && turning.upright && !turning.onlyFailing ? gsUp : leaf.stem;
    vec3 up = gsUnitOr(stem - normal * dot(stem, normal), gsAnyPerpendicular(normal));
    return cross(up, normal) * metres.x + up * metres.y;
}
