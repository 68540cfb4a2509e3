// Finds the two nearest seats, and draws what their own single billboards would show at this pixel.
#include "spectatorLibrary.glsl"
#include "spectatorLight.glsl"
#include "benchPicture.glsl"

uniform highp usampler2D states;

in vec2 onBillboard;
in float eyeDistance;
in float across;
in vec2 upByView;
in vec2 stepByView;
in vec4 seatAndMeanStep;
in vec4 wholeStepAndRises;
in vec2 pictureRight;
in vec3 toEye;
flat in ivec2 placeSpan;
flat in vec3 tint;
flat in vec4 atlasSizes;
flat in vec2 atlasLevels;

struct Hit {
    uvec4 state;
    vec2 metres;
    vec3 onPage;
    // Its alpha is what the cut-out leaves.
    vec4 texel;
};

uvec4 stateAt(float seat) {
    uvec4 state = texelOf(states, recordAt(placeSpan.x + clamp(int(seat), 0, placeSpan.y - 1)));
    state.w = seat >= 0.0 && seat < float(placeSpan.y) ? state.w : 0u;
    return state;
}

GsFigure figureHere(uvec4 state) {
    return figureOf(state, pictureRight, wholeStepAndRises.w);
}

// Metres on a person's own billboard for each seat along the quad, and up it for each metre up the quad.
vec3 slopeOf(GsFigure figure) {
    return figure.isBaked ? vec3(seatAndMeanStep.xy, wholeStepAndRises.z)
                          : vec3(vec2(across, dot(figure.right, stepByView)) * (1.0 / dot(figure.right, upByView)), 1.0);
}

Hit lookUp(uvec4 state, float seat, GsAtlas atlas, float level) {
    GsFigure figure = figureHere(state);
    GsSprite sprite = gsSprite(figure.sprite);
    vec3 slope = slopeOf(figure);
    vec2 metres = slope.xy * (onBillboard.x - seat) + vec2(0.0, slope.z * onBillboard.y);
    if (figure.isBaked) {
        BenchPicture picture = BenchPicture(slope.xy, seatAndMeanStep.zw, wholeStepAndRises.xy, slope.z, wholeStepAndRises.w);
        metres = (metres + quadInPicture(picture, figure)) * vec2(mirrorOfBaked(state), 1.0);
    }
    GsVaryings varyings = gsSpriteVaryings(atlas, sprite, gsInCell(figure, metres));
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    bool onSprite = varyings.place.x >= sprite.low.x && all(lessThanEqual(varyings.place.xy, sprite.high));
    // A character's top is rounded up, and must not smear the first row of their sprite.
    onSprite = onSprite && (!figure.isBaked || varyings.place.y >= sprite.low.y);
    float alpha = gsFigureAlpha(metres, gsCardBottom(figure), onSprite ? cutOut(texel.a) : 0.0);
    return Hit(state, metres, onPage, vec4(texel.rgb, metres.y >= figure.bottom && metres.y < figure.top && figure.top > 0.0 ? alpha : 0.0));
}

void main() {
    GsAtlas atlas = GsAtlas(atlasSizes.xy, atlasSizes.zw, atlasLevels.x, atlasLevels.y);
    float nearest = floor(onBillboard.x + 0.5);
    float other = nearest + gsSign(onBillboard.x - nearest);
    uvec4 nearState = stateAt(nearest);
    GsFigure nearFigure = figureHere(nearState);
    vec2 toTexels = slopeOf(nearFigure).xz * atlas.cell * (1.0 / gsCellMetres) * (1.0 / nearFigure.scale);
    GsVaryings varyings = gsSpriteVaryings(atlas, GsSprite(vec2(0.0), vec2(0.0), vec2(0.0), 0.0), vec2(0.0));
    float level = gsMipLevel(varyings, dFdx(onBillboard) * toTexels, dFdy(onBillboard) * toTexels);
    Hit hit = lookUp(nearState, nearest, atlas, level);
    Hit behind = lookUp(stateAt(other), other, atlas, level);
    if (behind.texel.a > hit.texel.a) {
        hit = behind;
    }
    GsFigure figure = figureHere(hit.state);
    varyings = gsFigureVaryings(varyings, figure, hit.metres, tint);
    if (figure.isBaked) {
        varyings = gsBakedVaryings(varyings, figure, toEye);
    }
    showSpectator(varyings, hit.texel, hit.onPage, level, hit.texel.a, eyeDistance);
}
