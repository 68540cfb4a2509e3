#include "common.glsl"

// Covers the rows of the state texture from rowSpan.x to rowSpan.y, as fractions of its height.
uniform vec2 rowSpan;

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    gl_Position = vec4(vec2(corner.x, mix(rowSpan.x, rowSpan.y, corner.y)) * 2.0 - 1.0, 0.0, 1.0);
}
