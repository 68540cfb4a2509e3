// The runtime's states, but for what a slab would otherwise work out at every stride. Their y holds the cells across a
// metre that faces the eye (18 bits, signed, in 2048ths), how far a card is raised (4 bits, from bit 20) and the cells up
// a metre (8 bits, in 64ths of those at scale 1).
#define main findState
#include "spectators.frag"
#undef main

void main() {
    findState();
    ivec2 place = ivec2(texelOf(places, ivec2(gl_FragCoord.xy)).xy);
    vec2 toEye = (eye - gsSeat(max(place.x, 0), place.y).position).xz;
    GsFigure figure = figureOf(state);
    float across = length(toEye) / (dot(figure.right, vec2(toEye.y, -toEye.x)) * figure.scale * gsCellMetres.x);
    state.y = uint(int(clamp(across, -32.0, 32.0) * 2048.0) & 0x3ffff) | (state.y & 0xf00000u) |
              uint(int(min(64.0 / figure.scale + 0.5, 255.0)) << 24);
}
