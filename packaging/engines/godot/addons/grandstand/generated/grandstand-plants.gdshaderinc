// Generated from Grandstand's shader library.
#ifndef GS_COMMON
#define GS_COMMON
#ifndef GS_OWN_BINDINGS
#define GS_TABLE(name) uniform highp sampler2D name : filter_nearest, repeat_disable;
#define GS_ATLAS(name) uniform sampler2DArray name : filter_linear_mipmap, repeat_disable;
#define GS_FETCH(table, column, row) texelFetch(table, ivec2(column, row), 0)
#define GS_SAMPLE(atlas, onPage, level) textureLod(atlas, onPage, level)

// The tables and the atlas as textures, named as the runtime names them. An engine that holds them in another way
// defines GS_OWN_BINDINGS, and supplies the functions of the three files of bindings itself.
GS_TABLE(gs_frame)
GS_TABLE(gs_sprites)
GS_ATLAS(gs_colors)
GS_ATLAS(gs_masks)

// Tables of floats are 512 texels wide, and tables of bytes 2048.
#define GS_FLOATS(table, index) GS_FETCH(table, (index) & 511, (index) >> 9)
#define GS_WORD(table, index) gsWordOf(GS_FETCH(table, (index) & 2047, (index) >> 11))
#define GS_WORDS(table, index) uvec4(GS_WORD(table, 4 * index), GS_WORD(table, 4 * index + 1), GS_WORD(table, 4 * index + 2), GS_WORD(table, 4 * index + 3))

uint gsWordOf(vec4 texel) {
    uvec4 bytes = uvec4(texel * 255.0 + 0.5);
    return bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u);
}

vec4 gsFrameTexel(int index) {
    return GS_FLOATS(gs_frame, index);
}

uvec4 gsSpriteRecord(int index) {
    return GS_WORDS(gs_sprites, index);
}

vec4 gsAtlasColor(vec3 onPage, float level) {
    return GS_SAMPLE(gs_colors, onPage, level);
}

vec4 gsAtlasMask(vec3 onPage, float level) {
    return GS_SAMPLE(gs_masks, onPage, level);
}

// From sRGB, to within half a percent of white.
vec3 gsLinear(vec3 color) {
    return color * (color * (color * 0.3053 + 0.6822) + 0.0125);
}
#endif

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

// What the vertex functions hand to the surface functions. Interpolate each member as usual: none needs to be flat.
struct GsVaryings {
    // On the sprite's page in texels of the finest level, then on the billboard.
    vec4 place;
    // The corners of the sprite's slot, in those texels.
    vec4 slot;
    // 1 over the page's width and height, the coarsest mip level, and the page.
    vec4 page;
    // What these three hold depends on the kind of batch.
    vec4 first;
    vec4 second;
    vec4 tint;
    vec3 normal;
    // For spectators alone: the direction of a baked sprite's right, or else 0, and the height over the tread.
    vec4 side;
};

// In the pack's own space. A quad that does not show has all its corners at one point.
struct GsVertex {
    vec3 position;
    GsVaryings varyings;
};

struct GsSurface {
    // Linear. It can pass 1 on sprites that carry their own shading, and on the crest of a wave.
    vec3 albedo;
    // Cut out at a half.
    float alpha;
    // For lighting, in the pack's own space. It is the same on both sides.
    vec3 normal;
    // The share of the light round about that gets here, from 0 to 1.
    float occlusion;
};

struct GsAtlas {
    // In texels of the finest level.
    vec2 cell;
    vec2 perTexel;
    float coarsestLevel;
    // How many texels of the finest level one of the coarsest spans.
    float alignment;
};

// In texels of the finest level, from the top left of its page.
struct GsSprite {
    vec2 low;
    vec2 high;
    // The top left corner of its cell.
    vec2 origin;
    float page;
};

// From the two texels that describe an atlas.
GsAtlas gsAtlasOf(vec4 sizes, vec4 levels) {
    GsAtlas atlas;
    atlas.cell = sizes.xy;
    atlas.perTexel = vec2(1.0 / sizes.z, 1.0 / sizes.w);
    atlas.coarsestLevel = levels.x;
    atlas.alignment = levels.y;
    return atlas;
}

GsSprite gsSprite(int index) {
    uvec4 record = gsSpriteRecord(index);
    GsSprite sprite;
    sprite.low = gsHalvesOf(record.x);
    sprite.high = sprite.low + gsHalvesOf(record.y);
    sprite.origin = sprite.low - gsHalvesOf(record.z);
    sprite.page = float(int(record.w & 65535u));
    return sprite;
}

// `inCell` runs from 0 to 1, rightwards and downwards. The members for colours and the normal are neutral.
GsVaryings gsSpriteVaryings(GsAtlas atlas, GsSprite sprite, vec2 inCell) {
    GsVaryings varyings;
    varyings.place = vec4(sprite.origin + inCell * atlas.cell, 0.0, 0.0);
    float perAlignment = 1.0 / atlas.alignment;
    varyings.slot = vec4(floor(sprite.low * perAlignment), ceil(sprite.high * perAlignment)) * atlas.alignment;
    varyings.page = vec4(atlas.perTexel, atlas.coarsestLevel, sprite.page);
    varyings.first = vec4(1.0, 1.0, 1.0, 1.0);
    varyings.second = vec4(0.0, 0.0, 0.0, 0.0);
    varyings.tint = vec4(1.0, 1.0, 1.0, 1.0);
    varyings.normal = gsUp;
    varyings.side = vec4(0.0, 0.0, 0.0, 0.0);
    return varyings;
}

// `alongX` and `alongY` are the screen's derivatives of `varyings.place.xy`.
float gsMipLevel(GsVaryings varyings, vec2 alongX, vec2 alongY) {
    float area = max(abs(alongX.x * alongY.y - alongX.y * alongY.x), 1.0e-6);
    return floor(clamp(0.5 * log2(area), 0.0, varyings.page.z) + 0.5);
}

// Where to sample the atlas. It keeps half a texel inside the slot, so that no neighbour bleeds in.
vec3 gsAtlasPoint(GsVaryings varyings, float level) {
    float inset = 0.5 * exp2(level);
    vec2 texel = min(max(varyings.place.xy, varyings.slot.xy + inset), varyings.slot.zw - inset);
    return vec3(texel * varyings.page.xy, floor(varyings.page.w + 0.5));
}
#endif
#ifndef GS_OWN_BINDINGS

GS_TABLE(gs_settings)
GS_TABLE(gs_leaves)
GS_TABLE(gs_corners)
GS_TABLE(gs_reeds)

vec4 gsSettingsTexel(int index) {
    return GS_FLOATS(gs_settings, index);
}

// A leaf's record is two of these.
uvec3 gsLeafRecord(int index) {
    return uvec3(GS_WORD(gs_leaves, 3 * index), GS_WORD(gs_leaves, 3 * index + 1), GS_WORD(gs_leaves, 3 * index + 2));
}

uvec4 gsCornerRecord(int index) {
    return GS_WORDS(gs_corners, index);
}

uvec4 gsReedRecord(int index) {
    return GS_WORDS(gs_reeds, index);
}
#endif

// Where things lie in a batch's settings and in the frame's table. core/runtime/tables is checked against these as
// it compiles.
const int gsAtlasTexel = 0;
const int gsSpeciesTexel = 2;
const int gsHullTexel = 3;
const int gsLeafFacingTexel = 4;
const int gsLeafSpreadTexel = 5;
const int gsLeafSizeTexel = 6;
const int gsLeafColorsTexel = 7;
const int gsLeafLevelsTexel = 9;
const int gsLeafSeasonsTexel = 12;
const int gsLeafTurnsTexel = 16;
const int gsReedSizeTexel = 2;
const int gsReedAlongTexel = 3;
const int gsReedColorsTexel = 4;
const int gsFrameWindTexel = 1;
const int gsFramePhasesTexel = 2;
const int gsFirstReedPhaseTexel = 3;
// The loop stops here whatever a table says, so that a damaged one cannot hang the GPU.
const int gsMostHalvings = 8;

GsAtlas gsPlantAtlas() {
    return gsAtlasOf(gsSettingsTexel(gsAtlasTexel), gsSettingsTexel(gsAtlasTexel + 1));
}

// How a gust's phase lags downwind.
const float gsGustRadiansPerMetre = 0.07;
// In a gale, about how far the top moves for each metre of height, and a limb for each metre of reach.
const float gsTrunkBend = 0.03;
const float gsLimbBend = 0.03;
// In a gale, how far a leaf wags for each metre from its stem.
const float gsLeafFlutter = 0.07;

struct GsWind {
    // Direction and strength.
    vec3 force;
    // The phases, in radians, of the trunk, the limbs, the flutter and the gusts.
    vec4 phases;
    float gusts;
};

// One planted tree, with the wind as it feels it in its own space.
struct GsTree {
    vec3 position;
    float scale;
    // The sine and the cosine of its yaw.
    vec2 turn;
    vec2 force;
    // Of the trunk, the limbs and the flutter.
    vec3 phases;
    float height;
};

GsWind gsWind() {
    vec4 texel = gsFrameTexel(gsFrameWindTexel);
    GsWind wind;
    wind.force = vec3(texel.x, 0.0, texel.y);
    wind.phases = gsFrameTexel(gsFramePhasesTexel);
    wind.gusts = texel.z;
    return wind;
}

// The force at a place, as gusts travel over it.
vec3 gsWindForce(GsWind wind, vec3 place) {
    float phase = wind.phases.w - gsGustRadiansPerMetre * dot(place, gsUnitOr(wind.force, gsUp));
    return wind.force * (1.0 + wind.gusts * (0.6 * sin(2.0 * phase) + 0.3 * sin(5.0 * phase)));
}

vec3 gsFromTree(GsTree tree, vec3 direction) {
    return vec3(direction.x * tree.turn.y + direction.z * tree.turn.x, direction.y,
                direction.z * tree.turn.y - direction.x * tree.turn.x);
}

vec3 gsIntoTree(GsTree tree, vec3 direction) {
    return vec3(direction.x * tree.turn.y - direction.z * tree.turn.x, direction.y,
                direction.z * tree.turn.y + direction.x * tree.turn.x);
}

// From the tree's own space to the pack's.
vec3 gsPlanted(GsTree tree, vec3 own) {
    return tree.position + gsFromTree(tree, own) * tree.scale;
}

// The first three arguments are its record's. `species` holds its sway and its height.
GsTree gsTreeIn(vec3 position, float yawDegrees, float scale, vec2 species, GsWind wind) {
    GsTree tree;
    tree.position = position;
    tree.scale = scale;
    tree.turn = vec2(sin(radians(yawDegrees)), cos(radians(yawDegrees)));
    tree.force = vec2(0.0, 0.0);
    tree.phases = wind.phases.xyz + gsWrapAngle(dot(position.xz, vec2(0.37, 0.61)));
    tree.height = species.y;
    vec3 force = gsIntoTree(tree, gsWindForce(wind, position) * species.x);
    tree.force = force.xz;
    return tree;
}

// The arguments are its record's.
GsTree gsTree(vec3 position, float yawDegrees, float scale) {
    vec4 species = gsSettingsTexel(gsSpeciesTexel);
    return gsTreeIn(position, yawDegrees, scale, species.xy, gsWind());
}

// Where the wind takes a point of the bark or a leaf's anchor, in the tree's own space. It is one smooth field, so that
// every branch and leaf moves with the wood that it grows from.
vec3 gsSway(GsTree tree, vec3 own) {
    float up = own.y / tree.height;
    vec3 force = vec3(tree.force.x, 0.0, tree.force.y);
    vec3 trunk = force * (gsTrunkBend * tree.height * up * up * (0.8 + 0.6 * sin(tree.phases.x)));
    vec3 limbPhases = tree.phases.y + (7.0 * vec3(own.y, own.z, own.x) + 4.0 * vec3(own.z, own.x, own.y)) / tree.height;
    float reach = gsLimbBend * length(tree.force) * length(own.xz) * clamp(5.0 * up, 0.0, 1.0);
    return own + trunk + sin(limbPhases) * reach;
}

// All of the bark's vertex shader but the normal, which is gsFromTree of the mesh's.
vec3 gsBarkPosition(GsTree tree, vec3 meshPosition) {
    return gsPlanted(tree, gsSway(tree, meshPosition));
}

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

// What a season makes of a leaf. Its albedo is its texel times `own`, plus the texel's brightness times `turned`.
struct GsLeafColors {
    vec3 own;
    vec3 turned;
};

// The leaf in one slot of a level of detail. Each halving keeps one of every two that the last kept. The last slot may
// hold none, and then gives an index past the end.
int gsLeafInSlot(int slot, int halvings) {
    int leaf = slot;
    for (int left = min(halvings, gsMostHalvings); left > 0; left--) {
        leaf = 2 * leaf + int(gsHash(uint(leaf), left) & 1u);
    }
    return leaf;
}

// Whether a leaf is among the `share` of its group that a season shows. A smaller share shows a subset.
bool gsIsInSeason(int leaf, float share) {
    return gsChanceOf(uint(leaf) * 2654435769u) < share;
}

// A corner in metres from the anchor, for a leaf that is enlarged about its middle by `scale`.
vec2 gsLeafCorner(GsLeaf leaf, vec2 largest, float scale, vec2 corner) {
    return ((corner - 0.5) * scale + vec2(0.0, 0.5)) * largest * leaf.size;
}

// The linear colour that multiplies a leaf's picture at one corner, from its group's two sRGB colours.
vec3 gsLeafTint(GsLeaf leaf, vec3 first, vec3 second, bool hasCorners, vec2 corner) {
    vec3 tint = mix(first, second, leaf.blend);
    if (hasCorners) {
        uvec4 corners = gsCornerRecord(leaf.index);
        tint *= gsColorOf(corner.y < 0.5 ? (corner.x < 0.5 ? corners.x : corners.y) : (corner.x < 0.5 ? corners.w : corners.z));
    }
    return gsLinear(tint);
}

// `tint` is linear. `seasonColor` is sRGB, and `turn` is how far the season's leaves take it.
GsLeafColors gsLeafColors(vec3 tint, float blend, vec3 seasonColor, float turn) {
    float share = min(1.0, turn * (0.75 + 0.6 * blend));
    GsLeafColors colors;
    colors.own = tint * (1.0 - share);
    // Some go yellower and some redder. A leaf's texels are about a fifth as bright as white.
    colors.turned = gsLinear(seasonColor) * mix(vec3(0.95, 1.2, 1.0), vec3(1.05, 0.7, 0.8), blend) * (5.0 * share);
    return colors;
}

// `texel` is linear.
vec3 gsLeafAlbedo(vec3 texel, vec3 own, vec3 turned) {
    return texel * own + turned * min(dot(texel, vec3(0.3, 0.6, 0.1)), 0.3);
}

// All of a leaf's vertex shader. `slot` is the quad's number in the mesh of `level`. `eye`, and `back`, which is the
// screen's Z, are in the pack's space. `varyings.tint.w` is 1 on a leaf that the edge-on guard has turned, or else 0.
GsVertex gsLeafVertex(GsTree tree, int level, int slot, vec2 corner, vec3 eye, vec3 back) {
    // The size of the largest leaf, the count of leaves, and whether they have corner records.
    vec4 sizes = gsSettingsTexel(gsLeafSizeTexel);
    vec4 halvingsAndScale = gsSettingsTexel(gsLeafLevelsTexel + level);
    vec4 wind = gsFrameTexel(gsFrameWindTexel);
    vec4 colorAndShare = gsSettingsTexel(gsLeafSeasonsTexel + int(wind.w));
    vec4 turns = gsSettingsTexel(gsLeafTurnsTexel);
    int index = gsLeafInSlot(slot, int(halvingsAndScale.x));
    bool shows = index < int(sizes.z) && gsIsInSeason(index, colorAndShare.w);
    GsLeaf leaf = gsLeaf(shows ? index : 0);
    GsLeafTurning turning = gsLeafTurning();
    GsLeafAim aim = gsAimLeaf(turning, leaf, gsIntoTree(tree, eye - tree.position) / tree.scale, gsIntoTree(tree, back));

    vec2 metres = gsLeafCorner(leaf, sizes.xy, halvingsAndScale.y, corner);
    // Flutter wags the leaf in its own plane, so it never undoes the guard.
    metres.x += metres.y * gsLeafFlutter * length(tree.force) * sin(tree.phases.z + 2.4 * float(leaf.index));
    GsVertex vertex;
    vertex.position = gsPlanted(tree, gsSway(tree, leaf.anchor) + gsOnLeaf(turning, leaf, aim.normal, metres));
    vertex.position = shows ? vertex.position : tree.position;

    vec4 firstColor = gsSettingsTexel(gsLeafColorsTexel);
    vec4 secondColor = gsSettingsTexel(gsLeafColorsTexel + 1);
    vec3 tint = gsLeafTint(leaf, firstColor.xyz, secondColor.xyz, sizes.w > 0.0, corner);
    GsLeafColors colors = gsLeafColors(tint, leaf.blend, colorAndShare.xyz, turns[int(wind.w)]);
    // A twig is darker towards its stem, which lies deeper in the crown.
    float alongTwig = mix(0.72, 1.2, corner.y);
    vertex.varyings = gsSpriteVaryings(gsPlantAtlas(), gsSprite(leaf.sprite), vec2(corner.x, 1.0 - corner.y));
    vertex.varyings.first = vec4(colors.own * alongTwig, leaf.openness);
    vertex.varyings.second = vec4(colors.turned * alongTwig, 0.0);
    vertex.varyings.tint.w = aim.guarded ? 1.0 : 0.0;
    vertex.varyings.normal = gsFromTree(tree, leaf.lightNormal);
    return vertex;
}

// An impostor has this many yaws in each row, and one view from above after the last.
const int gsImpostorYaws = 8;
const int gsImpostorRows = 4;

// A parallel view of a tree's hull, in its own space.
struct GsImpostorView {
    vec3 right;
    vec3 up;
    vec3 back;
    // Metres from the hull's centre to the cell's right and top edges.
    vec2 halfSize;
};

float gsImpostorElevation(int row) {
    return radians(row < gsImpostorRows ? 8.0 + 19.0 * float(row) : 90.0);
}

// `hull` holds its radius and half its height.
GsImpostorView gsImpostorView(vec2 hull, float yaw, float elevation) {
    vec3 front = gsFacing(yaw);
    GsImpostorView view;
    view.right = vec3(front.z, 0.0, -front.x);
    view.up = gsUp * cos(elevation) - front * sin(elevation);
    view.back = front * cos(elevation) + gsUp * sin(elevation);
    view.halfSize = vec2(hull.x, hull.y * view.up.y + hull.x * view.back.y);
    return view;
}

// How tall a crown that fills the hull as an ellipsoid looks.
float gsCrownHeight(vec2 hull, GsImpostorView view) {
    return length(vec2(hull.y * view.up.y, hull.x * view.back.y));
}

// All of an impostor's vertex shader. For a shadow, give an `eye` that lies far off towards the light.
GsVertex gsImpostorVertex(GsTree tree, vec2 corner, vec3 eye) {
    vec4 species = gsSettingsTexel(gsSpeciesTexel);
    vec4 center = gsSettingsTexel(gsHullTexel);
    vec3 back = gsUnitOr(gsIntoTree(tree, eye - gsPlanted(tree, center.xyz)), vec3(0.0, 0.0, 1.0));
    float yaw = gsYawAlong(back.xz, 0.0);
    float elevation = asin(clamp(back.y, -1.0, 1.0));
    int row = 0;
    for (int higher = 1; higher <= gsImpostorRows; higher++) {
        row = 2.0 * elevation > gsImpostorElevation(higher - 1) + gsImpostorElevation(higher) ? higher : row;
    }
    int column = (int(floor(yaw / gsFullTurn * float(gsImpostorYaws) + 0.5)) + gsImpostorYaws) % gsImpostorYaws;
    GsImpostorView baked = gsImpostorView(species.zw, 0.0, gsImpostorElevation(row));
    GsImpostorView seen = gsImpostorView(species.zw, yaw, elevation);
    // The picture is of another elevation than the eye's, so it is drawn as tall as the tree would look.
    vec3 tall = seen.up * (gsCrownHeight(species.zw, seen) / max(gsCrownHeight(species.zw, baked), 1.0e-6));
    // The one from above keeps its bearing as the eye goes round.
    float turn = row < gsImpostorRows ? 0.0 : yaw;
    vec3 right = seen.right * cos(turn) - tall * sin(turn);
    vec3 up = seen.right * sin(turn) + tall * cos(turn);

    vec2 metres = (2.0 * corner - 1.0) * baked.halfSize;
    int sprite = row * gsImpostorYaws + (row < gsImpostorRows ? column : 0);
    GsVertex vertex;
    vertex.position = gsPlanted(tree, gsSway(tree, center.xyz) + right * metres.x + up * metres.y);
    vertex.varyings = gsSpriteVaryings(gsPlantAtlas(), gsSprite(sprite), vec2(corner.x, 1.0 - corner.y));
    vertex.varyings.first = vec4(gsFromTree(tree, gsUnitOr(right, seen.right)), 1.0);
    vertex.varyings.second = vec4(gsFromTree(tree, gsUnitOr(up, seen.up)), 0.0);
    vertex.varyings.normal = gsFromTree(tree, seen.back);
    return vertex;
}

// Where the batch's bed is in its vibration, in turns.
float gsReedPhase() {
    vec4 along = gsSettingsTexel(gsReedAlongTexel);
    vec4 phase = gsFrameTexel(gsFirstReedPhaseTexel + int(along.w));
    return phase.x;
}

// All of a reed's vertex shader. A reed draws in and out by showing more or less of its sprite, counted from the tip.
// `varyings.place.w` is the share that shows.
GsVertex gsReedVertex(int reed, vec2 corner, vec3 eye) {
    // The size of the largest billboard, the amplitude, and whether the billboards lie level.
    vec4 bed = gsSettingsTexel(gsReedSizeTexel);
    vec4 levelAlong = gsSettingsTexel(gsReedAlongTexel);
    uvec4 record = gsReedRecord(reed);
    vec3 base = uintBitsToFloat(uvec3(record.x, record.y, record.z));
    // Its size, sprite, tint and phase.
    vec4 bytes = gsBytesOf(record.w);
    float swing = sin(gsFullTurn * (gsReedPhase() + bytes.w / 256.0));
    float shown = 1.0 - bed.z * (1.0 + swing) / 2.0;
    vec2 size = bed.xy * (bytes.x / 255.0);

    vec3 along = levelAlong.xyz;
    vec3 right = -gsUp;
    float openness = 0.7;
    if (bed.w == 0.0) {
        vec3 toEye = gsUnitOr(eye - base, vec3(0.0, 0.0, 1.0));
        vec3 front = gsLevelled(toEye);
        // It leans with the wind and, from above, away from the eye, so that it is never edge-on.
        along = normalize(gsUp + gsWindForce(gsWind(), base) * (0.22 + 0.1 * swing) -
                          front * (0.7 * smoothstep(0.5, 1.0, toEye.y)));
        right = cross(gsUp, front);
        openness = mix(0.1, 0.95, corner.y);
    }
    vec4 firstColor = gsSettingsTexel(gsReedColorsTexel);
    vec4 secondColor = gsSettingsTexel(gsReedColorsTexel + 1);
    GsVertex vertex;
    vertex.position = base + right * (size.x * (corner.x - 0.5)) + along * (size.y * shown * corner.y);
    vertex.varyings = gsSpriteVaryings(gsPlantAtlas(), gsSprite(int(bytes.y)), vec2(corner.x, shown * (1.0 - corner.y)));
    vertex.varyings.place.w = shown;
    vertex.varyings.first = vec4(gsLinear(mix(firstColor.xyz, secondColor.xyz, bytes.z / 255.0)), openness);
    return vertex;
}

// For leaves and for reeds. `level` is from gsMipLevel.
GsSurface gsFoliageSurface(GsVaryings varyings, float level) {
    vec4 texel = gsAtlasColor(gsAtlasPoint(varyings, level), level);
    GsSurface surface;
    surface.albedo = gsLeafAlbedo(gsLinear(texel.xyz), varyings.first.xyz, varyings.second.xyz);
    surface.alpha = texel.w;
    surface.normal = varyings.normal;
    surface.occlusion = varyings.first.w;
    return surface;
}

// An impostor's colours have its occlusion in them.
GsSurface gsImpostorSurface(GsVaryings varyings, float level) {
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    vec4 mask = gsAtlasMask(onPage, level);
    vec2 lean = 2.0 * mask.xy - 1.0;
    GsSurface surface;
    surface.albedo = gsLinear(texel.xyz);
    surface.alpha = texel.w;
    // It is left shorter than 1 in the middle of the crown, where leaves face every way.
    surface.normal = varyings.first.xyz * lean.x + varyings.second.xyz * lean.y +
                     varyings.normal * sqrt(max(0.0, 0.7 - dot(lean, lean)));
    surface.occlusion = 1.0;
    return surface;
}
