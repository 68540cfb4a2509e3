// One quad a bench or a rake strip.
#include "billboardPlacing.glsl"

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
        stepped += stepFrom(gsSeat(int(texelOf(places, recordAt(place)).x), block), figureAt(place)) / float(count);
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

    // The quad is just large enough for the people on it, however their own billboards are sheared against it.
    float top = 0.0;
    float shear = 0.0;
    float overhang = 0.0;
    for (int place = billboard.x; place < billboard.x + count; ++place) {
        GsFigure figure = figureAt(place);
        float reach = 0.48 * figure.scale / abs(across);
        top = max(top, figure.top);
        shear = max(shear, abs(dot(figure.right, stepByView)) * reach);
        overhang = max(overhang, abs(dot(figure.right, upByView)) * reach);
    }
    // Each end reaches as far as the outline of whoever sits there, unless their neighbour reaches past them.
    GsAtlas atlas = gsCrowdAtlas();
    GsFigure atEnd = figureAt(billboard.x + int(corner.x) * (count - 1));
    vec4 outline = gsFigureOutline(atEnd, atlas, gsSprite(atEnd.sprite));
    float ownReach = atEnd.top > 0.0 ? max(-outline.x, outline.z) * abs(dot(atEnd.right, upByView) / across) : 0.0;
    overhang = min(max(min(ownReach, overhang), overhang - 1.0), 1.0);
    onBillboard = vec2(mix(-overhang, float(count - 1) + overhang, corner.x), top > 0.0 ? mix(-shear, top + 0.5 * shear, corner.y) : 0.0);
    vec3 position = first + stride * onBillboard.x + up * onBillboard.y;

    atlasSizes = vec4(atlas.cell, atlas.perTexel);
    atlasLevels = vec2(atlas.coarsestLevel, atlas.alignment);
    placeSpan = billboard.xy;
    tint = litTint();
    eyeDistance = distance(eye, position);
#ifdef OUTLINED
    onQuad = corner;
#endif
    gl_Position = viewProjection * vec4(gsSlidToEye(position, false, billboard.z, eye), 1.0);
}
