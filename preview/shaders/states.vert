// The runtime's spectators.vert, with the crowd's settings relayed.
#define main coverRows
#include "spectators.vert"
#undef main

uniform highp sampler2D gs_crowd;
uniform highp sampler2D gs_frame;

flat out vec4 crowdSettings[6];
flat out vec4 focusAndCrest;

void main() {
    coverRows();
    for (int index = 0; index < crowdSettings.length(); ++index) {
        crowdSettings[index] = texelFetch(gs_crowd, ivec2(index, 0), 0);
    }
    focusAndCrest = texelFetch(gs_frame, ivec2(0, 0), 0);
}
