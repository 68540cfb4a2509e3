#include "cutout.glsl"

in vec3 light;

void main() {
    vec4 texel = spriteTexel();
    fragment = vec4(finish(texel.rgb * light, eyeDistance), texel.a);
}
