// A Pack::Panel or, with GLARE, the halo round a lamp.
#include "common.glsl"

uniform vec3 center;
uniform vec3 front;
uniform vec2 size;

out vec2 onPanel;
flat out float eyeDistance;
flat out float facing;

void main() {
    onPanel = quadCorner(gl_VertexID);
    eyeDistance = distance(eye, center);
    vec3 toEye = unitOr(eye - center, front);
    facing = dot(toEye, normalize(front - 0.5 * worldUp));
    vec2 offset = onPanel - 0.5;
#ifdef GLARE
    // It is drawn nearer than the lamp, or the roof that holds the lamp would cut it off.
    float nearer = min(2.0 * size.x / eyeDistance, 0.3);
    vec3 right = unitOr(cross(worldUp, toEye), vec3(1.0, 0.0, 0.0));
    vec3 world = mix(center + (right * offset.x + cross(toEye, right) * offset.y) * 6.0 * size.x, eye, nearer);
#else
    vec3 world = center + cross(worldUp, front) * offset.x * size.x + worldUp * offset.y * size.y;
#endif
    gl_Position = viewProjection * vec4(world, 1.0);
}
