// Follows the line of sight through a slab, a row or a seat at a time, and shows the nearest person on it.
// THREE_STRIDES or FOUR_STRIDES fixes the count, which is quicker. Otherwise it is `strides`, rounded up to threes.
#include "spectatorLibrary.glsl"
#include "spectatorLight.glsl"
#include "slabCharacters.glsl"

uniform highp usampler2D slabs;
uniform highp usampler2D states;

flat in ivec4 rowsPlaceStrides;
flat in vec4 cellGrid;
flat in vec3 insetAndSpacing;
flat in vec3 tint;
in vec3 toEye;
in vec2 pictureRight;
in vec3 entry;
in vec3 ray;
in vec4 toBillboard;
in float eyeDistance;

struct Hit {
    uvec4 state;
    float height;
    vec3 onPage;
    // Its alpha is what the cut-out leaves.
    vec4 texel;
};

// `facingEye` is in metres on a billboard that faces the eye. The state is slabStates.frag's. A sprite's place in the
// SpriteGrid follows from its number, which saves reading its record.
Hit lookUp(uvec4 state, vec2 facingEye) {
    GsFigure figure = flatFigureOf(state);
    float cellsAcross = facingEye.x * (float(int(state.y << 14) >> 14) * (1.0 / 2048.0));
    float cellsUp = (facingEye.y - figure.feet) * (float(int(state.y >> 24)) * (1.0 / (64.0 * gsCellMetres.y)));
    vec2 inCell = clamp(vec2(0.5 + cellsAcross, 1.0 - cellsUp), insetAndSpacing.xy, 1.0 - insetAndSpacing.xy);
    float row = floor((float(figure.sprite) + 0.5) * cellGrid.z);
    float page = floor((row + 0.5) * cellGrid.w);
    vec2 cell = vec2(float(figure.sprite) - row * cellGrid.x, row - page * cellGrid.y);
    vec3 onPage = vec3((cell + inCell) * cellGrid.zw, page);
    vec4 texel = textureLod(gs_colors, onPage, 0.0);
    // A card keeps its size whatever its holder's scale.
    float scaledAcross = cellsAcross * gsCellMetres.x / (float(int(state.y >> 24)) * (1.0 / 64.0));
    float alpha = gsFigureAlpha(vec2(scaledAcross, facingEye.y), gsCardBottom(figure), cutOut(texel.a));
    bool inside = abs(cellsAcross) <= 0.5 && min(cellsUp, facingEye.y) >= 0.0 && facingEye.y < figure.top;
    return Hit(state, facingEye.y, onPage, vec4(texel.rgb, inside ? alpha : 0.0));
}

// Written out, since SwiftShader does not unroll a loop.
#define FOR_THREE(work) { const int each = 0; work; } { const int each = 1; work; } { const int each = 2; work; }
#ifdef FOUR_STRIDES
#define FOR_EACH(work) FOR_THREE(work) { const int each = 3; work; }
const int together = 4;
#else
#define FOR_EACH(work) FOR_THREE(work)
const int together = 3;
#endif

// Where stride number `nth`, from 1, comes closest to the middle of a row. It is given from that middle, and w is the
// row.
vec4 crossingOf(int nth, vec3 stride) {
    vec3 reached = entry + (float(nth) - 0.5) * stride;
    float row = floor(reached.y + 0.5);
    float stridesPerRow = gsSign(stride.y) / max(abs(stride.y), 1e-3);
    return vec4(reached + stride * clamp((row - reached.y) * stridesPerRow, -0.5, 0.5) - vec3(0.0, row, 0.0), row);
}

// See Slab::rows.
int seatsOf(float row) {
    return int(texelOf(slabs, recordAt(rowsPlaceStrides.x + clamp(int(row), -1, rowsPlaceStrides.y))).x);
}

// The place of the seat nearest to `point`. `onBillboard` is in metres on a billboard there that faces the eye, and
// lies below the billboard if the row has no such seat.
int placeAt(vec3 point, int seats, out vec2 onBillboard) {
    float spacing = insetAndSpacing.z;
    float along = point.x + 20.48 - 0.01 * float(seats & 4095);
    float seat = floor(along * (1.0 / spacing) + 0.5);
    bool isThere = seat >= 0.0 && int(seat) < ((seats >> 12) & 127);
    vec2 offset = vec2(along - seat * spacing, point.y);
    onBillboard = vec2(dot(offset, toBillboard.xy), isThere ? point.z + dot(offset, toBillboard.zw) : -1.0);
    return rowsPlaceStrides.z + (isThere ? ((seats >> 19) & 8191) + int(seat) : 0);
}

void keepIfSolid(Hit met, inout Hit hit) {
    if (met.texel.a > 0.0) {
        hit = met;
    }
}

void main() {
    vec3 stride = ray / max(abs(ray.y), abs(ray.x) * (1.0 / insetAndSpacing.z));
    Hit hit = Hit(uvec4(0u), 0.0, vec3(0.0), vec4(0.0));
#if defined(THREE_STRIDES) || defined(FOUR_STRIDES)
    int left = together;
#else
    int left = (rowsPlaceStrides.w + together - 1) / together * together;
#endif
    // Every pixel takes as many strides, since Mesa 22 loses the values of one that leaves a loop before its
    // neighbours.
    // Within a stride each look-up waits for the last, so several strides keep in step and a processor overlaps them.
    do {
        vec4 crossings[together];
        int seats[together];
        int places[together];
        vec2 onBillboards[together];
        uvec4 people[together];
        FOR_EACH(crossings[each] = crossingOf(left - each, stride))
        FOR_EACH(seats[each] = seatsOf(crossings[each].w))
        FOR_EACH(places[each] = placeAt(crossings[each].xyz, seats[each], onBillboards[each]))
        FOR_EACH(people[each] = texelOf(states, recordAt(places[each])))
        FOR_EACH(keepIfSolid(lookUp(people[each], onBillboards[each]), hit))
        left -= together;
    } while (left > 0);
    GsVaryings varyings = GsVaryings(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), gsUp, vec4(0.0));
    GsFigure figure = flatFigureOf(hit.state);
    varyings = gsFigureVaryings(varyings, figure, vec2(0.0, hit.height), tint);
    if (isCharacterOfSlab(hit.state)) {
        figure.right = pictureRight * ((hit.state.y & 0x20000u) == 0u ? 1.0 : -1.0);
        figure.height = gsSeatedHeadLine;
        varyings = gsBakedVaryings(varyings, figure, toEye);
    }
    showSpectator(varyings, hit.texel, hit.onPage, firstLevel, hit.texel.a > 0.0 ? 1.0 : 0.0, eyeDistance);
}
