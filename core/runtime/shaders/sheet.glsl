// A sheet's cells a page, and the texels of one cell.
uniform ivec2 sheetCells;
uniform vec2 cellTexels;
uniform float coarsestLevel;

// The mip level for a pixel that spans `alongX` and `alongY` of a cell.
float sheetLevel(vec2 alongX, vec2 alongY) {
    vec2 x = alongX * cellTexels;
    vec2 y = alongY * cellTexels;
    return clamp(floor(0.5 * log2(max(abs(x.x * y.y - x.y * y.x), 1e-6)) + 0.5), 0.0, coarsestLevel);
}

// Where a point of a sprite's cell lies in the sheet. It keeps half a texel inside, so that no neighbour bleeds in.
vec3 sheetPoint(int sprite, vec2 inCell, float level) {
    vec2 inset = 0.5 * exp2(level) / cellTexels;
    vec2 cells = vec2(sheetCells);
    float row = floor((float(sprite) + 0.5) / cells.x);
    float page = floor((row + 0.5) / cells.y);
    vec2 cell = vec2(float(sprite) - row * cells.x, row - page * cells.y);
    return vec3((cell + clamp(inCell, inset, 1.0 - inset)) / cells, page);
}

// The cut-out's edge: half opaque is the border, one pixel wide under alpha to coverage.
float cutOut(float alpha) {
#ifdef MULTISAMPLED
    return clamp((alpha - 0.5) * 3.0 + 0.5, 0.0, 1.0);
#else
    return step(0.5, alpha);
#endif
}
