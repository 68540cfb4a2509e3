// Works out each mesh's spectator once a view, and covers their tile of the states.
#include "spectatorLibrary.glsl"
#include "spectatorShade.glsl"
#include "posePacking.glsl"

// A seat and its block for each instance.
uniform highp usampler2D meshSeats;
uniform vec2 meshRange;
uniform int stateRows;
uniform vec3 crowdTint;

// In texels.
out vec2 inTile;
flat out uvec4 heading[poseHeading];
// A GsMeshPose.
flat out vec4 pose[6];

void main() {
    int instance = gl_VertexID >> 2;
    ivec2 place = ivec2(texelOf(meshSeats, recordAt(instance)).xy);
    GsMeshFigure figure = gsMeshFigure(place.x, place.y, eye, meshRange);
    float shade = withSunShadow(figure.first.w * figure.tint.w, gsSeat(place.x, place.y));
#ifdef MARKED
    figure.first.rgb = markOf(gsSpectator(place.x, place.y, eye), place.y);
#endif
    uvec3 tint = uvec3(min(figure.tint.rgb * sqrt(crowdTint) * 512.0 + 0.5, 1023.0));
    heading[0] = floatBitsToUint(figure.placed.x);
    heading[1] = floatBitsToUint(figure.placed.y);
    heading[2] = floatBitsToUint(figure.placed.z);
    heading[3] = floatBitsToUint(figure.shadeHeight);
    heading[4] = uvec4(packColor(figure.first.rgb) | uint(int(shade * 127.0 + 0.5) << 24), packColor(figure.second),
                       tint.r | (tint.g << 10) | (tint.b << 20), figure.skin);
    heading[5] = uvec4(floatBitsToUint(figure.faceShift), figure.atlasTexel, figure.shows);
    heading[6] = floatBitsToUint(figure.toBillboard);
    heading[7] = floatBitsToUint(vec4(figure.toEye, figure.likeSprite));
    heading[8] = floatBitsToUint(vec4(figure.shownHeights, 0.0, 0.0));
    pose[0] = vec4(figure.pose.rows, figure.pose.layers);
    pose[1] = vec4(figure.pose.nextRows, figure.pose.lowerBones);
    pose[2] = vec4(figure.pose.shares, figure.pose.lean.x);
    pose[3] = vec4(figure.pose.weights, figure.pose.lean.y);
    pose[4] = vec4(figure.pose.stance, figure.pose.ownLegs);
    pose[5] = vec4(figure.pose.carried, figure.pose.lift);

    int texels = poseHeading + int(gsCrowdTexel(figure.atlasTexel - gsCharacterAtlasTexel + gsCharacterBonesTexel).y) - gsFirstBoneTexel;
    inTile = quadCorner(gl_VertexID) * vec2(16, figure.shows ? (texels + 15) >> 4 : 1);
    gl_Position = vec4((vec2(tileOf(instance)) + inTile) / vec2(512, stateRows) * 2.0 - 1.0, 0.0, 1.0);
}
