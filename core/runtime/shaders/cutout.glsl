#include "finish.glsl"
#include "spriteSampling.glsl"

uniform mediump sampler2DArray colors;

in vec2 inCell;
flat in int sprite;
flat in float eyeDistance;

out vec4 fragment;

// The sprite's linear colour and its coverage. Discards where it is clear.
vec4 spriteTexel() {
    float level = atlasLevel(dFdx(inCell), dFdy(inCell));
    vec4 texel = textureLod(colors, atlasPoint(sprite, inCell, cellsAt(level)), level);
    float alpha = cutOut(texel.a);
    if (alpha <= 0.0) {
        discard;
    }
    return vec4(texel.rgb * texel.rgb, alpha);
}
