// Comes before a vertex shader whose program has RELAYED. Mesa 22's llvmpipe gathers a fragment shader's uniforms anew
// for every pixel, at some 25 instructions a number, while a flat input takes one. So shaders that fill many pixels are
// handed theirs from here.
uniform vec3 hazeColor;
uniform float visibility;

flat out vec4 hazeAndVisibility;
flat out float relayedFirstLevel;
#ifdef SETTINGS_RELAYED
uniform highp sampler2D gs_crowd;
uniform highp sampler2D gs_frame;
flat out vec4 crowdSettings[6];
flat out vec4 focusAndCrest;
#endif
uniform float firstLevel;

// Always 1. A linker turns an output that merely copies a uniform back into that uniform.
float nonConstantOne() {
    return gl_VertexID < 0 ? 0.0 : 1.0;
}

void placeVertex();

void main() {
    hazeAndVisibility = vec4(hazeColor, visibility) * nonConstantOne();
    relayedFirstLevel = firstLevel * nonConstantOne();
#ifdef SETTINGS_RELAYED
    for (int index = 0; index < crowdSettings.length(); ++index) {
        crowdSettings[index] = texelFetch(gs_crowd, ivec2(index, 0), 0);
    }
    focusAndCrest = texelFetch(gs_frame, ivec2(0, 0), 0);
#endif
    placeVertex();
}

#define main placeVertex
#define IN_RELAYING_SHADER
