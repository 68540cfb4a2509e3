#include "core/edit/crowd/NewTextureAddresses.h"

namespace grandstand {

const Address& addAddress(Project& project, const Id& mode, Density density) {
    return project.addresses.add(
        {{newId()}, {}, mode, density, {{poseShowing(project.poses, BuiltInPose::Watching).id, 1}}});
}

} // namespace grandstand
