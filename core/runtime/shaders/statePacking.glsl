// What spectators.frag leaves for the billboards, one RGBA32UI texel a place:
//   x  the height of the feet over the tread (16 bits), the sprite (16)
//   y  the card's right as the eye sees it (10 + 10), how far a display card is raised (4), the cell's scale (8)
//   z  the first colour (24), the light, from 0 to 2 (8)
//   w  the second colour (24), the height of the sprite's top (8), which is 0 for an empty seat
// While a display card is raised, the second colour is the card's, and the top is the card's top.

uint packColor(vec3 color) {
    uvec3 bytes = uvec3(color * 255.0 + 0.5);
    return bytes.r | (bytes.g << 8) | (bytes.b << 16);
}

uvec4 packState(float feet, int sprite, vec2 right, float scale, vec3 first, vec3 second, float shade, float top,
                float raised) {
    uvec2 direction = uvec2(right * 511.0 + 511.5);
    return uvec4(uint(clamp(feet + 8.0, 0.0, 15.99) * 4096.0 + 0.5) | (uint(sprite) << 16),
                 direction.x | (direction.y << 10) | (uint(raised * 15.0 + 0.5) << 20) | (uint(scale * 32.0 + 0.5) << 24),
                 packColor(first) | (uint(shade * 127.0 + 0.5) << 24),
                 packColor(second) | (uint(ceil(clamp(top * 40.0, 0.0, 255.0))) << 24));
}

// These multiply, since llvmpipe leaves a division by a constant as it is.
vec3 unpackColor(uint word) {
    return vec3(ivec3(uvec3(word, word >> 8, word >> 16) & 255u)) * (1.0 / 255.0);
}

float stateFeet(uvec4 state) {
    return float(int(state.x & 65535u)) / 4096.0 - 8.0;
}

int stateSprite(uvec4 state) {
    return int(state.x >> 16);
}

vec2 stateRight(uvec4 state) {
    return vec2(ivec2(uvec2(state.y, state.y >> 10) & 1023u)) * (1.0 / 511.0) - 1.0;
}

float stateRaised(uvec4 state) {
    return float(int((state.y >> 20) & 15u)) * (1.0 / 15.0);
}

float stateScale(uvec4 state) {
    return float(int(state.y >> 24)) / 32.0;
}

float stateShade(uvec4 state) {
    return float(int(state.z >> 24)) * (1.0 / 127.0);
}

float stateTop(uvec4 state) {
    return float(int(state.w >> 24)) * (1.0 / 40.0);
}
