#include "core/runtime/pack/DefaultCamera.h"

#include "core/base/Text.h"

namespace grandstand {

Pack::Camera defaultCamera(const Pack& pack) {
    const auto found = std::ranges::find_if(
        pack.cameras, [](const Pack::Camera& camera) { return sameName(camera.name, "broadcast"); });
    if (!pack.cameras.empty()) {
        return found != pack.cameras.end() ? *found : pack.cameras.front();
    }
    const glm::dvec3 spot(0, pack.fieldLevel, 0);
    return {{}, pack.field().toWorld(spot + Pack::Camera().eye), pack.field().toWorld(spot)};
}

} // namespace grandstand
