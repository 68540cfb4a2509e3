// TEXTURED multiplies in a texture, and CUTOUT drops what is under half opaque.
#include "finish.glsl"

uniform mediump sampler2D picture;

in vec2 surface;
in vec4 light;
in vec3 fromEye;

out vec4 fragment;

void main() {
    vec4 color = light;
#ifdef TEXTURED
    vec4 texel = texture(picture, surface);
    color *= vec4(texel.rgb * texel.rgb, texel.a);
#endif
#ifdef CUTOUT
    if (color.a < 0.5) {
        discard;
    }
#endif
    fragment = vec4(finish(color.rgb, length(fromEye)), color.a);
}
