// The runtime's mesh.vert, with the haze relayed.
#include "flatUniforms.glsl"
#define main placeMesh
#include "mesh.vert"
#undef main

void main() {
    relayHaze();
    placeMesh();
}
