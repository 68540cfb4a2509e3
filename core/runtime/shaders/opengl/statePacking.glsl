// A GsFigure as the one RGBA32UI texel that spectators.frag leaves for the billboards:
//   x  the height of the feet (16 bits), the sprite (16)
//   y  its right (10 + 10), how far a card is raised (4), the cell's scale (8)
//   z  the first colour (24), the light, from 0 to 2 (8)
//   w  the second colour (24), the top (8)

uint packColor(vec3 color) {
    ivec3 bytes = ivec3(color * 255.0 + 0.5);
    return uint(bytes.r | (bytes.g << 8) | (bytes.b << 16));
}

// `figure.shade` has its highlight in it.
uvec4 stateOf(GsFigure figure) {
    ivec2 right = ivec2(figure.right * 511.0 + 511.5);
    return uvec4(int(clamp(figure.feet + 8.0, 0.0, 15.99) * 4096.0 + 0.5) | (figure.sprite << 16),
                 right.x | (right.y << 10) | (int(figure.card * 15.0 + 0.5) << 20) | (int(min(figure.scale * 32.0 + 0.5, 255.0)) << 24),
                 packColor(figure.first) | uint(int(figure.shade * 127.0 + 0.5) << 24),
                 packColor(figure.second) | uint(int(ceil(min(figure.top * 40.0, 255.0))) << 24));
}

GsFigure figureOf(uvec4 state) {
    GsFigure figure;
    figure.sprite = int(state.x >> 16);
    figure.isBaked = false;
    figure.yaw = 0.0;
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
