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

GS_TABLE(gs_seats)
GS_TABLE(gs_cards)
GS_TABLE(gs_crowd)
GS_TABLE(gs_modes)
GS_TABLE(gs_regions)
GS_TABLE(gs_bones)

uvec4 gsSeatRecord(int index) {
    return GS_WORDS(gs_seats, index);
}

uint gsCardRecord(int index) {
    return GS_WORD(gs_cards, index);
}

vec4 gsCrowdTexel(int index) {
    return GS_FLOATS(gs_crowd, index);
}

vec4 gsBoneTexel(int index) {
    return GS_FLOATS(gs_bones, index);
}

// The first texels of gs_crowd and gs_frame, which are the same for every seat.
vec4 gsCrowdSetting(int index) {
    return gsCrowdTexel(index);
}

vec4 gsFocusAndCrest() {
    return gsFrameTexel(0);
}

vec4 gsModeTexel(int mode, int texel) {
    return GS_FETCH(gs_modes, texel, mode);
}

vec4 gsRegionTexel(int region, int texel) {
    return GS_FETCH(gs_regions, texel, region);
}
#endif

// Where things lie in the crowd's tables. The C++ that fills them is checked against these as it compiles.
const int gsCrowdWaveTexel = 0;
const int gsCrowdGazeTexel = 1;
const int gsCrowdSwitchesTexel = 2;
const int gsCrowdListsTexel = 3;
const int gsCrowdAtlasTexel = 4;
const int gsFirstBlockTexel = 6;
const int gsTexelsPerBlock = 3;
const int gsModeHeightsTexel = 0;
const int gsModeBlendTexel = 16;
const int gsModeClocksTexel = 17;
const int gsTexelsPerMode = 19;
const int gsRegionBlendsTexel = 0;
const int gsRegionStatusTexel = 8;
const int gsRegionPrimaryTexel = 9;
const int gsRegionSecondaryTexel = 10;
const int gsTexelsPerRegion = 11;
const int gsCharacterViewsTexel = 0;
const int gsCharacterElevationsTexel = 1;
const int gsCharacterGroundsTexel = 2;
const int gsCharacterBonesTexel = 3;
const int gsCharacterStancesTexel = 4;
const int gsCharacterAtlasTexel = 5;
const int gsTexelsPerCharacter = 7;
const int gsClipLoopTexel = 0;
const int gsClipEntryTexel = 1;
const int gsClipSpritesTexel = 2;
const int gsClipStancesTexel = 3;
const int gsTexelsPerClip = 4;
// Loops stop here whatever a table says, so that a damaged one cannot hang the GPU.
const int gsMostViews = 256;
const int gsMostPoseShareTexels = 64;

GsAtlas gsCrowdAtlas() {
    return gsAtlasOf(gsCrowdSetting(gsCrowdAtlasTexel), gsCrowdSetting(gsCrowdAtlasTexel + 1));
}

vec4 gsBlockTexel(int block, int texel) {
    return gsCrowdTexel(gsFirstBlockTexel + gsTexelsPerBlock * block + texel);
}

// Head line, scale, whether they are a slice of a painted strip, and whether they thin out.
vec4 gsPersonTexel(int person) {
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    return gsCrowdTexel(int(lists.x) + person);
}

// What a spectator draws a random number for.
const uint gsPosingChance = 1u;
const uint gsFrameChance = 2u;
const uint gsKitChance = 3u;
const uint gsFirstColorChance = 4u;
const uint gsSecondColorChance = 5u;
const uint gsFadeChance = 6u;
const uint gsFirstPoseChance = 16u;

struct GsSeat {
    vec3 position;
    float rowYaw;
    int person;
    // Its entry in a mode's table of heights.
    int slot;
    int region;
    // These run from 0 to 1.
    float shade;
    float alongWave;
    float fillOrder;
    float lateness;
    uint seed;
};

GsSeat gsSeat(int index, int block) {
    uvec4 record = gsSeatRecord(index);
    vec4 originAndStep = gsBlockTexel(block, 0);
    vec3 offset = vec3(float(int(record.x << 16u) >> 16), float(int(record.x) >> 16), float(int(record.y << 16u) >> 16));
    GsSeat seat;
    seat.position = originAndStep.xyz + offset * originAndStep.w;
    seat.rowYaw = gsFullTurn * (float(int(record.y >> 16u)) / 65536.0);
    seat.person = int(record.z & 1023u);
    seat.slot = int((record.z >> 10u) & 63u);
    seat.region = int((record.z >> 16u) & 255u);
    seat.shade = float(int(record.z >> 24u)) * (1.0 / 255.0);
    seat.alongWave = float(int(record.w & 65535u)) / 65536.0;
    seat.fillOrder = (float(int((record.w >> 16u) & 255u)) + 0.5) / 256.0;
    seat.lateness = float(int(record.w >> 24u)) * (1.0 / 255.0);
    seat.seed = record.w >> 16u;
    return seat;
}

// From 0 to under 1, and the same in every frame.
float gsPersonalChance(GsSeat seat, uint purpose) {
    return gsChanceOf(gsScramble(seat.seed + (purpose << 16u)));
}

// Lower on a wave than this, people keep their resting pose.
const float gsLeastLiftToPose = 0.4;
// A mode's poses show once it has blended in this far.
const float gsLeastBlendToPose = 0.25;
// In metres over the tread.
const float gsSeatedHeadLine = 1.35;
const float gsStandingHeadLine = 1.55;

struct GsMotion {
    float height;
    // The mode whose poses show.
    int poseMode;
    // These run from 0 to 1: how far a card display is raised, how far a wave has blended in, and that times the
    // seat's lift.
    float card;
    float inWave;
    float onCrest;
};

// How far the wave lifts a seat, from 0 to 1.
float gsWaveLift(GsSeat seat) {
    vec4 crowd = gsCrowdSetting(gsCrowdWaveTexel);
    vec4 frame = gsFocusAndCrest();
    float fromCrest = gsWrapAngle(gsFullTurn * (frame.z - seat.alongWave));
    return 0.5 + 0.5 * cos(min(abs(fromCrest) * crowd.z, gsHalfTurn));
}

// Blends the modes of the seat's region. `status` is that region's texel.
GsMotion gsMotion(GsSeat seat, vec4 status) {
    // The resting mode, the wave's mode, the wave's sharpness and the personal delay.
    vec4 crowd = gsCrowdSetting(gsCrowdWaveTexel);
    float lift = gsWaveLift(seat);
    bool poses = gsPersonalChance(seat, gsPosingChance) < status.z;
    GsMotion motion;
    motion.height = 0.0;
    motion.poseMode = int(crowd.x);
    motion.card = 0.0;
    motion.inWave = 0.0;
    motion.onCrest = 0.0;
    int index = 0;
    do {
        // The mode, its age, and the offset and the gain of its heights.
        vec4 blend = gsRegionTexel(seat.region, gsRegionBlendsTexel + index);
        // The seconds that it takes to blend in, a wave's low and high, and whether it raises cards.
        vec4 mode = gsModeTexel(int(blend.x), gsModeBlendTexel);
        vec4 heights = gsModeTexel(int(blend.x), gsModeHeightsTexel + (seat.slot >> 2));
        bool isWave = blend.x == crowd.y;
        float height = isWave ? mix(mode.y, mode.z, lift) : heights[seat.slot & 3];
        float weight = index == 0 ? 1.0 : smoothstep(0.0, max(mode.x, 1.0e-4), blend.y - crowd.w * seat.lateness);
        motion.height = mix(motion.height, blend.z + blend.w * height, weight);
        motion.card = mix(motion.card, mode.w, weight);
        motion.inWave = mix(motion.inWave, isWave ? 1.0 : 0.0, weight);
        motion.onCrest = mix(motion.onCrest, isWave ? lift : 0.0, weight);
        if (weight > gsLeastBlendToPose && (poses || mode.w > 0.0)) {
            motion.poseMode = int(isWave && lift <= gsLeastLiftToPose ? crowd.x : blend.x);
        }
        index++;
    } while (index < int(status.x));
    return motion;
}

// From a seat to where its spectator stands. People step forward from their chairs as they rise.
vec3 gsStepForward(GsSeat seat, float standingStep, float height) {
    return gsFacing(seat.rowYaw) * (standingStep * smoothstep(gsSeatedHeadLine, gsStandingHeadLine, height));
}

// The sine of the angle by which a billboard leans back when it is seen from straight above.
const float gsMostLean = 0.8;

// The yaw that a spectator looks along: as far from their resting direction towards the crowd's focus as they may turn.
float gsGazeYaw(GsSeat seat, vec3 eye) {
    // The turn limit, the guard's band, and the field's centre.
    vec4 gaze = gsCrowdSetting(gsCrowdGazeTexel);
    // Whether people rest towards that centre, whether a block shares one yaw, and whether they watch the eye.
    vec4 switches = gsCrowdSetting(gsCrowdSwitchesTexel);
    vec4 frame = gsFocusAndCrest();
    vec4 person = gsPersonTexel(seat.person);
    vec2 focus = switches.z > 0.0 ? eye.xz : frame.xy;
    float rest = switches.x > 0.0 ? gsYawAlong(gaze.zw - seat.position.xz, seat.rowYaw) : seat.rowYaw;
    float turn = clamp(gsWrapAngle(gsYawAlong(focus - seat.position.xz, rest) - rest), -gaze.x, gaze.x);
    return person.z > 0.0 ? seat.rowYaw : rest + turn;
}

// The edge-on guard. `fromEye` is a billboard's yaw less that of the direction to the eye, within half a turn.
float gsGuarded(float fromEye) {
    vec4 gaze = gsCrowdSetting(gsCrowdGazeTexel);
    float most = gsHalfTurn / 2.0 - gaze.y;
    return clamp(fromEye, -most, most);
}

// The direction in which a billboard rises. It leans away from an eye that looks steeply down on it.
vec3 gsBillboardUp(vec3 position, vec3 eye) {
    vec3 toEye = gsUnitOr(eye - position, gsUp);
    float lean = gsMostLean * smoothstep(0.35, 1.0, toEye.y);
    return gsUp * sqrt(1.0 - lean * lean) - gsLevelled(toEye) * lean;
}

// Leaning would leave a turned billboard sheared and thin. So it is drawn facing the eye, more so the steeper the view.
vec3 gsSquaredUp(vec3 front, vec3 toEye) {
    vec3 unit = gsUnitOr(toEye, gsUp);
    return normalize(mix(front, gsLevelled(toEye), smoothstep(0.2, 0.55, unit.y)));
}

// Everyday clothes, with red in the low byte: black, greys, white, blues, olive, browns, beige, wine and mustard.
const uvec4 gsEverydayGreys = uvec4(0x2f2b2bu, 0x4e4846u, 0x7d7875u, 0xb0adaau);
const uvec4 gsEverydayWhitesAndNavy = uvec4(0xe1e7e9u, 0xe2ddd9u, 0x553628u, 0x6b4534u);
const uvec4 gsEverydayBluesAndGreens = uvec4(0x966f4fu, 0xcfb193u, 0x43635bu, 0x4c5a3cu);
const uvec4 gsEverydayBrowns = uvec4(0x384c6au, 0x92b0c2u, 0x3e3673u, 0x4895b8u);
// Of those in the team's colours, the share who have them the other way round.
const float gsChangeKitShare = 0.12;

// The two colours that a sprite's mask takes, in sRGB.
struct GsOutfit {
    vec3 first;
    vec3 second;
    // Multiplies both, since shirts fade unevenly.
    float fade;
    bool isKit;
};

vec3 gsEverydayColor(float choice) {
    int index = int(choice * 16.0);
    uvec4 four = index < 8 ? (index < 4 ? gsEverydayGreys : gsEverydayWhitesAndNavy)
                           : (index < 12 ? gsEverydayBluesAndGreens : gsEverydayBrowns);
    return gsColorOf(four[index & 3]) * mix(0.82, 1.0, fract(choice * 16.0));
}

// `primary.w` is the share of the region who wear its kit.
GsOutfit gsOutfit(GsSeat seat, vec4 primary, vec3 secondary) {
    float kitDraw = gsPersonalChance(seat, gsKitChance) / max(primary.w, 1.0e-6);
    bool isChangeKit = kitDraw < gsChangeKitShare;
    GsOutfit outfit;
    outfit.isKit = kitDraw < 1.0;
    outfit.first = outfit.isKit ? (isChangeKit ? secondary : primary.xyz)
                                : gsEverydayColor(gsPersonalChance(seat, gsFirstColorChance));
    outfit.second = outfit.isKit ? (isChangeKit ? primary.xyz : secondary)
                                 : gsEverydayColor(gsPersonalChance(seat, gsSecondColorChance));
    outfit.fade = outfit.isKit ? mix(0.8, 1.0, gsPersonalChance(seat, gsFadeChance)) : 1.0;
    return outfit;
}

// Those on a crest stand clear of their neighbours and catch more light, which is how a wave shows from afar.
const float gsLightOnCrest = 0.7;
// A card comes up once the arms that hold it are this far up.
const float gsLeastRaiseToShow = 0.25;

// One seat in one frame, whatever form it is drawn in.
struct GsSpectator {
    GsSeat seat;
    // On the tread: at the seat or, for somebody who has risen from a chair, in front of it.
    vec3 position;
    bool occupied;
    // From the tread to the head line.
    float height;
    // The yaw that they look along.
    float facing;
    int poseMode;
    int pose;
    // The texel of their clip in the crowd's table.
    int clip;
    int density;
    // How many frames their mode has shown, and the share of a clip's stagger by which they are ahead of that.
    float frames;
    float ahead;
    // How far their display card is raised, from 0 to 1, and its sRGB colour.
    float card;
    vec3 cardColor;
    // Multiplies the light on those whom a wave lifts: here and now, and on the crest. Both are 1 with no wave.
    float highlight;
    float crestHighlight;
    GsOutfit outfit;
};

// Which pose of a mode and a density `choice`, from 0 to 1, falls on. `mixIndex` is twice the mode, plus the density.
int gsPoseAt(int mixIndex, float choice) {
    // The first texels of the persons, the clips and the poses' running shares, and how many texels each mix has.
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    float passed = 0.0;
    int index = 0;
    do {
        vec4 edges = gsCrowdTexel(lists.w > 0.0 ? int(lists.z) + mixIndex * int(lists.w) + index : 0);
        passed += dot(step(edges, vec4(choice, choice, choice, choice)), vec4(1.0, 1.0, 1.0, 1.0));
        index++;
    } while (index < min(int(lists.w), gsMostPoseShareTexels));
    // A crowd of one pose has no shares.
    return lists.w > 0.0 ? int(passed) : 0;
}

// Where a seat now stands among a mode's poses, from 0 to 1.
float gsPoseChoice(GsSeat seat, int mode, vec4 clocks) {
    return fract(gsPersonalChance(seat, gsFirstPoseChance + uint(mode)) + clocks.x);
}

// `eye` matters only to a crowd that watches the camera.
GsSpectator gsSpectator(int index, int block, vec3 eye) {
    GsSeat seat = gsSeat(index, block);
    // The count of blends, the share of seats taken, the share of people who pose, and the density.
    vec4 status = gsRegionTexel(seat.region, gsRegionStatusTexel);
    vec4 secondaryAndCards = gsRegionTexel(seat.region, gsRegionSecondaryTexel);
    vec4 person = gsPersonTexel(seat.person);
    vec4 switches = gsCrowdSetting(gsCrowdSwitchesTexel);
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    vec4 tintAndStep = gsBlockTexel(block, 1);
    GsMotion motion = gsMotion(seat, status);

    GsSpectator spectator;
    spectator.seat = seat;
    spectator.position = seat.position + gsStepForward(seat, tintAndStep.w, motion.height);
    spectator.height = motion.height;
    GsSeat gazer = seat;
    if (switches.y > 0.0) {
        vec4 lead = gsBlockTexel(block, 2);
        gazer = gsSeat(int(lead.x), block);
    }
    spectator.facing = gsGazeYaw(gazer, eye);

    bool thinned = person.w > 0.0 && seat.fillOrder >= status.y;
    spectator.occupied = seat.fillOrder < (thinned ? 2.0 : 1.0) * status.y;
    int density = thinned || (person.w == 0.0 && status.w > 0.0) ? 1 : 0;
    // How far the poses have cycled, in turns, how many frames have been shown, the mode's sync, and the turns a second.
    vec4 clocks = gsModeTexel(motion.poseMode, gsModeClocksTexel + density);
    spectator.poseMode = motion.poseMode;
    spectator.pose = gsPoseAt(2 * motion.poseMode + density, gsPoseChoice(seat, motion.poseMode, clocks));
    spectator.density = density;
    spectator.clip = int(lists.y) + 2 * (seat.person * int(switches.w) + spectator.pose) + density;
    spectator.frames = clocks.y;
    spectator.ahead = (1.0 - clocks.z) * gsPersonalChance(seat, gsFrameChance);

    spectator.card = motion.card * secondaryAndCards.w;
    // No two cards catch the light alike, which tells them apart from close by.
    spectator.cardColor = gsColorOf(gsCardRecord(secondaryAndCards.w > 0.0 ? index : 0)) *
                          mix(0.92, 1.0, gsPersonalChance(seat, gsFadeChance));
    spectator.highlight = 1.0 + gsLightOnCrest * motion.onCrest * status.z;
    spectator.crestHighlight = 1.0 + gsLightOnCrest * motion.inWave * status.z;
    spectator.outfit = gsOutfit(seat, gsRegionTexel(seat.region, gsRegionPrimaryTexel), secondaryAndCards.xyz);
    return spectator;
}

// A baked billboard is aimed at the eye from this many metres under the head.
const float gsHeadToChest = 0.4;
// A stance gives way to the next higher one this far towards it, since a lifted sprite shows sooner than a cropped one.
const float gsStanceChange = 0.35;
// A seat's distance from the eye, by which its form is chosen, is taken this many metres over the tread.
const float gsMeshCenter = 1.1;

// The sprite of a character that stands in for its mesh, and what it was baked from.
struct GsBakedView {
    int sprite;
    // In radians. The yaw is from the person's facing, and is that of the mirror image where `mirror` is -1.
    float yaw;
    float elevation;
    float mirror;
    // How many metres over the bottom of the cell the middle of the tread lies.
    float ground;
    // The head's height, and the point of the loop, in turns and nearest to the spectator's own.
    float head;
    float phase;
};

// A character's clip has the first texel of its record, 0 views, and the first texel of the person's record.
bool gsIsCharacter(vec4 clip) {
    return clip.y == 0.0;
}

// How far a character is through the loop of their clip, in turns.
float gsClipPhase(GsSpectator spectator, vec4 clip) {
    vec4 loopRows = gsCrowdTexel(int(clip.x) + gsClipLoopTexel);
    return fract(spectator.frames / loopRows.w + spectator.ahead);
}

// `foot` and `height` are the spectator's.
vec3 gsChestToEye(vec3 foot, float height, vec3 eye) {
    return gsUnitOr(eye - foot - gsUp * (height - gsHeadToChest), gsUp);
}

// The right and the up of a picture that is taken from the direction `toEye`.
vec3 gsPictureRight(vec3 toEye) {
    vec3 front = gsLevelled(toEye);
    return vec3(front.z, 0.0, -front.x);
}

vec3 gsPictureUp(vec3 toEye) {
    return cross(toEye, gsPictureRight(toEye));
}

// Every elevation has the same yaws, so the nearest yaw and then the nearest elevation give the nearest view.
GsBakedView gsBakedView(GsSpectator spectator, vec4 clip, vec3 toEye) {
    // The counts of yaws and elevations, the person's first sprite, and their skin.
    vec4 views = gsCrowdTexel(int(clip.z) + gsCharacterViewsTexel);
    vec4 elevations = gsCrowdTexel(int(clip.z) + gsCharacterElevationsTexel);
    vec4 grounds = gsCrowdTexel(int(clip.z) + gsCharacterGroundsTexel);
    // The frames at the first elevation and at the others, the yaws that are baked, and the clip's first sprite.
    vec4 sprites = gsCrowdTexel(int(clip.x) + gsClipSpritesTexel);
    vec4 heads = gsCrowdTexel(int(clip.x) + gsClipStancesTexel);

    vec3 front = gsLevelled(toEye);
    float turns = fract((atan(front.x, front.z) - spectator.facing) / gsFullTurn) * views.x;
    float nearestYaw = floor(turns + 0.5);
    float level = cos((turns - nearestYaw) * gsFullTurn / views.x) * length(toEye.xz);
    vec4 nearness = cos(elevations) * level + sin(elevations) * toEye.y;
    int ring = views.y > 1.0 && nearness.y > nearness.x ? 1 : 0;
    ring = views.y > 2.0 && nearness.z > nearness[ring] ? 2 : ring;
    ring = views.y > 3.0 && nearness.w > nearness[ring] ? 3 : ring;
    vec3 changes = mix(vec3(heads.y, heads.z, heads.w), heads.xyz, gsStanceChange);
    float stance = 3.0 - dot(step(changes, vec3(1.0, 1.0, 1.0) * spectator.height), vec3(1.0, 1.0, 1.0));
    float yaw = nearestYaw < views.x ? nearestYaw : 0.0;
    float baked = yaw < sprites.z ? yaw : views.x - yaw;
    float frames = ring == 0 ? sprites.x : sprites.y;
    float frame = floor(gsClipPhase(spectator, clip) * frames + 0.5);
    float inStance = ring == 0 ? 0.0 : sprites.z * (sprites.x + float(ring - 1) * sprites.y);
    float perStance = sprites.z * (sprites.x + (views.y - 1.0) * sprites.y);

    GsBakedView view;
    view.sprite = int(views.z + sprites.w + stance * perStance + inStance + baked * frames + (frame < frames ? frame : 0.0));
    view.yaw = gsFullTurn * (2.0 * yaw > views.x ? yaw - views.x : yaw) / views.x;
    view.elevation = elevations[ring];
    view.mirror = yaw < sprites.z ? 1.0 : -1.0;
    view.ground = grounds[ring];
    view.head = heads[int(stance)];
    view.phase = frame / frames;
    return view;
}

float gsMeshDistance(GsSeat seat, vec3 eye) {
    return distance(seat.position + gsUp * gsMeshCenter, eye);
}

// Whether a view draws this spectator as a mesh, and not as a billboard. `meshReach` is the view's, in metres.
bool gsIsMesh(GsSpectator spectator, vec3 eye, float meshReach) {
    return spectator.occupied && gsMeshDistance(spectator.seat, eye) < meshReach && gsIsCharacter(gsCrowdTexel(spectator.clip));
}

// A sprite's cell in metres, for a person of scale 1. The feet stand at the middle of its bottom edge.
const vec2 gsCellMetres = vec2(1.0, 7.0 / 3.0);
// A display card fills the width of a seat, and covers what shows of a person over the row in front.
const vec2 gsCardMetres = vec2(0.49, 0.78);
// From the head line to the top of a raised card, in metres.
const float gsCardReach = 0.55;
// In metres: how far a character holds a raised card out towards the eye, so that it covers their mesh's face.
const float gsCardHeldOut = 0.15;
// Flat art carries its own shading, which would leave it darker than the scenery in the same light.
const float gsSpriteExposure = 1.4;
// In metres, for gsSlidToEye.
const float gsSlidePerLean = 1.1;
const float gsSlideOfBakedSprites = 0.2;
const float gsSlideOfOddSeats = 0.02;

// A spectator's billboard as one eye sees it.
struct GsFigure {
    int sprite;
    // Whether it is a character's. It then faces the eye, and its metres are those of a picture taken from there.
    bool isBaked;
    // The spectator's facing after the edge-on guard or, for a character, the yaw of the direction to the eye.
    float yaw;
    // The yaw, from the spectator's facing, that the sprite shows them from.
    float viewYaw;
    // The level direction of the sprite's right.
    vec2 right;
    // Multiplies the size of the cell.
    float scale;
    // The spectator's.
    float height;
    // In metres up the billboard from the tread: the bottom of the cell, where the sprite is cropped, and the top of the
    // sprite or the card. The top is 0 where nothing shows.
    float feet;
    float bottom;
    float top;
    // 0 unless a card shows.
    float card;
    // sRGB. While a card shows, the second is its colour.
    vec3 first;
    vec3 second;
    float shade;
    float highlight;
};

// The sprite that a billboard shows, and how it lies. `head` is in metres up the billboard, and the rest is as in GsFigure.
struct GsPicture {
    int sprite;
    float yaw;
    float viewYaw;
    vec2 right;
    float head;
    float feet;
    float bottom;
};

// The view of flat art that lies nearest to the direction of the eye. `clip` has the first texel of its views, and
// their count.
GsPicture gsFlatPicture(GsSpectator spectator, vec4 clip, vec3 eye) {
    vec3 toEye = eye - spectator.seat.position;
    float eyeYaw = gsYawAlong(toEye.xz, spectator.facing);
    float level = length(toEye.xz);
    int chosen = 0;
    float nearest = -1.0e30;
    float fromEye = 0.0;
    float mirror = 1.0;
    float viewYaw = 0.0;
    int index = 0;
    do {
        // Its yaw, the cosine and the sine of its elevation, and -1 if it is mirrored or else 1.
        vec4 view = gsCrowdTexel(int(clip.x) + 2 * index);
        float turn = gsWrapAngle(spectator.facing + view.x - eyeYaw);
        float nearness = cos(turn) * view.y * level + view.z * toEye.y;
        if (nearness > nearest) {
            nearest = nearness;
            chosen = index;
            fromEye = turn;
            mirror = view.w;
            viewYaw = view.x;
        }
        index++;
    } while (index < min(int(clip.y), gsMostViews));
    // Its first sprite, its count of frames and its stagger.
    vec4 frames = gsCrowdTexel(int(clip.x) + 2 * chosen + 1);
    vec4 person = gsPersonTexel(spectator.seat.person);
    float shown = floor(spectator.frames + spectator.ahead * frames.z);
    vec3 front = gsFacing(eyeYaw + gsGuarded(fromEye));
    front = person.z > 0.0 ? front : gsSquaredUp(front, toEye);

    GsPicture picture;
    picture.sprite = int(frames.x + shown - frames.y * floor((shown + 0.5) / frames.y));
    picture.yaw = gsWrapAngle(spectator.facing + (gsGuarded(fromEye) - fromEye));
    picture.viewYaw = viewYaw;
    picture.right = vec2(front.z, -front.x) * mirror;
    picture.head = spectator.height;
    picture.feet = spectator.height - person.x;
    picture.bottom = 0.0;
    return picture;
}

// A character's sprite hangs from the head, and is cropped by as much as that is lower than it was baked.
GsPicture gsPictureOfView(GsBakedView view, float height, vec3 toEye) {
    vec3 right = gsPictureRight(toEye);
    GsPicture picture;
    picture.sprite = view.sprite;
    picture.yaw = atan(-right.z, right.x);
    picture.viewYaw = view.yaw;
    picture.right = right.xz * view.mirror;
    picture.head = height * length(toEye.xz);
    picture.feet = picture.head - view.head * cos(view.elevation) - view.ground;
    picture.bottom = picture.feet + max(view.head - height, 0.0) * cos(view.elevation);
    return picture;
}

// In metres up a billboard whose head is at `head`.
float gsBottomOfCard(float head, float card) {
    return head + (gsCardReach - gsCardMetres.y) * card;
}

// Nothing shows of an empty seat. Of somebody whom a view with this `meshReach` draws as a mesh, only a card does.
GsFigure gsFigure(GsSpectator spectator, vec3 eye, float meshReach) {
    vec4 clip = gsCrowdTexel(spectator.clip);
    vec4 person = gsPersonTexel(spectator.seat.person);
    GsPicture picture;
    if (gsIsCharacter(clip)) {
        vec3 toEye = gsChestToEye(spectator.position, spectator.height, eye);
        picture = gsPictureOfView(gsBakedView(spectator, clip, toEye), spectator.height, toEye);
    } else {
        picture = gsFlatPicture(spectator, clip, eye);
    }

    GsFigure figure;
    figure.sprite = picture.sprite;
    figure.isBaked = gsIsCharacter(clip);
    figure.yaw = picture.yaw;
    figure.viewYaw = picture.viewYaw;
    figure.right = picture.right;
    figure.scale = person.y;
    figure.height = spectator.height;
    figure.feet = picture.feet;
    figure.card = spectator.card > gsLeastRaiseToShow ? spectator.card : 0.0;
    GsAtlas atlas = gsCrowdAtlas();
    GsSprite sprite = gsSprite(figure.sprite);
    float spriteTop = figure.feet + (1.0 - (sprite.low.y - sprite.origin.y) / atlas.cell.y) * gsCellMetres.y * person.y;
    figure.top = figure.card > 0.0 ? picture.head + gsCardReach * figure.card : spriteTop;
    bool isMesh = gsIsMesh(spectator, eye, meshReach);
    figure.bottom = isMesh ? gsBottomOfCard(picture.head, figure.card) : picture.bottom;
    figure.top = spectator.occupied && (!isMesh || figure.card > 0.0) ? max(figure.top, figure.isBaked ? 0.01 : 0.0) : 0.0;
    figure.first = spectator.outfit.first * spectator.outfit.fade;
    figure.second = figure.card > 0.0 ? spectator.cardColor : spectator.outfit.second * spectator.outfit.fade;
    figure.shade = spectator.seat.shade;
    figure.highlight = spectator.highlight;
    return figure;
}

// Where a card begins, in metres over the tread. With no card, it is out of reach.
float gsCardBottom(GsFigure figure) {
    return figure.card > 0.0 ? figure.top - gsCardMetres.y * figure.card : 100.0;
}

// The rectangle that shows, in metres from the middle of the tread: left, bottom, right and top.
vec4 gsFigureOutline(GsFigure figure, GsAtlas atlas, GsSprite sprite) {
    vec2 metresPerTexel = gsCellMetres * figure.scale / atlas.cell;
    float left = (sprite.low.x - sprite.origin.x - 0.5 * atlas.cell.x) * metresPerTexel.x;
    float right = (sprite.high.x - sprite.origin.x - 0.5 * atlas.cell.x) * metresPerTexel.x;
    float bottom = figure.feet + (sprite.origin.y + atlas.cell.y - sprite.high.y) * metresPerTexel.y;
    if (figure.card > 0.0) {
        left = min(left, -0.5 * gsCardMetres.x);
        right = max(right, 0.5 * gsCardMetres.x);
        bottom = min(bottom, gsCardBottom(figure));
    }
    return vec4(left, min(max(bottom, figure.bottom), figure.top), right, figure.top);
}

// Where a point of a billboard lies in its sprite's cell. `metres` is from the middle of the tread.
vec2 gsInCell(GsFigure figure, vec2 metres) {
    return vec2(metres.x, figure.feet - metres.y) * (1.0 / gsCellMetres) * (1.0 / figure.scale) + vec2(0.5, 1.0);
}

// Adds a figure to the varyings of its sprite. `tint` is the block's, in sRGB.
GsVaryings gsFigureVaryings(GsVaryings ofSprite, GsFigure figure, vec2 metres, vec3 tint) {
    GsVaryings varyings = ofSprite;
    varyings.place = vec4(varyings.place.xy, metres);
    varyings.first = vec4(figure.first, figure.shade);
    varyings.second = vec4(figure.second, gsCardBottom(figure));
    varyings.tint = vec4(tint, figure.highlight);
    varyings.side = vec4(0.0, 0.0, 0.0, metres.y);
    return varyings;
}

// Adds what a character's sprite is lit by. `toEye` is from gsChestToEye.
GsVaryings gsBakedVaryings(GsVaryings ofFigure, GsFigure figure, vec3 toEye) {
    GsVaryings varyings = ofFigure;
    varyings.normal = toEye;
    varyings.side = vec4(figure.right.x, 0.0, figure.right.y,
                         varyings.place.w * length(toEye.xz) + figure.height * toEye.y * toEye.y);
    return varyings;
}

// Where a point of a billboard lies. `foot` is the spectator's position. A character's is as deep as its body would be:
// upright for a level eye, and level with the head for one straight above.
vec3 gsOnBillboard(GsFigure figure, vec3 foot, vec2 metres, vec3 eye) {
    vec3 toEye = gsChestToEye(foot, figure.height, eye);
    float depth = toEye.y * (figure.height * toEye.y * toEye.y + metres.y * length(toEye.xz)) + gsCardHeldOut * figure.card;
    return foot + vec3(figure.right.x, 0.0, figure.right.y) * metres.x +
           (figure.isBaked ? gsPictureUp(toEye) * metres.y + toEye * depth : gsBillboardUp(foot, eye) * metres.y);
}

// Sliding towards the eye changes depth alone. A leaning billboard slides clear of its chair and of the step behind it.
// A character's slides until its feet clear the tread. Neighbours' billboards overlap in one plane, so every other one
// slides a little more.
vec3 gsSlidToEye(vec3 position, bool isBaked, int seat, vec3 eye) {
    vec3 up = gsBillboardUp(position, eye);
    float metres = (isBaked ? gsSlideOfBakedSprites : gsSlidePerLean * length(up.xz)) + gsSlideOfOddSeats * float(seat & 1);
    return mix(position, eye, min(metres / max(distance(eye, position), 1.0e-6), 0.25));
}

// `foot` is the spectator's position. `corner` runs from (0, 0) at the bottom left to (1, 1) at the top right.
GsVertex gsFigureVertex(GsFigure figure, vec3 foot, vec3 tint, vec2 corner, vec3 eye) {
    GsAtlas atlas = gsCrowdAtlas();
    GsSprite sprite = gsSprite(figure.sprite);
    vec4 outline = gsFigureOutline(figure, atlas, sprite);
    vec2 metres = figure.top > 0.0 ? mix(outline.xy, outline.zw, corner) : vec2(0.0, 0.0);
    GsVertex vertex;
    vertex.position = gsOnBillboard(figure, foot, metres, eye);
    vertex.varyings = gsFigureVaryings(gsSpriteVaryings(atlas, sprite, gsInCell(figure, metres)), figure, metres, tint);
    if (figure.isBaked) {
        vertex.varyings = gsBakedVaryings(vertex.varyings, figure, gsChestToEye(foot, figure.height, eye));
    }
    return vertex;
}

// All of a billboard's vertex shader. `meshReach` is the view's, or 0 where it draws no meshes.
GsVertex gsSpectatorVertex(int seat, int block, vec2 corner, vec3 eye, float meshReach) {
    GsSpectator spectator = gsSpectator(seat, block, eye);
    vec4 tintAndStep = gsBlockTexel(block, 1);
    GsFigure figure = gsFigure(spectator, eye, meshReach);
    GsVertex vertex = gsFigureVertex(figure, spectator.position, tintAndStep.xyz, corner, eye);
    vertex.position = gsSlidToEye(vertex.position, figure.isBaked, seat, eye);
    // The own normal of flat art would flash as it turns. This one lights a stand as its slope would be lit.
    vertex.varyings.normal = figure.isBaked ? vertex.varyings.normal : normalize(gsUp + 0.5 * gsFacing(spectator.seat.rowYaw));
    return vertex;
}

// A mesh leaves one clip for a pose that all of its clips share, and enters the next from there. That pose falls on the
// moment at which a billboard changes its sprite, so only the time to or from the nearest change is needed.

// In seconds, to leave a clip or to enter one.
const float gsClipChangeSeconds = 0.25;
// The share of a mode's blend after which its poses show: where the smooth step reaches gsLeastBlendToPose.
const float gsBlendAtPoseChange = 0.3264;
// On a wave, a change takes this much of the lift on each side of gsLeastLiftToPose.
const float gsLiftOfPoseChange = 0.38;

// Whether the spectator would play another clip than their own at `choice` of a mode's poses.
bool gsPlaysOtherClip(GsSpectator spectator, int mode, float choice) {
    int pose = gsPoseAt(2 * mode + spectator.density, choice);
    vec4 own = gsCrowdTexel(spectator.clip);
    vec4 other = gsCrowdTexel(spectator.clip + 2 * (pose - spectator.pose));
    return own.x != other.x;
}

// How far the spectator is from the nearest change of the mode whose poses show, from 0 to 1, and the other mode.
vec2 gsNearestModeChange(GsSpectator spectator) {
    GsSeat seat = spectator.seat;
    vec4 status = gsRegionTexel(seat.region, gsRegionStatusTexel);
    vec4 crowd = gsCrowdSetting(gsCrowdWaveTexel);
    float lift = gsWaveLift(seat);
    bool poses = gsPersonalChance(seat, gsPosingChance) < status.z;
    float delay = crowd.w * seat.lateness;
    float shown = crowd.x;
    bool followsWave = false;
    vec2 nearest = vec2(1.0, crowd.x);
    int index = 0;
    do {
        vec4 blend = gsRegionTexel(seat.region, gsRegionBlendsTexel + index);
        vec4 mode = gsModeTexel(int(blend.x), gsModeBlendTexel);
        float next = blend.x == crowd.y && lift <= gsLeastLiftToPose ? crowd.x : blend.x;
        float untilChange = delay + gsBlendAtPoseChange * mode.x;
        float since = index == 0 ? gsClipChangeSeconds : blend.y - untilChange;
        // A change cannot begin before its event, and must end before the older mode is forgotten.
        float room = since < 0.0 ? untilChange : (1.0 - gsBlendAtPoseChange) * mode.x;
        float share = abs(since) / clamp(room, 1.0e-4, gsClipChangeSeconds);
        if (poses || mode.w > 0.0) {
            nearest = next != shown && share < nearest.x ? vec2(share, since < 0.0 ? next : shown) : nearest;
            followsWave = since > 0.0 ? blend.x == crowd.y : followsWave;
            shown = since > 0.0 ? next : shown;
        }
        index++;
    } while (index < int(status.x));
    float onWave = followsWave ? abs(lift - gsLeastLiftToPose) / gsLiftOfPoseChange : 1.0;
    return onWave < nearest.x ? vec2(onWave, lift > gsLeastLiftToPose ? crowd.x : crowd.y) : nearest;
}

// Likewise from the nearest change of clip as their mode cycles through its poses.
float gsNearestCycleChange(GsSpectator spectator) {
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    vec4 clocks = gsModeTexel(spectator.poseMode, gsModeClocksTexel + spectator.density);
    int shares = int(lists.z) + (2 * spectator.poseMode + spectator.density) * int(lists.w);
    float choice = gsPoseChoice(spectator.seat, spectator.poseMode, clocks);
    float toEdge = choice < 0.5 ? -choice : 1.0 - choice;
    int index = 0;
    do {
        vec4 edges = gsCrowdTexel(lists.w > 0.0 ? shares + (index >> 2) : 0);
        float toThis = edges[index & 3] - choice;
        toEdge = abs(toThis) < abs(toEdge) ? toThis : toEdge;
        index++;
    } while (index < 4 * min(int(lists.w), gsMostPoseShareTexels));
    float beyond = fract(choice + toEdge + (toEdge > 0.0 ? 1.0e-4 : -1.0e-4));
    bool changes = clocks.w != 0.0 && gsPlaysOtherClip(spectator, spectator.poseMode, beyond);
    return changes ? min(abs(toEdge / clocks.w) / gsClipChangeSeconds, 1.0) : 1.0;
}

// How far a mesh has come along its clip's entry, and how much of it follows the loop instead. Both run from 0 to 1.
// Between two modes that have the same clip it only passes the entry's end, since their clocks differ.
vec2 gsClipEntry(GsSpectator spectator) {
    vec2 modeChange = gsNearestModeChange(spectator);
    int other = int(modeChange.y);
    float choice = gsPoseChoice(spectator.seat, other, gsModeTexel(other, gsModeClocksTexel + spectator.density));
    float entered = min(gsNearestCycleChange(spectator), gsPlaysOtherClip(spectator, other, choice) ? modeChange.x : 1.0);
    return vec2(entered * (2.0 - entered), smoothstep(0.4, 1.0, min(entered, modeChange.x)));
}

// A row of gs_bones begins with two texels. In a clip's row they hold the hips and the head's radius, then the head's
// middle and how far its top is under that of the upright body, from the hips. In a stance's row they hold the hips and
// what leaning adds to the head's top, then the lean.
const int gsFirstBoneTexel = 2;
// In metres under the standing head: between these two, the upper body changes from its seated loop to its standing one.
const vec2 gsSeatedLoopDrop = vec2(0.4, 0.2);
// Somebody short drops less to sit, and so counts as this tall, or as near to that as leaves their standing loop whole.
const float gsLeastHeadForLoops = 1.72;
// In metres under a clip's own head: between these two, the stance's legs give way to the clip's.
const vec2 gsOwnLegsDrop = vec2(0.15, 0.02);

// The rows of a matrix.
struct GsBone {
    vec4 x;
    vec4 y;
    vec4 z;
};

// Which rows of gs_bones make one character's pose.
struct GsMeshPose {
    // Up to three layers, each of which blends two rows: their first texels, the share of the second, and its weight.
    int layers;
    vec3 rows;
    vec3 nextRows;
    vec3 shares;
    vec3 weights;
    // The stance's two rows and the share of the second, and how much of the lower body follows the layers instead.
    vec3 stance;
    float ownLegs;
    int lowerBones;
    // The upper body turns by this cosine and sine about X, and then moves by `carried`.
    vec2 lean;
    vec3 carried;
    // Raises all of it, so that the top of the head is at its height.
    float lift;
};

// `rows` are two first texels and the share of the second.
vec4 gsBetweenRows(vec3 rows, int texel) {
    return mix(gsBoneTexel(int(rows.x) + texel), gsBoneTexel(int(rows.y) + texel), rows.z);
}

// The two of `count` rows from `first` that lie round `place`. After the last comes the first again.
vec3 gsRowsAt(vec4 bones, float first, float count, float place) {
    float row = min(floor(place), count - 1.0);
    return vec3(bones.x + (first + row) * bones.y, bones.x + (first + (row + 1.0 < count ? row + 1.0 : 0.0)) * bones.y,
                place - row);
}

GsMeshPose gsWithLayer(GsMeshPose pose, vec3 rows, float weight) {
    GsMeshPose more = pose;
    if (weight > 0.0) {
        more.layers = pose.layers + 1;
        more.rows = vec3(rows.x, pose.rows.x, pose.rows.y);
        more.nextRows = vec3(rows.y, pose.nextRows.x, pose.nextRows.y);
        more.shares = vec3(rows.z, pose.shares.x, pose.shares.y);
        more.weights = vec3(weight, pose.weights.x, pose.weights.y);
    }
    return more;
}

// Three texels from `texel` on, blended over the layers.
GsBone gsLayered(GsMeshPose pose, int texel) {
    GsBone sum;
    sum.x = vec4(0.0, 0.0, 0.0, 0.0);
    sum.y = sum.x;
    sum.z = sum.x;
    int layer = 0;
    do {
        vec3 rows = vec3(pose.rows[layer], pose.nextRows[layer], pose.shares[layer]);
        sum.x += gsBetweenRows(rows, texel) * pose.weights[layer];
        sum.y += gsBetweenRows(rows, texel + 1) * pose.weights[layer];
        sum.z += gsBetweenRows(rows, texel + 2) * pose.weights[layer];
        layer++;
    } while (layer < pose.layers);
    return sum;
}

vec3 gsLeaned(vec3 offset, vec2 lean) {
    return vec3(offset.x, lean.x * offset.y - lean.y * offset.z, lean.y * offset.y + lean.x * offset.z);
}

// With the top of the head at `height`. `phase` is in turns, and `entry` is from gsClipEntry.
GsMeshPose gsMeshPose(vec4 clip, float height, float phase, vec2 entry) {
    // The first texel, the texels of a row, the count of lower bones, and the standing head.
    vec4 bones = gsCrowdTexel(int(clip.z) + gsCharacterBonesTexel);
    // The count of stances, the head in the first, and its step.
    vec4 stances = gsCrowdTexel(int(clip.z) + gsCharacterStancesTexel);
    // The first rows standing and seated, their count, and the cycle's length.
    vec4 loopRows = gsCrowdTexel(int(clip.x) + gsClipLoopTexel);
    // The first row, their count, and the face's shift.
    vec4 entryRows = gsCrowdTexel(int(clip.x) + gsClipEntryTexel);
    float ownHead = clamp(gsLeastHeadForLoops, bones.w, bones.w + gsSeatedLoopDrop.y);
    float standing = loopRows.x == loopRows.y ? 1.0 : smoothstep(-gsSeatedLoopDrop.x, -gsSeatedLoopDrop.y, height - ownHead);
    float place = fract(phase) * loopRows.z;

    GsMeshPose pose;
    pose.layers = 0;
    pose.rows = vec3(0.0, 0.0, 0.0);
    pose.nextRows = pose.rows;
    pose.shares = pose.rows;
    pose.weights = pose.rows;
    pose.stance = vec3(bones.x, bones.x, 0.0);
    pose.ownLegs = 1.0;
    pose.lowerBones = int(bones.z);
    pose.lean = vec2(1.0, 0.0);
    pose.carried = pose.rows;
    pose.lift = 0.0;
    pose = gsWithLayer(pose, gsRowsAt(bones, loopRows.x, loopRows.z, place), entry.y * standing);
    pose = gsWithLayer(pose, gsRowsAt(bones, loopRows.y, loopRows.z, place), entry.y * (1.0 - standing));
    pose = gsWithLayer(pose, gsRowsAt(bones, entryRows.x, entryRows.y, entry.x * (entryRows.y - 1.0)), 1.0 - entry.y);

    GsBone heading = gsLayered(pose, 0);
    vec4 hips = heading.x;
    vec4 head = heading.y;
    float leaning = 0.0;
    if (stances.x > 0.0) {
        pose.stance = gsRowsAt(bones, 0.0, stances.x, clamp((height + head.w - stances.y) / stances.z, 0.0, stances.x - 1.0));
        pose.ownLegs = clip.w * standing * entry.y * smoothstep(-gsOwnLegsDrop.x, -gsOwnLegsDrop.y, height - head.y - hips.w);
        vec4 stanceHips = gsBetweenRows(pose.stance, 0);
        vec4 lean = gsBetweenRows(pose.stance, 1) * (1.0 - pose.ownLegs);
        pose.lean = vec2(cos(lean.x), sin(lean.x));
        pose.carried = mix(stanceHips.xyz, hips.xyz, pose.ownLegs) - gsLeaned(hips.xyz, pose.lean);
        leaning = stanceHips.w * (1.0 - pose.ownLegs);
    }
    vec3 middle = gsLeaned(head.xyz, pose.lean) + pose.carried;
    pose.lift = height - (middle.y + hips.w + leaning);
    return pose;
}

// From the mesh's vertices to metres from the middle of the tread, with the person facing +Z.
GsBone gsBone(GsMeshPose pose, int bone) {
    int texel = gsFirstBoneTexel + 3 * bone;
    GsBone moved = gsLayered(pose, texel);
    if (bone < pose.lowerBones) {
        moved.x = mix(gsBetweenRows(pose.stance, texel), moved.x, pose.ownLegs);
        moved.y = mix(gsBetweenRows(pose.stance, texel + 1), moved.y, pose.ownLegs);
        moved.z = mix(gsBetweenRows(pose.stance, texel + 2), moved.z, pose.ownLegs);
    } else {
        vec4 up = moved.y;
        moved.x.w += pose.carried.x;
        moved.y = pose.lean.x * up - pose.lean.y * moved.z + vec4(0.0, 0.0, 0.0, pose.carried.y);
        moved.z = pose.lean.y * up + pose.lean.x * moved.z + vec4(0.0, 0.0, 0.0, pose.carried.z);
    }
    moved.y.w += pose.lift;
    return moved;
}

// The blend of a vertex's bones. Its weights sum to 1, and the greatest is first.
GsBone gsSkin(GsMeshPose pose, vec4 bones, vec4 weights) {
    GsBone sum;
    sum.x = vec4(0.0, 0.0, 0.0, 0.0);
    sum.y = sum.x;
    sum.z = sum.x;
    vec4 next = bones;
    vec4 left = weights;
    do {
        GsBone bone = gsBone(pose, int(next.x + 0.5));
        sum.x += bone.x * left.x;
        sum.y += bone.y * left.x;
        sum.z += bone.z * left.x;
        next = vec4(next.y, next.z, next.w, 0.0);
        left = vec4(left.y, left.z, left.w, 0.0);
    } while (left.x > 0.0);
    return sum;
}

// `w` is 1 for a point, and 0 for a direction.
vec3 gsMovedBy(GsBone bone, vec3 from, float w) {
    vec4 whole = vec4(from.x, from.y, from.z, w);
    return vec3(dot(bone.x, whole), dot(bone.y, whole), dot(bone.z, whole));
}

// In metres over the tread. Soles may sink this far.
const float gsLowestShown = -0.02;

// A vertex of a character's mesh, as its record gives it. Bones are whole numbers, and the rest are normalised.
struct GsMeshVertex {
    vec3 position;
    vec3 normal;
    float isFace;
    vec2 uv;
    vec3 color;
    vec4 bones;
    vec4 weights;
};

// A spectator's mesh as one eye sees it.
struct GsMeshFigure {
    bool shows;
    GsMeshPose pose;
    // From the posed mesh to the pack's own space.
    GsBone placed;
    // Dotted with a posed point, it gives the height by which that is shaded between the rows. What lies outside
    // `shownHeights` is cut off.
    vec4 shadeHeight;
    vec2 shownHeights;
    // From 0 to 1: how far it has come to look like its billboard.
    float likeSprite;
    // The eye, and the direction to it from the chest.
    vec3 eye;
    vec3 toEye;
    // Dotted with a placed point, it gives how many metres nearer to the eye that point is to seem.
    vec4 toBillboard;
    int skin;
    // The first of the two texels that describe the skins' atlas.
    int atlasTexel;
    vec2 faceShift;
    // sRGB with the seat's shade, sRGB, and the block's sRGB with the highlight.
    vec4 first;
    vec3 second;
    vec4 tint;
};

// `meshRange` is the view's: the distance from which meshes come to look like their billboards, and the reach at which
// they give way to them. Over that range a mesh takes on its sprite's stance, frame, view and perspective,
// so that nothing jumps.
GsMeshFigure gsMeshFigure(int seat, int block, vec3 eye, vec2 meshRange) {
    GsSpectator spectator = gsSpectator(seat, block, eye);
    vec4 clip = gsCrowdTexel(spectator.clip);
    vec4 views = gsCrowdTexel(int(clip.z) + gsCharacterViewsTexel);
    vec4 entryRows = gsCrowdTexel(int(clip.x) + gsClipEntryTexel);
    vec4 tintAndStep = gsBlockTexel(block, 1);
    vec3 toEye = gsChestToEye(spectator.position, spectator.height, eye);
    GsBakedView view = gsBakedView(spectator, clip, toEye);
    float likeSprite = smoothstep(meshRange.x, max(meshRange.y, meshRange.x + 1.0e-3), gsMeshDistance(spectator.seat, eye));
    float head = mix(spectator.height, view.head, likeSprite);

    GsMeshFigure figure;
    figure.shows = gsIsMesh(spectator, eye, meshRange.y);
    figure.pose = gsMeshPose(clip, head, mix(gsClipPhase(spectator, clip), view.phase, likeSprite),
                             mix(gsClipEntry(spectator), vec2(1.0, 1.0), likeSprite));
    figure.pose.lift += spectator.height - head;

    // Turned about the head until the eye sees it from where its sprite was baked.
    vec3 baked = gsFacing(view.yaw) * cos(view.elevation) + gsUp * sin(view.elevation);
    vec3 bakedRight = vec3(cos(view.yaw), 0.0, -sin(view.yaw));
    vec3 bakedUp = cross(baked, bakedRight);
    vec3 right = gsPictureRight(toEye);
    vec3 up = gsPictureUp(toEye);
    vec3 front = gsFacing(spectator.facing);
    vec3 x = mix(vec3(front.z, 0.0, front.x), right.x * bakedRight + up.x * bakedUp + toEye.x * baked, likeSprite);
    vec3 y = mix(gsUp, up.y * bakedUp + toEye.y * baked, likeSprite);
    vec3 z = mix(vec3(-front.x, 0.0, front.z), right.z * bakedRight + up.z * bakedUp + toEye.z * baked, likeSprite);
    vec3 origin = spectator.position + spectator.height * (gsUp - vec3(x.y, y.y, z.y));
    figure.placed.x = vec4(x.x, x.y, x.z, origin.x);
    figure.placed.y = vec4(y.x, y.y, y.z, origin.y);
    figure.placed.z = vec4(z.x, z.y, z.z, origin.z);
    vec3 rising = mix(gsUp, bakedUp * up.y, likeSprite);
    figure.shadeHeight = vec4(rising.x, rising.y, rising.z, spectator.height * (1.0 - rising.y));
    // A billboard shows nothing of its sprite level with a card.
    GsPicture picture = gsPictureOfView(view, spectator.height, toEye);
    float card = spectator.card > gsLeastRaiseToShow ? spectator.card : 0.0;
    vec2 ofSprite = vec2(picture.bottom, gsBottomOfCard(picture.head, card)) * up.y + spectator.height * toEye.y * toEye.y;
    figure.shownHeights = vec2(mix(gsLowestShown, ofSprite.x, likeSprite), card > 0.0 ? ofSprite.y + 1.0 - likeSprite : 100.0);
    // The depth of gsOnBillboard, less the point's own.
    vec3 slope = up * (toEye.y * up.y) - toEye;
    float level = spectator.height * toEye.y * toEye.y * toEye.y + gsCardHeldOut * card - dot(slope, spectator.position);
    figure.likeSprite = likeSprite;
    figure.eye = eye;
    figure.toEye = toEye;
    figure.toBillboard = vec4(slope.x, slope.y, slope.z, level) * likeSprite;

    figure.skin = int(views.w);
    figure.atlasTexel = int(clip.z) + gsCharacterAtlasTexel;
    figure.faceShift = entryRows.zw;
    figure.first = vec4(spectator.outfit.first * spectator.outfit.fade, spectator.seat.shade);
    figure.second = mix(spectator.outfit.second * spectator.outfit.fade, spectator.cardColor, card > 0.0 ? likeSprite : 0.0);
    figure.tint = vec4(tintAndStep.xyz, spectator.highlight);
    return figure;
}

// A billboard is flat, so what lies behind it looks larger there, such as the feet from above. This moves a placed point
// sideways to where the billboard shows it, and keeps its depth.
vec3 gsInBillboardsPerspective(GsMeshFigure figure, vec3 placed) {
    vec3 fromEye = placed - figure.eye;
    float depth = -dot(fromEye, figure.toEye);
    float nearer = clamp(dot(figure.toBillboard, vec4(placed, 1.0)) / max(depth, 0.1), -0.5, 0.5);
    return placed + (fromEye + figure.toEye * depth) * (nearer / (1.0 - nearer));
}

// `skin` is the blend of the vertex's bones. gs_sprites must hold the skins' records.
GsVertex gsSkinnedVertex(GsMeshFigure figure, GsBone skin, GsMeshVertex stored) {
    vec3 posed = gsMovedBy(skin, stored.position, 1.0);
    GsAtlas atlas = gsAtlasOf(gsCrowdTexel(figure.atlasTexel), gsCrowdTexel(figure.atlasTexel + 1));
    float height = dot(figure.shadeHeight, vec4(posed, 1.0));
    GsVertex vertex;
    vertex.position = gsInBillboardsPerspective(figure, gsMovedBy(figure.placed, figure.shows ? posed : vec3(0.0, 0.0, 0.0), 1.0));
    vertex.varyings = gsSpriteVaryings(atlas, gsSprite(figure.skin), stored.uv + stored.isFace * figure.faceShift);
    vertex.varyings.place.z = figure.likeSprite;
    vertex.varyings.place.w = height - figure.shownHeights.x;
    vertex.varyings.first = figure.first;
    vertex.varyings.second = vec4(figure.second, figure.shownHeights.y);
    vertex.varyings.tint = figure.tint * vec4(stored.color, 1.0);
    vertex.varyings.normal = gsMovedBy(figure.placed, gsUnitOr(gsMovedBy(skin, stored.normal, 0.0), gsUp), 0.0);
    vertex.varyings.side = vec4(figure.toEye.x, figure.toEye.y, figure.toEye.z, height);
    return vertex;
}

// All of a mesh's vertex shader.
GsVertex gsCharacterVertex(int seat, int block, GsMeshVertex stored, vec3 eye, vec2 meshRange) {
    GsMeshFigure figure = gsMeshFigure(seat, block, eye, meshRange);
    return gsSkinnedVertex(figure, gsSkin(figure.pose, stored.bones, stored.weights), stored);
}

// How much of the way up is added to a character's normal. It stands for the light that neighbours throw back.
const float gsNormalUpwards = 0.6;
// Filtering turns a sprite's normals this far towards the eye, which would leave it brighter than a near mesh. A mesh
// takes on both as it comes to look like its sprite.
const float gsBakedTurnToEye = 0.2;
const float gsBakedExposure = 0.88;

// Level with a display card the figure is left out, or its arms would cross the neighbours' cards.
float gsFigureAlpha(vec2 metres, float cardBottom, float spriteAlpha) {
    return metres.y >= cardBottom ? step(abs(metres.x), 0.5 * gsCardMetres.x) : spriteAlpha;
}

vec3 gsWornColor(GsVaryings varyings, vec4 texel, vec4 mask) {
    return texel.xyz * (1.0 - mask.x - mask.y + mask.x * varyings.first.xyz + mask.y * varyings.second.xyz);
}

// Less light gets down between the rows.
float gsOcclusionInRow(GsVaryings varyings) {
    return varyings.first.w * mix(0.5, 1.0, smoothstep(0.1, 1.0, varyings.side.w));
}

vec3 gsCharacterNormal(vec3 normal) {
    return normalize(normal + gsUp * gsNormalUpwards);
}

// `texel` and `mask` are the atlas's.
GsSurface gsFigureSurface(GsVaryings varyings, vec4 texel, vec4 mask) {
    bool onCard = varyings.place.w >= varyings.second.w;
    vec3 right = varyings.side.xyz;
    bool isBaked = dot(right, right) > 0.25;
    vec2 slant = onCard ? vec2(0.0, 0.0) : mask.zw * 2.0 - 1.0;
    vec3 up = cross(varyings.normal, right);
    vec3 normal = right * slant.x + up * (gsSign(up.y) * slant.y) + varyings.normal * sqrt(max(1.0 - dot(slant, slant), 0.0));
    GsSurface surface;
    surface.albedo = gsLinear((onCard ? varyings.second.xyz : gsWornColor(varyings, texel, mask)) * varyings.tint.xyz) *
                     (varyings.tint.w * (onCard ? 1.0 : isBaked ? gsBakedExposure : gsSpriteExposure));
    surface.alpha = gsFigureAlpha(varyings.place.zw, varyings.second.w, texel.w);
    surface.normal = isBaked ? gsCharacterNormal(normal) : varyings.normal;
    surface.occlusion = gsOcclusionInRow(varyings);
    return surface;
}

// `level` is from gsMipLevel.
GsSurface gsSpectatorSurface(GsVaryings varyings, float level) {
    vec3 onPage = gsAtlasPoint(varyings, level);
    return gsFigureSurface(varyings, gsAtlasColor(onPage, level), gsAtlasMask(onPage, level));
}

// For gsCharacterVertex, with the skins as the atlas. It is cut off as a billboard is.
GsSurface gsCharacterSurface(GsVaryings varyings, float level) {
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    float likeSprite = varyings.place.z;
    vec3 toEye = varyings.side.xyz;
    vec3 normal = gsUnitOr(varyings.normal, gsUp);
    // The back of a sheet is lit as its sprite lights it, which keeps only normals that face the eye.
    normal += toEye * (gsBakedTurnToEye * likeSprite - 2.0 * min(dot(normal, toEye), 0.0));
    GsSurface surface;
    surface.albedo = gsLinear(gsWornColor(varyings, texel, gsAtlasMask(onPage, level)) * varyings.tint.xyz) *
                     (varyings.tint.w * mix(1.0, gsBakedExposure, likeSprite));
    surface.alpha = varyings.place.w < 0.0 || varyings.side.w > varyings.second.w ? 0.0 : texel.w;
    surface.normal = gsCharacterNormal(normalize(normal));
    surface.occlusion = gsOcclusionInRow(varyings);
    return surface;
}
