// For the vertex shaders whose fragments include spectatorLight.glsl.
#include "light.glsl"

flat out vec3 sunOnPeople;

void passOnSun() {
    sunOnPeople = sunDirection * (sunColor.g / (sunColor.g + ambient.g));
}
