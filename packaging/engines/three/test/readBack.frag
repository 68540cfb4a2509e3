// What the library works out, as the values of pixels. readBack.mjs puts the library before this.

uniform vec3 point;
#if defined(SPECTATORS)
uniform int block;
uniform int firstSeat;
uniform int seatCount;
#elif defined(LEAF)
uniform int leaf;
#else
uniform vec3 treePosition;
uniform vec2 treeYawAndScale;
#endif

out vec4 values;

void main() {
#if defined(SPECTATORS)
    // Two pixels a seat, in rows of 512.
    int pixel = int(gl_FragCoord.x) + 512 * int(gl_FragCoord.y);
    GsSpectator spectator = gsSpectator(firstSeat + min(pixel / 2, seatCount - 1), block, point);
    GsFigure figure = gsFigure(spectator, point, 0.0);
    values = pixel % 2 == 0 ? vec4(spectator.position, spectator.height)
                            : vec4(degrees(figure.yaw), spectator.occupied, spectator.pose, figure.sprite);
#elif defined(LEAF)
    values = vec4(gsAimLeaf(gsLeafTurning(), gsLeaf(leaf), point, gsUnitOr(point, vec3(0.0, 0.0, 1.0))).normal, 0.0);
#else
    values = vec4(gsSway(gsTree(treePosition, treeYawAndScale.x, treeYawAndScale.y), point), 0.0);
#endif
}
