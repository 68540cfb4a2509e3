#include "foliageVertex.glsl"

void main() {
    showFoliage(gsReedVertex(gl_VertexID >> 2, quadCorner(gl_VertexID), eye));
}
