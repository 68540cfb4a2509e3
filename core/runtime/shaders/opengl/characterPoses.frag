// One texel of a mesh's tile. See posePacking.glsl.
#include "spectatorLibrary.glsl"
#include "posePacking.glsl"

in vec2 inTile;
flat in uvec4 heading[poseHeading];
flat in vec4 pose[6];

out highp uvec4 state;

void main() {
    int texel = int(inTile.x) + 16 * int(inTile.y);
    int ofBones = max(texel - poseHeading, 0);
    int index = ofBones / 3;
    int row = ofBones - 3 * index;
    GsBone bone = gsBone(GsMeshPose(int(pose[0].w), pose[0].xyz, pose[1].xyz, pose[2].xyz, pose[3].xyz, pose[4].xyz, pose[4].w,
                                    int(pose[1].w), vec2(pose[2].w, pose[3].w), pose[5].xyz, pose[5].w),
                         index);
    state = floatBitsToUint(row == 0 ? bone.x : row == 1 ? bone.y : bone.z);
    for (int each = 0; each < poseHeading; ++each) {
        state = texel == each ? heading[each] : state;
    }
}
