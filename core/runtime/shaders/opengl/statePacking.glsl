// A GsFigure as the one RGBA32UI texel that spectators.frag leaves for the billboards:
//   x  the height of the feet (16 bits), the sprite (16)
//   y  its right (10 + 10), how far a card is raised (4), the cell's scale (8)
//   z  the first colour (24), the light, from 0 to 2 (8)
//   w  the second colour (24), the top (8)
// A character's hangs from the head, and is marked by a value that no raised card has:
//   x  from the head down to the cell's bottom, in cells (12), how far a card is raised (4), the sprite (16)
//   y  the height (11), from the cell's bottom up to the crop, in cells (8), whether it is mirrored (1), the mark (4), the
//      cell's scale (8)
//   w  the second colour (24), from a metre under the head up to the top, or 0 where nothing shows (8)
const uint bakedMark = 1u;

uint packColor(vec3 color) {
    ivec3 bytes = ivec3(color * 255.0 + 0.5);
    return uint(bytes.r | (bytes.g << 8) | (bytes.b << 16));
}

// `figure.shade` has its highlight in it.
uvec4 flatStateOf(GsFigure figure) {
    ivec2 right = ivec2(figure.right * 511.0 + 511.5);
    return uvec4(int(clamp(figure.feet + 8.0, 0.0, 15.99) * 4096.0 + 0.5) | (figure.sprite << 16),
                 right.x | (right.y << 10) | (int(figure.card * 15.0 + 0.5) << 20) | (int(min(figure.scale * 32.0 + 0.5, 255.0)) << 24),
                 packColor(figure.first) | uint(int(figure.shade * 127.0 + 0.5) << 24),
                 packColor(figure.second) | uint(int(ceil(min(figure.top * 40.0, 255.0))) << 24));
}

GsFigure flatFigureOf(uvec4 state) {
    GsFigure figure;
    figure.sprite = int(state.x >> 16);
    figure.isBaked = false;
    figure.yaw = 0.0;
    figure.viewYaw = 0.0;
    figure.height = 0.0;
    figure.bottom = 0.0;
    figure.right = vec2(ivec2(uvec2(state.y, state.y >> 10) & 1023u)) * (1.0 / 511.0) - 1.0;
    figure.scale = float(int(state.y >> 24)) / 32.0;
    figure.feet = float(int(state.x & 65535u)) / 4096.0 - 8.0;
    figure.top = float(int(state.w >> 24)) * (1.0 / 40.0);
    figure.card = float(int((state.y >> 20) & 15u)) * (1.0 / 15.0);
    figure.first = gsColorOf(state.z);
    figure.second = gsColorOf(state.w);
    figure.shade = float(int(state.z >> 24)) * (1.0 / 127.0);
    figure.highlight = 1.0;
    return figure;
}

// `toEye` is from gsChestToEye.
uvec4 stateOf(GsFigure figure, vec3 toEye) {
    uvec4 state = flatStateOf(figure);
    if (figure.isBaked) {
        float head = figure.height * length(toEye.xz);
        float perCell = 1.0 / (gsCellMetres.y * figure.scale);
        float bottom = gsFigureOutline(figure, gsCrowdAtlas(), gsSprite(figure.sprite)).y;
        int top = figure.top > 0.0 ? int(ceil(clamp((figure.top - head + 1.0) * 40.0, 1.0, 255.0))) : 0;
        int isMirrored = dot(figure.right, gsPictureRight(toEye).xz) < 0.0 ? 1 : 0;
        state.x = (state.x & 0xffff0000u) | ((state.y >> 8) & 0xf000u) | uint(clamp((head - figure.feet) * perCell, 0.0, 1.0) * 4095.0 + 0.5);
        state.y = (state.y & 0xff000000u) | (bakedMark << 20) |
                  uint(int(clamp(figure.height * 256.0 + 0.5, 0.0, 2047.0)) |
                       (int(clamp((bottom - figure.feet) * perCell, 0.0, 1.0) * 255.0) << 11) | (isMirrored << 19));
        state.w = (state.w & 0xffffffu) | uint(top << 24);
    }
    return state;
}

bool isBakedState(uvec4 state) {
#if defined(GS_NO_CHARACTERS)
    return false;
#elif defined(GS_NO_FLAT_ART)
    return true;
#else
    return ((state.y >> 20) & 15u) == bakedMark;
#endif
}

float heightOfBaked(uvec4 state) {
    return float(int(state.y & 2047u)) * (1.0 / 256.0);
}

float mirrorOfBaked(uvec4 state) {
    return (state.y & 0x80000u) == 0u ? 1.0 : -1.0;
}

// Only a character needs these two: the level direction of the picture's right, and the level part's length of the
// direction to the eye.
GsFigure figureOf(uvec4 state, vec2 pictureRight, float level) {
    GsFigure figure = flatFigureOf(state);
    if (isBakedState(state)) {
        float cell = gsCellMetres.y * figure.scale;
        figure.isBaked = true;
        figure.height = heightOfBaked(state);
        figure.right = pictureRight * mirrorOfBaked(state);
        figure.card = float(int((state.x >> 12) & 15u)) * (1.0 / 15.0);
        float head = figure.height * level;
        figure.feet = head - float(int(state.x & 4095u)) * (1.0 / 4095.0) * cell;
        figure.bottom = figure.feet + float(int((state.y >> 11) & 255u)) * (1.0 / 255.0) * cell;
        float top = head + (figure.card > 0.0 ? gsCardReach * figure.card : figure.top - 1.0);
        figure.top = figure.top > 0.0 ? max(top, 0.01) : 0.0;
    }
    return figure;
}
