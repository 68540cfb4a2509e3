#include "core/project/items/Pose.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

List<Pose> standardPoses() {
    List<Pose> poses;
    for (const std::string_view name : builtInPoseNames) {
        poses.add({{Id(name), std::string(name)}, static_cast<BuiltInPose>(poses.size())});
    }
    return poses;
}

const Pose& poseShowing(const List<Pose>& poses, BuiltInPose figure) {
    for (const Pose& pose : poses) {
        if (pose.figure == figure) {
            return pose;
        }
    }
    return poses[0];
}

template <>
const Schema& schemaOf<Pose>() {
    static const Schema schema =
        SchemaBuilder<Pose>("pose")
            .named()
            .choice("figure", "Built-in figure", &Pose::figure, builtInPoseNames,
                    "What built-in people show in this pose. People with no pictures of the pose fall back to it too.")
            .build();
    return schema;
}

} // namespace grandstand
