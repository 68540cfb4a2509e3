// One quad a distant tree.
#include "plantLibrary.glsl"

out vec2 place;
flat out vec4 slot;
flat out vec4 page;
flat out mat3 axes;
flat out vec4 middleAndDistance;

void main() {
    GsTree tree = treeOf(gl_VertexID >> 2);
    GsVertex vertex = gsImpostorVertex(tree, quadCorner(gl_VertexID), eye);
    vec3 middle = gsPlanted(tree, gsSettingsTexel(gsHullTexel).xyz);
    place = vertex.varyings.place.xy;
    slot = vertex.varyings.slot;
    page = vertex.varyings.page;
    axes = mat3(vertex.varyings.first.xyz, vertex.varyings.second.xyz, vertex.varyings.normal);
    middleAndDistance = vec4(middle, distance(eye, middle));
    gl_Position = viewProjection * vec4(vertex.position, 1.0);
}
