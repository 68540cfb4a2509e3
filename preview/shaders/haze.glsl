// Replaces the runtime's file. With HAZE_RELAYED, the haze comes from flatUniforms.glsl.
#ifdef HAZE_RELAYED
flat in vec4 hazeAndVisibility;
#else
uniform vec3 hazeColor;
uniform float visibility;
#define hazeAndVisibility vec4(hazeColor, visibility)
#endif
