// Shows the top of each person's sprite at a constant scale. A shared quad finds the two nearest seats, and draws
// what their own single cards would show at this pixel.
// For inspection, OUTLINED draws each quad's edge, and MARKED fills each figure with its first colour.
#include "common.glsl"
#include "finish.glsl"
#include "sheet.glsl"
#include "state.glsl"

uniform mediump sampler2DArray colors;
uniform mediump sampler2DArray masks;
uniform vec3 crowdTint;

const vec2 cellMetres = vec2(1.0, 7.0 / 3.0);
// Sprites carry their own shading, which would leave them darker than the scenery in the same light.
const float exposure = 1.4;
// A display card fills the width of a seat, and covers what shows of a person over the row in front.
const vec2 displayMetres = vec2(0.49, 0.78);

in vec2 onCard;
in float eyeDistance;
flat in vec3 blockTint;
#ifdef SHARED
uniform highp usampler2D states;
flat in ivec2 placeSpan;
in float across;
in vec2 upByView;
in vec2 stepByView;
#else
flat in highp uvec4 ownState;
#endif

#ifdef OUTLINED
uniform vec3 outlineColor;
in vec2 onQuad;
#endif

out vec4 fragment;

struct Hit {
    uvec4 state;
    vec3 point;
    vec4 color;
    float height;
    // 1 on a display card.
    float onDisplay;
};

// `metres` is from the middle of the card's bottom edge.
Hit lookUp(uvec4 state, vec2 metres, float level) {
    vec2 inCell = vec2(metres.x, stateFeet(state) - metres.y) / (cellMetres * stateScale(state)) + vec2(0.5, 1.0);
    vec3 point = sheetPoint(stateSprite(state), inCell, level);
    vec4 color = textureLod(colors, point, level);
    bool inside = abs(inCell.x - 0.5) <= 0.5 && inCell.y <= 1.0 && metres.y >= 0.0 && metres.y < stateTop(state);
    // Level with a display card the figure is left out, or its arms would cross the neighbours' cards.
    bool besideDisplay = metres.y >= stateTop(state) - displayMetres.y * stateRaised(state);
    float alpha = besideDisplay ? step(abs(metres.x), 0.5 * displayMetres.x) : cutOut(color.a);
    return Hit(state, point, vec4(color.rgb, inside ? alpha : 0.0), metres.y, besideDisplay ? 1.0 : 0.0);
}

#ifdef SHARED
uvec4 stateOf(float seat) {
    uvec4 state = texelFetch(states, recordAt(placeSpan.x + clamp(int(seat), 0, placeSpan.y - 1)), 0);
    state.w = seat >= 0.0 && seat < float(placeSpan.y) ? state.w : 0u;
    return state;
}

// Metres on a person's own card for each seat along the quad.
vec2 slopeOf(uvec4 state) {
    vec2 right = stateRight(state);
    return vec2(across, dot(right, stepByView)) / dot(right, upByView);
}
#endif

void main() {
#ifdef SHARED
    float nearest = floor(onCard.x + 0.5);
    float other = nearest + signOf(onCard.x - nearest);
    uvec4 nearState = stateOf(nearest);
    uvec4 otherState = stateOf(other);
    vec2 slope = slopeOf(nearState);
    vec2 toCell = vec2(slope.x, 1.0) / (cellMetres * stateScale(nearState));
    float level = sheetLevel(dFdx(onCard) * toCell, dFdy(onCard) * toCell);
    Hit hit = lookUp(nearState, slope * (onCard.x - nearest) + vec2(0.0, onCard.y), level);
    Hit behind = lookUp(otherState, slopeOf(otherState) * (onCard.x - other) + vec2(0.0, onCard.y), level);
    float alpha = max(hit.color.a, behind.color.a);
    if (behind.color.a > hit.color.a) {
        hit = behind;
    }
#else
    vec2 toCell = 1.0 / (cellMetres * stateScale(ownState));
    float level = sheetLevel(dFdx(onCard) * toCell, dFdy(onCard) * toCell);
    Hit hit = lookUp(ownState, onCard, level);
    float alpha = hit.color.a;
#endif
#ifdef OUTLINED
    if (any(greaterThan(abs(onQuad - 0.5), 0.5 - fwidth(onQuad)))) {
        fragment = vec4(outlineColor, 1.0);
        return;
    }
#endif
    if (alpha <= 0.0) {
        discard;
    }
    vec2 mask = textureLod(masks, hit.point, level).rg;
    vec3 color = hit.color.rgb * (1.0 - mask.r - mask.g + mask.r * unpackColor(hit.state.z) + mask.g * unpackColor(hit.state.w));
    color = mix(color, unpackColor(hit.state.w) * inversesqrt(exposure), hit.onDisplay) * blockTint;
    // Shade is lit by the sky alone, so it is cooler. Less light gets down between the rows.
    float shade = stateShade(hit.state);
    vec3 light = crowdTint * shade * mix(vec3(0.86, 0.95, 1.12), vec3(1.0), min(shade, 1.0));
    light *= exposure * mix(0.5, 1.0, smoothstep(0.1, 1.0, hit.height));
    fragment = vec4(finish(color * color * light, eyeDistance), alpha);
#ifdef MARKED
    fragment.rgb = unpackColor(hit.state.z) * (0.62 + 0.45 * hit.color.g);
#endif
}
