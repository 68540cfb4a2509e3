// The box round a far block's people: `facets` quads each for its top, front and back, and one for each side. A point
// in it is given in metres across the block, in rows, and in metres up the billboards.
#include "billboardPlacing.glsl"
#include "slabCharacters.glsl"

// See Slab: its corners, then its rows.
uniform highp usampler2D slabs;
uniform highp usampler2D places;
// Its first texel, and its count of rows.
uniform ivec2 slabSpan;
uniform float slabHeight;
// 1, 2 or 4.
uniform int facets;
uniform int firstPlace;
uniform float spacing;
uniform int strides;
// Of the SpriteGrid: the cells of a page, and the texels of a cell.
uniform ivec2 gridCells;
uniform ivec2 cellTexels;

// The texel of its front row, its count of rows, `firstPlace` and `strides`.
flat out ivec4 rowsPlaceStrides;
// `gridCells`, and its inverse.
flat out vec4 cellGrid;
// Half a texel as a share of a cell, and `spacing`.
flat out vec3 insetAndSpacing;
flat out vec3 tint;
// The direction to the eye, and the level direction of a picture's right.
out vec3 toEye;
out vec2 pictureRight;
out vec3 entry;
out vec3 ray;
// What a metre across and a row back come to on a billboard that faces the eye: metres to the right, and metres up.
out vec4 toBillboard;
out float eyeDistance;
#ifdef OUTLINED
out vec2 onQuad;
#endif

const float rowMargin = 0.38;

float floatAt(int index) {
    return uintBitsToFloat(texelFetch(slabs, recordAt(index), 0).x);
}

vec4 baseAt(int column, int end) {
    int at = slabSpan.x + 4 * (5 * end + clamp(column, 0, 4));
    return vec4(floatAt(at), floatAt(at + 1), floatAt(at + 2), floatAt(at + 3));
}

// The column, the end (front or back) and the level (foot or top) of one corner of a face.
ivec3 cornerOf(int face, int vertex) {
    ivec2 at = ivec2(quadCorner(vertex));
    int side = face / facets;
    int facet = face - side * facets;
    int width = 4 / facets;
    return side == 0            ? ivec3((facet + at.x) * width, at.y, 1)
           : side == 1          ? ivec3((facet + at.x) * width, 0, at.y)
           : side == 2          ? ivec3((facet + 1 - at.x) * width, 1, at.y)
           : face == 3 * facets ? ivec3(0, 1 - at.x, at.y)
                                : ivec3(4, at.x, at.y);
}

vec3 stepInSlab(GsSeat seat, uvec4 state) {
    return isCharacterOfSlab(state)
               ? gsFacing(seat.rowYaw) * (gsBlockTexel(block, 1).w * float(int(state.y & 15u)) / 15.0)
               : gsStepForward(seat, gsBlockTexel(block, 1).w, flatFigureOf(state).feet + gsPersonTexel(seat.person).x);
}

// The whole slab takes the mean step of a few people along its diagonal.
vec3 meanStep() {
    vec4 sum = vec4(0.0);
    int samples = gsBlockTexel(block, 1).w > 0.0 ? 8 : 0;
    for (int index = 0; index < samples; ++index) {
        int row = int(texelFetch(slabs, recordAt(slabSpan.x + 41 + index * slabSpan.y / 8), 0).x);
        int count = (row >> 12) & 127;
        int place = firstPlace + ((row >> 19) & 8191) + index * count / 8;
        int seat = int(texelOf(places, recordAt(place)).x);
        if (count > 0 && seat >= 0) {
            sum += vec4(stepInSlab(gsSeat(seat, block), stateAt(place)), 1.0);
        }
    }
    return sum.xyz / max(sum.w, 1.0);
}

vec3 positionOf(ivec3 corner) {
    vec3 base = baseAt(corner.x, corner.y).xyz;
    return base + gsBillboardUp(base, eye) * slabHeight * float(corner.z);
}

void relayUniforms() {
    rowsPlaceStrides = ivec4(slabSpan.x + 41, slabSpan.y, firstPlace, strides) * int(nonConstantOne());
    cellGrid = vec4(gridCells, 1.0 / vec2(gridCells)) * nonConstantOne();
    insetAndSpacing = vec3(0.5 / vec2(cellTexels), spacing) * nonConstantOne();
    tint = litTint();
    passOnSun();
}

void main() {
    relayUniforms();
    int face = gl_VertexID >> 2;
    ivec3 corner = cornerOf(face, gl_VertexID);
    vec4 base = baseAt(corner.x, corner.y);
    vec3 stepped = meanStep();
    vec3 position = positionOf(corner) + stepped;
    float rowSpan = float(slabSpan.y - 1) + 2.0 * rowMargin;
    entry = vec3(base.w, rowSpan * float(corner.y) - rowMargin, slabHeight * float(corner.z));

    vec4 along = baseAt(corner.x + 1, corner.y) - baseAt(corner.x - 1, corner.y);
    vec4 rake = baseAt(corner.x, 1) - baseAt(corner.x, 0);
    vec3 across = along.xyz / along.w;
    vec3 back = (rake.xyz - across * rake.w) / rowSpan;
    vec3 up = gsBillboardUp(base.xyz, eye);
    vec3 view = position - eye;
    ray = view * mat3(cross(back, up), cross(up, across), cross(across, back)) / dot(across, cross(back, up));
    vec3 right = unitOr(cross(view, worldUp), vec3(1.0, 0.0, 0.0));
    toEye = -normalize(view);
    pictureRight = right.xz;
    vec3 screenUp = cross(right, view);
    toBillboard = vec4(dot(across, right), dot(back, right), vec2(dot(across, screenUp), dot(back, screenUp)) / dot(up, screenUp));
#ifdef OUTLINED
    onQuad = quadCorner(gl_VertexID);
#endif

    vec3 first = positionOf(cornerOf(face, 0));
    vec3 outwards = cross(positionOf(cornerOf(face, 1)) - first, positionOf(cornerOf(face, 3)) - first);
    // As in gsSlidToEye, sliding towards the eye keeps leaning billboards clear of chairs and steps.
    eyeDistance = length(view);
    position = mix(position, eye, min(length(up.xz) * (1.1 + 0.6 * entry.z) / eyeDistance, 0.25));
    gl_Position = dot(outwards, eye - first - stepped) > 0.0 ? viewProjection * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
