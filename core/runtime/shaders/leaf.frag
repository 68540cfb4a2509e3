#include "cutout.glsl"

in vec3 light;
in vec3 turnedLight;

void main() {
    vec4 texel = spriteTexel();
    float brightness = min(dot(texel.rgb, vec3(0.3, 0.6, 0.1)), 0.3);
    fragment = vec4(finish(texel.rgb * light + brightness * turnedLight, eyeDistance), texel.a);
}
