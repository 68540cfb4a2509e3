// Instances of a character's mesh, skinned from their tiles of the states.
#include "spectatorLibrary.glsl"
#include "posePacking.glsl"
#include "sunOnPeople.glsl"

uniform highp usampler2D states;
uniform int firstInstance;

layout(location = 0) in vec3 storedPosition;
layout(location = 1) in vec3 storedNormal;
layout(location = 2) in vec2 storedUv;
layout(location = 3) in vec3 storedColor;
layout(location = 4) in vec4 bones;
layout(location = 5) in vec4 weights;
layout(location = 6) in float isFace;

// A triangle can be smaller than a pixel, whose middle then lies on some other part of the skin.
// On the skin's page, then how like its sprite it is, and its height over the cut.
centroid out vec4 place;
// Derivatives need the middle all the same.
out vec2 texelAtMiddle;
// With the height by which it is shaded.
centroid out vec4 tint;
centroid out vec3 normal;
flat out vec4 slot;
flat out vec4 page;
flat out vec4 first;
flat out vec4 second;
// The direction from the chest, and the distance.
flat out vec4 toEye;
flat out float gain;

// The tone map dims a mesh's small bright details, which a sprite has already averaged with their surroundings. From
// above, more of a person is such detail, and a finer sprite has averaged less.
float gainLikeSprite(GsMeshFigure figure) {
    const vec2 levelAndOverhead = vec2(0.022, 0.06);
    const float usualCellWidth = 48.0;
    float coarseness = min(usualCellWidth / gsCrowdAtlas().cell.x, 1.0);
    return 1.0 + figure.likeSprite * coarseness * mix(levelAndOverhead.x, levelAndOverhead.y, pow(abs(figure.toEye.y), 4.0));
}

uvec4 wordsAt(ivec2 tile, int texel) {
    return texelOf(states, tile + ivec2(texel & 15, texel >> 4));
}

vec4 floatsAt(ivec2 tile, int texel) {
    return uintBitsToFloat(wordsAt(tile, texel));
}

GsBone skinAt(ivec2 tile) {
    GsBone sum = GsBone(vec4(0.0), vec4(0.0), vec4(0.0));
    vec4 left = weights;
    vec4 texels = float(poseHeading) + 3.0 * bones + 0.5;
    do {
        sum.x += floatsAt(tile, int(texels.x)) * left.x;
        sum.y += floatsAt(tile, int(texels.x) + 1) * left.x;
        sum.z += floatsAt(tile, int(texels.x) + 2) * left.x;
        texels = texels.yzwx;
        left = vec4(left.yzw, 0.0);
    } while (left.x > 0.0);
    return sum;
}

void main() {
    ivec2 tile = tileOf(firstInstance + gl_InstanceID);
    uvec4 colors = wordsAt(tile, 4);
    uvec4 rest = wordsAt(tile, 5);
    GsMeshFigure figure;
    figure.shows = rest.w != 0u;
    figure.placed = GsBone(floatsAt(tile, 0), floatsAt(tile, 1), floatsAt(tile, 2));
    figure.shadeHeight = floatsAt(tile, 3);
    figure.shownHeights = floatsAt(tile, 8).xy;
    figure.eye = eye;
    figure.toEye = floatsAt(tile, 7).xyz;
    figure.likeSprite = floatsAt(tile, 7).w;
    figure.toBillboard = floatsAt(tile, 6);
    figure.skin = int(colors.w);
    figure.atlasTexel = int(rest.z);
    figure.faceShift = uintBitsToFloat(rest.xy);
    figure.first = vec4(gsColorOf(colors.x), float(int(colors.x >> 24)) * (1.0 / 127.0));
    figure.second = gsColorOf(colors.y);
    figure.tint = vec4(vec3(ivec3(uvec3(colors.z, colors.z >> 10, colors.z >> 20) & 1023u)) * (1.0 / 512.0), 1.0);
    GsVertex vertex = gsSkinnedVertex(figure, skinAt(tile), GsMeshVertex(storedPosition, storedNormal, isFace, storedUv, storedColor, bones, weights));

    place = vertex.varyings.place;
    texelAtMiddle = place.xy;
    tint = vec4(vertex.varyings.tint.rgb, vertex.varyings.side.w);
    normal = vertex.varyings.normal;
    slot = vertex.varyings.slot;
    page = vertex.varyings.page;
    first = vertex.varyings.first;
    second = vertex.varyings.second;
    toEye = vec4(figure.toEye, distance(eye, gsMovedBy(figure.placed, gsUp * gsMeshCenter, 1.0)));
    gain = gainLikeSprite(figure);
    passOnSun();
    gl_Position = viewProjection * vec4(vertex.position, 1.0);
}
