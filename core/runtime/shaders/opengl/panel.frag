// A bank of lamps or, with SCREEN, a picture that shines. GLARE is added to what lies behind it.
#include "finish.glsl"
#include "light.glsl"

uniform mediump sampler2D picture;
uniform ivec2 lamps;

in vec2 onPanel;
flat in float eyeDistance;
flat in float facing;

out vec4 fragment;

void main() {
#if defined(SCREEN)
    vec3 texel = texture(picture, vec2(onPanel.x, 1.0 - onPanel.y)).rgb;
    fragment = vec4(finish(1.2 * texel * texel, eyeDistance), 1.0);
#elif defined(GLARE)
    float radius = 2.0 * length(onPanel - 0.5);
    float halo = max(0.0, 1.0 - radius) * 0.026 / (0.026 + radius * radius);
    fragment = vec4(0.86, 0.92, 1.0, min(1.0, halo) * floodlit * mix(0.12, 0.95, smoothstep(-0.2, 0.7, facing)));
#else
    vec2 grid = onPanel * vec2(lamps);
    float blur = min(length(fwidth(grid)), 1.0);
    float lens = mix(smoothstep(0.42 + blur, 0.42 - blur, length(fract(grid) - 0.5)), 0.55, blur);
    fragment = vec4(finish(mix(0.1, 1.0, lens) * mix(0.9 * ambient, vec3(3.6, 3.8, 4.0), floodlit * floodlit), eyeDistance), 1.0);
#endif
}
