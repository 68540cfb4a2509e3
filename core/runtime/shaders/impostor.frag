// With CASTING it only leaves its depth.
#include "cutout.glsl"
#include "foliage.glsl"

uniform mediump sampler2DArray normals;

flat in mat3 billboardAxes;
flat in vec3 middle;

void main() {
#ifdef CASTING
    fragment = spriteTexel();
#else
    float level = atlasLevel(dFdx(inCell), dFdy(inCell));
    vec2 onBillboard = 2.0 * textureLod(normals, atlasPoint(sprite, inCell, cellsAt(level)), level).xy - 1.0;
    vec3 normal = billboardAxes * vec3(onBillboard, sqrt(max(0.0, 0.7 - dot(onBillboard, onBillboard))));
    vec4 texel = spriteTexel();
    fragment = vec4(finish(texel.rgb * foliageLight(middle, normal, billboardAxes[2]), eyeDistance), texel.a);
#endif
}
