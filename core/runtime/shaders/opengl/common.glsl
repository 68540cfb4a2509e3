const vec3 worldUp = vec3(0.0, 1.0, 0.0);

uniform mat4 viewProjection;
uniform vec3 eye;

vec3 unitOr(vec3 vector, vec3 fallback) {
    float squared = dot(vector, vector);
    return squared > 1e-12 ? vector * inversesqrt(squared) : fallback;
}

// Records lie in textures 512 texels wide.
ivec2 recordAt(int index) {
    return ivec2(index & 511, index >> 9);
}

// A quad's four vertices go anticlockwise from its bottom left.
vec2 quadCorner(int vertex) {
    return vec2(((vertex + 1) >> 1) & 1, (vertex >> 1) & 1);
}
