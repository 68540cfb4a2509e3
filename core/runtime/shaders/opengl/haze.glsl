uniform vec3 hazeColor;
// Lighting::visibility.
uniform float visibility;
#define hazeAndVisibility vec4(hazeColor, visibility)
