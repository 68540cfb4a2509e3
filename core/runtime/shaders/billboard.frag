// Shows the top of each person's sprite at a constant scale. A shared quad finds the two nearest seats, and draws
// what their own single billboards would show at this pixel.
// For inspection, OUTLINED draws each quad's edge.
#include "common.glsl"
#include "spectatorColor.glsl"

in vec2 onBillboard;
in float eyeDistance;
flat in vec3 tint;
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

#ifdef SHARED
uvec4 stateOf(float seat) {
    uvec4 state = texelFetch(states, recordAt(placeSpan.x + clamp(int(seat), 0, placeSpan.y - 1)), 0);
    state.w = seat >= 0.0 && seat < float(placeSpan.y) ? state.w : 0u;
    return state;
}

// Metres on a person's own billboard for each seat along the quad.
vec2 slopeOf(uvec4 state) {
    vec2 right = stateRight(state);
    return vec2(across, dot(right, stepByView)) / dot(right, upByView);
}
#endif

void main() {
#ifdef SHARED
    float nearest = floor(onBillboard.x + 0.5);
    float other = nearest + signOf(onBillboard.x - nearest);
    uvec4 nearState = stateOf(nearest);
    uvec4 otherState = stateOf(other);
    vec2 slope = slopeOf(nearState);
    vec2 toCell = vec2(slope.x, 1.0) / (cellMetres * stateScale(nearState));
    Cells cells = cellsAt(atlasLevel(dFdx(onBillboard) * toCell, dFdy(onBillboard) * toCell));
    Hit hit = lookUp(nearState, slope * (onBillboard.x - nearest) + vec2(0.0, onBillboard.y), cells);
    Hit behind = lookUp(otherState, slopeOf(otherState) * (onBillboard.x - other) + vec2(0.0, onBillboard.y), cells);
    float alpha = max(hit.color.a, behind.color.a);
    if (behind.color.a > hit.color.a) {
        hit = behind;
    }
#else
    vec2 toCell = 1.0 / (cellMetres * stateScale(ownState));
    Cells cells = cellsAt(atlasLevel(dFdx(onBillboard) * toCell, dFdy(onBillboard) * toCell));
    Hit hit = lookUp(ownState, onBillboard, cells);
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
    fragment = vec4(spectatorColor(hit, cells.level, tint, eyeDistance), alpha);
}
