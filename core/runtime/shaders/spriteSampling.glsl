#include "atlasCells.glsl"

// The mip level for a pixel that spans `alongX` and `alongY` of a cell.
float atlasLevel(vec2 alongX, vec2 alongY) {
    vec2 x = alongX * cellTexels;
    vec2 y = alongY * cellTexels;
    return clamp(floor(0.5 * log2(max(abs(x.x * y.y - x.y * y.x), 1e-6)) + 0.5), 0.0, coarsestLevel);
}

// Where a point of a sprite's cell lies in the atlas. It keeps half a texel inside, so that no neighbour bleeds in.
vec3 atlasPoint(int sprite, vec2 inCell, Cells cells) {
    float row = floor((float(sprite) + 0.5) * cells.grid.z);
    float page = floor((row + 0.5) * cells.grid.w);
    vec2 cell = vec2(float(sprite) - row * cells.grid.x, row - page * cells.grid.y);
    return vec3((cell + clamp(inCell, cells.inset, 1.0 - cells.inset)) * cells.grid.zw, page);
}

// The cut-out's edge: half opaque is the border, one pixel wide under alpha to coverage.
float cutOut(float alpha) {
#ifdef MULTISAMPLED
    return clamp((alpha - 0.5) * 3.0 + 0.5, 0.0, 1.0);
#else
    return step(0.5, alpha);
#endif
}
