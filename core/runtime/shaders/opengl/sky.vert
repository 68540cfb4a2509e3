#include "common.glsl"

// From the eye to the middle of the picture, and from there to its edges.
uniform vec3 ahead;
uniform vec3 right;
uniform vec3 up;

out vec3 direction;

void main() {
    vec2 corner = quadCorner(gl_VertexID) * 2.0 - 1.0;
    direction = ahead + right * corner.x + up * corner.y;
    gl_Position = vec4(corner, 1.0, 1.0);
}
