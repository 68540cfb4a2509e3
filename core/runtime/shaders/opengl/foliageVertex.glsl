// What the vertex shaders of leaves and reeds hand to foliageFragment.glsl. They are lit at their corners.
#include "plantLibrary.glsl"
#include "foliage.glsl"

out vec2 place;
out vec3 first;
out vec3 second;
flat out vec4 slot;
flat out vec4 page;
flat out float eyeDistance;

void showFoliage(GsVertex vertex) {
    vec3 light = foliageLight(vertex.position, vertex.varyings.normal, normalize(eye - vertex.position)) * vertex.varyings.first.w;
    place = vertex.varyings.place.xy;
    first = vertex.varyings.first.rgb * light;
    second = vertex.varyings.second.rgb * light;
    slot = vertex.varyings.slot;
    page = vertex.varyings.page;
    eyeDistance = distance(eye, vertex.position);
    gl_Position = viewProjection * vec4(vertex.position, 1.0);
}
