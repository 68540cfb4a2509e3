// Each mesh has a tile of the states, 16 texels wide. Its first texels are a GsMeshFigure without the pose:
//   0 to 2  `placed`
//   3       `shadeHeight`
//   4       the first colour and the light (24 + 8), the second colour (24), the tint (3 x 10), the skin
//   5       the face's shift, the atlas's texel, and whether it shows
//   6       `toBillboard`
//   7       `toEye` and `likeSprite`
//   8       `shownHeights`
// Three texels for each posed bone follow.
const int poseHeading = 9;

// The first row of the tiles, and the rows of each.
uniform ivec2 poseRows;

ivec2 tileOf(int instance) {
    return ivec2((instance & 31) << 4, poseRows.x + (instance >> 5) * poseRows.y);
}
