const float halfTurn = 3.14159265;
const float fullTurn = 6.28318531;
const vec3 worldUp = vec3(0.0, 1.0, 0.0);

uniform mat4 viewProjection;
uniform vec3 eye;

vec3 unitOr(vec3 vector, vec3 fallback) {
    float squared = dot(vector, vector);
    return squared > 1e-12 ? vector * inversesqrt(squared) : fallback;
}

float signOf(float value) {
    return value < 0.0 ? -1.0 : 1.0;
}

// Records lie in textures 512 texels wide.
ivec2 recordAt(int index) {
    return ivec2(index & 511, index >> 9);
}

// As texelFetch, for an unfiltered texture of one level. Mesa 22's llvmpipe is quicker at sampling than at fetching.
vec4 texelOf(highp sampler2D table, ivec2 at) {
    return textureLod(table, (vec2(at) + 0.5) * (1.0 / vec2(textureSize(table, 0))), 0.0);
}

highp uvec4 texelOf(highp usampler2D table, ivec2 at) {
    return textureLod(table, (vec2(at) + 0.5) * (1.0 / vec2(textureSize(table, 0))), 0.0);
}

// A quad's four vertices go anticlockwise from its bottom left.
vec2 quadCorner(int vertex) {
    return vec2(((vertex + 1) >> 1) & 1, (vertex >> 1) & 1);
}

// The lowest first.
vec4 bytesOf(uint word) {
    return vec4(ivec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u));
}

float wrapAngle(float angle) {
    return angle - fullTurn * floor(angle / fullTurn + 0.5);
}
