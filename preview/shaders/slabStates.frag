// The runtime's states, but for what a slab would otherwise work out at every stride. Their y holds the cells across a
// metre that faces the eye (18 bits, signed, in 2048ths), whether it is a character (bit 18), how far a card is raised (4
// bits, from bit 20) and the cells up a metre (8 bits, in 64ths of those at scale 1). A character is given in the metres
// of a leaning billboard, as flat art is, and the lowest 4 bits say how far they have stepped forward.
#define OWN_STATE
#include "spectators.frag"

uvec4 ownStateOf(GsSpectator spectator, GsFigure figure, vec3 toEye) {
    float rise = figure.isBaked ? dot(gsBillboardUp(spectator.seat.position, eye), gsPictureUp(toEye)) : 1.0;
    GsFigure stored = flatFigureOf(flatStateOf(figure));
    float cellsUp = floor(min(64.0 * rise / stored.scale + 0.5, 255.0));
    GsFigure leaning = figure;
    if (figure.isBaked) {
        float head = figure.height * length(toEye.xz);
        leaning.feet = head / rise - (head - figure.feet) * 64.0 / (cellsUp * figure.scale);
        leaning.top = figure.top / rise;
    }
    uvec4 state = flatStateOf(leaning);
    vec2 level = (eye - spectator.seat.position).xz;
    float across = length(level) / (dot(stored.right, vec2(level.y, -level.x)) * stored.scale * gsCellMetres.x);
    uint low = uint(int(clamp(across, -32.0, 32.0) * 2048.0) & 0x3ffff);
    uint stepped = uint(smoothstep(gsSeatedHeadLine, gsStandingHeadLine, figure.height) * 15.0 + 0.5);
    state.y = (figure.isBaked ? (low & 0x3fff0u) | stepped | 0x40000u : low) | (state.y & 0xf00000u) | uint(int(cellsUp) << 24);
    return state;
}
