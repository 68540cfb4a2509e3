// For a vertex shader. Mesa 22's llvmpipe gathers a fragment shader's uniforms anew for every pixel, at some 25
// instructions a number, while a flat input takes one. So shaders that fill many pixels are handed theirs from here.
uniform vec3 hazeColor;
uniform float visibility;

// What haze.glsl reads with HAZE_RELAYED.
flat out vec4 hazeAndVisibility;

// Always 1. A linker turns an output that merely copies a uniform back into that uniform.
float nonConstantOne() {
    return gl_VertexID < 0 ? 0.0 : 1.0;
}

void relayHaze() {
    hazeAndVisibility = vec4(hazeColor, visibility) * nonConstantOne();
}
