#include "app/editor/viewrules/RegionViewRules.h"

#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

class RegionViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& /*pack*/, glm::vec3 /*focus*/) const override {
        Bounds bounds;
        for (const Stand& stand : path.front().as<Project>()->stands) {
            for (const Block& block : stand.blocks) {
                if (block.region == path[1].item->id) {
                    bounds.add(boundsOf(block));
                }
            }
        }
        return bounds;
    }

    /// From the front, unless its blocks face many ways.
    Framing framing(const Path& path, float /*outwardYaw*/) const override {
        glm::vec3 fronts(0);
        float count = 0;
        for (const Stand& stand : path.front().as<Project>()->stands) {
            for (const Block& block : stand.blocks) {
                if (block.region == path[1].item->id) {
                    fronts += facing(static_cast<float>(glm::radians(block.yaw)));
                    ++count;
                }
            }
        }
        return glm::length(fronts) > count / 2 ? Framing{.yaw = yawOf(fronts), .rise = 0.15F} : Framing();
    }
};

} // namespace

const ViewRules& regionViewRules() {
    static const RegionViewRules rules(schemaOf<Region>());
    return rules;
}

} // namespace grandstand
