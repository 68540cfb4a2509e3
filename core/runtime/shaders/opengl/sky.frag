#include "finish.glsl"
#include "light.glsl"

uniform vec3 zenith;
uniform float cloud;
uniform mediump sampler2D billows;
// How far the wind has carried the clouds.
uniform vec2 drift;
// 0 in a hall.
uniform float open;

in vec3 direction;

out vec4 fragment;

float starsAt(vec3 towards) {
    vec3 grid = towards * 220.0;
    uvec3 cell = uvec3(ivec3(floor(grid)) + 512);
    uint hash = (cell.x * 73856093u ^ cell.y * 19349663u ^ cell.z * 83492791u) * 0x9e3779b9u;
    float size = max(0.0, float(int(hash >> 20)) - 4050.0) / 46.0;
    return size * size * smoothstep(0.42, 0.1, length(fract(grid) - 0.5));
}

void main() {
    vec3 towards = normalize(direction);
    float height = max(towards.y, 0.0);
    float below = (1.0 - height) * (1.0 - height);
    vec3 color = mix(zenith, hazeColor, below * below * below);

    float day = 1.0 - floodlit;
    float clear = open * (1.0 - cloud * cloud) * smoothstep(0.0, 0.03, height);
    float fromSun = 1.0 - dot(towards, sunDirection);
    float glow = day * clear * (0.002 / (fromSun + 0.004) + 0.03 / (fromSun + 0.15));
    color += sunColor * (glow + day * clear * 30.0 * smoothstep(0.00022, 0.00015, fromSun));
#ifdef FLOODLIT
    color += vec3(0.5 * floodlit * floodlit * clear * height * starsAt(vec3(inFieldAxes(towards.xz), towards.y).xzy));
#endif

    vec2 onLayer = inFieldAxes(towards.xz / (height + 0.14) * 0.11 - drift);
    float thickness = texture(billows, onLayer).r + 0.3 * (texture(billows, onLayer * 4.7).r - 0.5) + 0.55 * cloud - 0.7;
    float cover = open * smoothstep(0.0, 0.13, thickness) * smoothstep(0.0, 0.16, height);
    vec3 rim = mix(1.12 * hazeColor, (0.75 * ambient + 0.8 * sunColor), day * (1.0 - cloud * cloud)) + sunColor * glow;
    vec3 core = mix(zenith, vec3(dot(hazeColor, vec3(0.33))), 0.65 * (1.0 - cloud * cloud) + 0.15);
    color = mix(color, mix(rim, core, smoothstep(0.06, 0.3 + 0.2 * cloud, thickness)), 0.9 * cover);
    fragment = vec4(toneMapped(color), 1.0);
}
