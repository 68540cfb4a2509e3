// With CASTING it only leaves its depth.
#include "cutout.glsl"
#include "foliage.glsl"

uniform mediump sampler2DArray normals;

flat in mat3 cardAxes;
flat in vec3 middle;

void main() {
#ifdef CASTING
    fragment = spriteTexel();
#else
    float level = sheetLevel(dFdx(inCell), dFdy(inCell));
    vec2 onCard = 2.0 * textureLod(normals, sheetPoint(sprite, inCell, cellsAt(level)), level).xy - 1.0;
    vec3 normal = cardAxes * vec3(onCard, sqrt(max(0.0, 0.7 - dot(onCard, onCard))));
    vec4 texel = spriteTexel();
    fragment = vec4(finish(texel.rgb * foliageLight(middle, normal, cardAxes[2]), eyeDistance), texel.a);
#endif
}
