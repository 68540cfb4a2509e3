#include "core/edit/crowd/NewTextureAddresses.h"

namespace grandstand {

const Address& addAddress(Project& project, const Id& mode, Density density, const PoseMix& poses) {
    return project.addresses.add({{newId()}, poses, mode, density});
}

} // namespace grandstand
