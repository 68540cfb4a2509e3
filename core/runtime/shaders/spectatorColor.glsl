// One person's sprite, cropped and tinted. For inspection, MARKED fills each figure with its first colour.
#include "cardSize.glsl"
#include "finish.glsl"
#include "spriteSampling.glsl"
#include "statePacking.glsl"

uniform mediump sampler2DArray colors;
uniform mediump sampler2DArray masks;

const vec2 cellMetres = vec2(1.0, 7.0 / 3.0);
// Sprites carry their own shading, which would leave them darker than the scenery in the same light.
const float exposure = 1.4;

struct Hit {
    uvec4 state;
    vec3 point;
    vec4 color;
    float height;
    // 1 on a display card.
    float onDisplay;
};

// `metres` is from the middle of the billboard's bottom edge.
Hit lookUp(uvec4 state, vec2 metres, Cells cells) {
    vec2 inCell = vec2(metres.x, stateFeet(state) - metres.y) / (cellMetres * stateScale(state)) + vec2(0.5, 1.0);
    vec3 point = atlasPoint(stateSprite(state), inCell, cells);
    vec4 color = textureLod(colors, point, cells.level);
    bool inside = abs(inCell.x - 0.5) <= 0.5 && inCell.y <= 1.0 && metres.y >= 0.0 && metres.y < stateTop(state);
    // Level with a display card the figure is left out, or its arms would cross the neighbours' cards.
    bool besideDisplay = metres.y >= stateTop(state) - displayMetres.y * stateRaised(state);
    float alpha = besideDisplay ? step(abs(metres.x), 0.5 * displayMetres.x) : cutOut(color.a);
    return Hit(state, point, vec4(color.rgb, inside ? alpha : 0.0), metres.y, besideDisplay ? 1.0 : 0.0);
}

// `tint` is from `tintOf`.
vec3 spectatorColor(Hit hit, float level, vec3 tint, float eyeDistance) {
#ifdef MARKED
    return unpackColor(hit.state.z) * (0.62 + 0.45 * hit.color.g);
#else
    vec2 mask = textureLod(masks, hit.point, level).rg;
    vec3 color = hit.color.rgb * (1.0 - mask.r - mask.g + mask.r * unpackColor(hit.state.z) + mask.g * unpackColor(hit.state.w));
    color = mix(color, unpackColor(hit.state.w) * inversesqrt(exposure), hit.onDisplay) * tint;
    // Shade is lit by the sky alone, so it is cooler. Less light gets down between the rows.
    float shade = stateShade(hit.state);
    vec3 light = shade * mix(vec3(0.86, 0.95, 1.12), vec3(1.0), min(shade, 1.0));
    light *= exposure * mix(0.5, 1.0, smoothstep(0.1, 1.0, hit.height));
    return finish(color * color * light, eyeDistance);
#endif
}
