// One quad a seat.
#include "billboardPlacing.glsl"

uniform int firstBillboard;

out vec4 place;
flat out vec4 slot;
flat out vec4 page;
flat out vec4 first;
flat out vec4 second;
flat out vec4 tintAndDistance;
#ifdef OUTLINED
out vec2 onQuad;
#endif

void main() {
    int index = firstBillboard + (gl_VertexID >> 2);
    vec2 corner = quadCorner(gl_VertexID);
    GsSeat seat = gsSeat(index, block);
    GsFigure figure = figureAt(index);
    GsVertex vertex = gsFigureVertex(figure, seat.position + stepFrom(seat, figure), litTint(), corner, eye);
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
