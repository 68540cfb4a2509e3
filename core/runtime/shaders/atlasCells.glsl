// An atlas's cells a page, and the texels of one cell.
uniform ivec2 sheetCells;
uniform vec2 cellTexels;
uniform float coarsestLevel;
// Where the textures begin, if they leave out the finest levels.
uniform float firstLevel;

// One mip level of the atlas.
struct Cells {
    // The cells a page, and their inverse.
    vec4 grid;
    // Half a texel, as a share of a cell.
    vec2 inset;
    // In the textures.
    float level;
};

Cells cellsAt(float level) {
    return Cells(vec4(sheetCells, 1.0 / vec2(sheetCells)), 0.5 * exp2(level) / cellTexels, level - firstLevel);
}
