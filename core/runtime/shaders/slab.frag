// Follows the line of sight through a slab, a row or a seat at a time, and shows the nearest person on it.
#define HAZE_RELAYED
#include "common.glsl"
#include "figure.glsl"

uniform highp usampler2D slabs;
uniform highp usampler2D states;

flat in ivec4 rowsPlaceStrides;
flat in vec4 cellGrid;
flat in vec4 insetLevelSpacing;
flat in vec3 tint;
in vec3 entry;
in vec3 ray;
in vec4 toCard;
in vec2 viewRight;
in float eyeDistance;
#ifdef OUTLINED
uniform vec3 outlineColor;
in vec2 onQuad;
#endif

out vec4 fragment;

void main() {
    int firstRow = rowsPlaceStrides.x;
    int rows = rowsPlaceStrides.y;
    int firstPlace = rowsPlaceStrides.z;
    float spacing = insetLevelSpacing.w;
    float seatsPerMetre = 1.0 / spacing;
    Cells cells = Cells(cellGrid, insetLevelSpacing.xy, insetLevelSpacing.z);

    vec3 stride = ray / max(abs(ray.y), abs(ray.x) * seatsPerMetre);
    float stridesPerRow = signOf(stride.y) / max(abs(stride.y), 1e-3);
    Hit hit = Hit(uvec4(0u), vec3(0.0), vec4(0.0), 0.0, 0.0);
    // Every pixel takes as many strides, since Mesa 22 loses the values of one that leaves a loop before its neighbours.
    int left = rowsPlaceStrides.w;
    do {
        vec3 reached = entry + (float(left) - 0.5) * stride;
        float row = floor(reached.y + 0.5);
        vec3 point = reached + stride * clamp((row - reached.y) * stridesPerRow, -0.5, 0.5);
        int seats = int(texelOf(slabs, recordAt(firstRow + clamp(int(row), -1, rows))).x);
        float along = point.x + 20.48 - 0.01 * float(seats & 4095);
        float seat = floor(along * seatsPerMetre + 0.5);
        bool isThere = seat >= 0.0 && int(seat) < ((seats >> 12) & 127);
        uvec4 state = texelOf(states, recordAt(firstPlace + (isThere ? ((seats >> 19) & 8191) + int(seat) : 0)));
        vec2 offset = vec2(along - seat * spacing, point.y - row);
        vec2 metres = vec2(dot(offset, toCard.xy) / dot(stateRight(state), viewRight), point.z + dot(offset, toCard.zw));
        Hit met = lookUp(state, isThere ? metres : vec2(-1.0), cells);
        if (met.color.a > 0.0) {
            hit = met;
        }
    } while (--left > 0);
#ifdef OUTLINED
    if (any(greaterThan(abs(onQuad - 0.5), 0.5 - fwidth(onQuad)))) {
        fragment = vec4(outlineColor, 1.0);
        return;
    }
#endif
    if (hit.color.a <= 0.0) {
        discard;
    }
    fragment = vec4(dressedIn(hit, cells.level, tint, eyeDistance), 1.0);
}
