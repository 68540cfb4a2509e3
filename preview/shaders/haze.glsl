// Replaces the runtime's file. With RELAYED, the haze comes from relaying.glsl.
#ifdef RELAYED
flat in vec4 hazeAndVisibility;
#else
uniform vec3 hazeColor;
uniform float visibility;
#define hazeAndVisibility vec4(hazeColor, visibility)
#endif
