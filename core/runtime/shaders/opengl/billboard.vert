// One quad a seat.
#include "billboardPlacing.glsl"

uniform int firstBillboard;

out vec4 place;
flat out vec4 slot;
flat out vec4 page;
flat out vec4 first;
flat out vec4 second;
flat out vec4 tintAndDistance;
flat out vec3 toEye;
out vec4 side;
#ifdef OUTLINED
out vec2 onQuad;
#endif

void main() {
    int index = firstBillboard + (gl_VertexID >> 2);
    vec2 corner = quadCorner(gl_VertexID);
    GsSeat seat = gsSeat(index, block);
    uvec4 state = stateAt(index);
    vec3 foot = seat.position + stepFrom(seat, state);
    toEye = gsChestToEye(foot, heightOfBaked(state), eye);
    GsFigure figure = figureOf(state, gsPictureRight(toEye).xz, length(toEye.xz));
    GsVertex vertex = gsFigureVertex(figure, foot, litTint(), corner, eye);
    passOnSun();
    side = vertex.varyings.side;
    place = vertex.varyings.place;
    slot = vertex.varyings.slot;
    page = vertex.varyings.page;
    first = vertex.varyings.first;
    second = vertex.varyings.second;
    tintAndDistance = vec4(vertex.varyings.tint.rgb, distance(eye, seat.position));
#ifdef OUTLINED
    onQuad = corner;
#endif
    gl_Position = viewProjection * vec4(gsSlidToEye(vertex.position, figure.isBaked, index, eye), 1.0);
}
