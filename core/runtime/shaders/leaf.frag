#include "finish.glsl"
#include "sheet.glsl"

uniform mediump sampler2DArray colors;

in vec2 inCell;
flat in int sprite;
flat in vec3 light;
flat in float eyeDistance;

out vec4 fragment;

void main() {
    float level = sheetLevel(dFdx(inCell), dFdy(inCell));
    vec4 color = textureLod(colors, sheetPoint(sprite, inCell, level), level);
    float alpha = cutOut(color.a);
    if (alpha <= 0.0) {
        discard;
    }
    fragment = vec4(finish(color.rgb * color.rgb * light, eyeDistance), alpha);
}
