#include "core/venue/PavingAndParkland.h"

#include "core/venue/FloorMesh.h"

namespace grandstand {

Model buildPavingAndParkland(const Field& field, const Bounds& built, const PitchArt& art) {
    constexpr float concourse = 6;
    constexpr float horizon = 4000;
    const glm::vec2 floor = field.halfSize() + static_cast<float>(field.margin);
    const glm::vec2 low = glm::min(-floor, inPlan(built.low)) - concourse;
    const glm::vec2 high = glm::max(floor, inPlan(built.high)) + concourse;
    FloorMesh paving{.repeat = 16};
    paving.addFrame(-floor, floor, low, high, rgb(field.hall ? 0x4a4c53 : 0x92908b));
    FloorMesh park{.repeat = 340};
    park.addFrame(low, high, low - horizon, high + horizon, rgb(0x688a48));
    return atFieldLevel({{{paving.mesh, art.paving}, {park.mesh, art.meadow}}}, field);
}

} // namespace grandstand
