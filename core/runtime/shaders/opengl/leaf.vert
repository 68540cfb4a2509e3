// The leaves of one tree after another. For inspection, MARK_GUARDED colours those that the guard is turning.
#include "foliageVertex.glsl"

uniform int quadsPerTree;
// The screen's Z.
uniform vec3 back;

void main() {
    int quad = gl_VertexID >> 2;
    int instance = quad / quadsPerTree;
    GsVertex vertex = gsLeafVertex(treeOf(instance), 0, quad - instance * quadsPerTree, quadCorner(gl_VertexID), eye, back);
#ifdef MARK_GUARDED
    vertex.varyings.first.rgb = vec3(0.0);
    vertex.varyings.second.rgb = vertex.varyings.tint.w > 0.0 ? vec3(9.0, 0.5, 2.5) : vec3(1.3, 1.4, 1.3);
#endif
    showFoliage(vertex);
}
