#include "cutout.glsl"
#include "foliage.glsl"

uniform mediump sampler2DArray normals;

flat in mat3 cardAxes;

void main() {
    float level = sheetLevel(dFdx(inCell), dFdy(inCell));
    vec3 point = sheetPoint(sprite, inCell, level);
#ifdef SHADOW
    float sun = sunColor.g * max(sunDirection.y, 0.0);
    float cover = (textureLod(colors, point, level).a + textureLod(colors, point, level + 1.0).a) / 2.0;
    fragment = vec4(0.0, 0.01, 0.03, cover * (1.0 - sqrt(0.62 * ambient.g / (ambient.g + sun))));
#else
    vec2 onCard = 2.0 * textureLod(normals, point, level).xy - 1.0;
    vec3 normal = cardAxes * vec3(onCard, sqrt(max(0.0, 0.7 - dot(onCard, onCard))));
    vec4 texel = spriteTexel();
    fragment = vec4(finish(texel.rgb * foliageLight(normal, cardAxes[2]), eyeDistance), texel.a);
#endif
}
