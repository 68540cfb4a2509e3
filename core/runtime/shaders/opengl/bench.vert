// One quad a bench or a rake strip.
#include "billboardPlacing.glsl"
#include "benchPicture.glsl"

// A Billboard a texel, and a seat and its block for each of their places.
uniform highp usampler2D billboards;
uniform highp usampler2D places;
uniform int firstBillboard;

// Along the quad, in seats from its first, and up it in metres.
out vec2 onBillboard;
out float eyeDistance;
// A point one seat along the quad lies, on a single billboard with right R, at `across` / dot(R, upByView) metres to
// the right and dot(R, stepByView) / dot(R, upByView) metres up.
out float across;
out vec2 upByView;
out vec2 stepByView;
// A BenchPicture, the level direction of its right, and the direction that it is taken from.
out vec4 seatAndMeanStep;
out vec4 wholeStepAndRises;
out vec2 pictureRight;
out vec3 toEye;
flat out ivec2 placeSpan;
flat out vec3 tint;
flat out vec4 atlasSizes;
flat out vec2 atlasLevels;
#ifdef OUTLINED
out vec2 onQuad;
#endif

void main() {
    ivec4 billboard = ivec4(texelOf(billboards, recordAt(firstBillboard + (gl_VertexID >> 2))));
    vec2 corner = quadCorner(gl_VertexID);
    int count = billboard.y;
    // People who share a quad take the mean of their steps.
    vec3 stepped = vec3(0.0);
    int steppers = gsBlockTexel(block, 1).w > 0.0 ? count : 0;
    for (int place = billboard.x; place < billboard.x + steppers; ++place) {
        stepped += stepFrom(gsSeat(int(texelOf(places, recordAt(place)).x), block), stateAt(place)) / float(count);
    }
    vec3 first = gsSeat(billboard.z, block).position + stepped;
    vec3 last = gsSeat(billboard.w, block).position + stepped;
    vec3 end = mix(first, last, corner.x);
    vec3 view = normalize(eye - end);
    vec3 up = gsBillboardUp(end, eye);
    vec3 upCrossView = cross(up, view);
    vec3 stride = count > 1 ? (last - first) / float(count - 1) : normalize(upCrossView) * gsCellMetres.x;
    across = dot(stride, upCrossView);
    upByView = upCrossView.xz;
    stepByView = cross(stride, view).xz;

    // From the head, so that the head is where it belongs.
    toEye = normalize(eye - end - gsUp * gsSeatedHeadLine);
    mat2x3 axes = mat2x3(gsPictureRight(toEye), gsPictureUp(toEye));
    vec3 wholeStep = gsFacing(gsSeat(corner.x > 0.0 ? billboard.w : billboard.z, block).rowYaw) * gsBlockTexel(block, 1).w;
    BenchPicture picture = BenchPicture(stride * axes, stepped * axes, wholeStep * axes, dot(up, axes[1]), axes[1].y);
    seatAndMeanStep = vec4(picture.seat, picture.meanStep);
    wholeStepAndRises = vec4(picture.wholeStep, picture.up, picture.level);
    pictureRight = axes[0].xz;

    // The quad is just large enough for the people on it, however their own billboards are sheared against it.
    float top = 0.0;
    float shear = 0.0;
    float overhang = 0.0;
    vec2 bakedSpan = vec2(100.0, -100.0);
    for (int place = billboard.x; place < billboard.x + count; ++place) {
        GsFigure figure = figureOf(stateAt(place), pictureRight, picture.level);
        if (figure.isBaked) {
            vec2 origin = quadInPicture(picture, figure);
            float reach = min((0.5 * figure.scale + abs(origin.x)) / abs(picture.seat.x), 1.0);
            vec2 span = (vec2(figure.bottom, figure.top) - origin.y + vec2(-0.7, 0.5) * abs(picture.seat.y) * reach) / picture.up;
            bakedSpan = figure.top > 0.0 ? vec2(min(bakedSpan.x, span.x), max(bakedSpan.y, span.y)) : bakedSpan;
            overhang = max(overhang, reach);
        } else {
            float reach = 0.48 * figure.scale / abs(across);
            top = max(top, figure.top);
            shear = max(shear, abs(dot(figure.right, stepByView)) * reach);
            overhang = max(overhang, abs(dot(figure.right, upByView)) * reach);
        }
    }
    vec2 span = top > 0.0 ? vec2(min(-shear, bakedSpan.x), max(top + 0.5 * shear, bakedSpan.y)) : bakedSpan;
    // Each end reaches as far as the outline of whoever sits there, unless their neighbour reaches past them.
    GsAtlas atlas = gsCrowdAtlas();
    GsFigure atEnd = figureOf(stateAt(billboard.x + int(corner.x) * (count - 1)), pictureRight, picture.level);
    vec4 outline = gsFigureOutline(atEnd, atlas, gsSprite(atEnd.sprite));
    float aside = max(-outline.x, outline.z);
    float ownReach = atEnd.isBaked ? (aside + abs(quadInPicture(picture, atEnd).x)) / abs(picture.seat.x)
                                   : aside * abs(dot(atEnd.right, upByView) / across);
    overhang = min(max(min(atEnd.top > 0.0 ? ownReach : 0.0, overhang), overhang - 1.0), 1.0);
    onBillboard = vec2(mix(-overhang, float(count - 1) + overhang, corner.x), span.y > span.x ? mix(span.x, span.y, corner.y) : 0.0);
    vec3 position = first + stride * onBillboard.x + up * onBillboard.y;

    atlasSizes = vec4(atlas.cell, atlas.perTexel);
    atlasLevels = vec2(atlas.coarsestLevel, atlas.alignment);
    placeSpan = billboard.xy;
    tint = litTint();
    passOnSun();
    eyeDistance = distance(eye, position);
#ifdef OUTLINED
    onQuad = corner;
#endif
    gl_Position = viewProjection * vec4(gsSlidToEye(position, false, billboard.z, eye), 1.0);
}
