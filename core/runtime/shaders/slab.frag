// Follows the line of sight through a slab, a row or a seat at a time, and shows the nearest person on it.
// THREE_STRIDES or FOUR_STRIDES fixes the count, which is quicker. Otherwise it is `strides`, rounded up to threes.
#define HAZE_RELAYED
#include "common.glsl"
#include "spectatorColor.glsl"

uniform highp usampler2D slabs;
uniform highp usampler2D states;

flat in ivec4 rowsPlaceStrides;
flat in vec4 cellGrid;
flat in vec4 insetLevelSpacing;
flat in vec3 tint;
in vec3 entry;
in vec3 ray;
in vec4 toBillboard;
in vec2 viewRight;
in float eyeDistance;
#ifdef OUTLINED
uniform vec3 outlineColor;
in vec2 onQuad;
#endif

out vec4 fragment;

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
    float stridesPerRow = signOf(stride.y) / max(abs(stride.y), 1e-3);
    return vec4(reached + stride * clamp((row - reached.y) * stridesPerRow, -0.5, 0.5) - vec3(0.0, row, 0.0), row);
}

// See Slab::rows.
int seatsOf(float row) {
    return int(texelOf(slabs, recordAt(rowsPlaceStrides.x + clamp(int(row), -1, rowsPlaceStrides.y))).x);
}

// The place of the seat nearest to `point`. `onBillboard` is in metres on a billboard there that faces the eye, and
// lies below the billboard if the row has no such seat.
int placeAt(vec3 point, int seats, out vec2 onBillboard) {
    float spacing = insetLevelSpacing.w;
    float along = point.x + 20.48 - 0.01 * float(seats & 4095);
    float seat = floor(along * (1.0 / spacing) + 0.5);
    bool isThere = seat >= 0.0 && int(seat) < ((seats >> 12) & 127);
    vec2 offset = vec2(along - seat * spacing, point.y);
    onBillboard = vec2(dot(offset, toBillboard.xy), isThere ? point.z + dot(offset, toBillboard.zw) : -1.0);
    return rowsPlaceStrides.z + (isThere ? ((seats >> 19) & 8191) + int(seat) : 0);
}

void keepIfSolid(Hit met, inout Hit hit) {
    if (met.color.a > 0.0) {
        hit = met;
    }
}

void main() {
    Cells cells = Cells(cellGrid, insetLevelSpacing.xy, insetLevelSpacing.z);
    vec3 stride = ray / max(abs(ray.y), abs(ray.x) * (1.0 / insetLevelSpacing.w));
    Hit hit = Hit(uvec4(0u), vec3(0.0), vec4(0.0), 0.0, 0.0);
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
        FOR_EACH(onBillboards[each].x /= dot(stateRight(people[each]), viewRight))
        FOR_EACH(keepIfSolid(lookUp(people[each], onBillboards[each], cells), hit))
        left -= together;
    } while (left > 0);
#ifdef OUTLINED
    if (any(greaterThan(abs(onQuad - 0.5), 0.5 - fwidth(onQuad)))) {
        fragment = vec4(outlineColor, 1.0);
        return;
    }
#endif
    if (hit.color.a <= 0.0) {
        discard;
    }
    fragment = vec4(spectatorColor(hit, cells.level, tint, eyeDistance), 1.0);
}
