// A distant tree as one ImpostorBillboard.
#include "common.glsl"
#include "sway.glsl"

uniform vec3 cardCenter;
uniform vec3 cardToRight;
uniform vec3 cardToTop;
uniform int cardView;

out vec2 inCell;
flat out int sprite;
flat out float eyeDistance;
// The billboard's right, up and back in the world.
flat out mat3 billboardAxes;
flat out vec3 middle;

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    vec3 point = sway(cardCenter) + cardToRight * (2.0 * corner.x - 1.0) + cardToTop * (2.0 * corner.y - 1.0);
    vec3 world = (model * vec4(point, 1.0)).xyz;
    eyeDistance = distance(eye, world);
    middle = (model * vec4(cardCenter, 1.0)).xyz;
    vec3 right = normalize(mat3(model) * cardToRight);
    vec3 up = normalize(mat3(model) * cardToTop);
    billboardAxes = mat3(right, up, normalize(cross(right, up)));
    inCell = vec2(corner.x, 1.0 - corner.y);
    sprite = cardView;
    gl_Position = viewProjection * vec4(world, 1.0);
}
