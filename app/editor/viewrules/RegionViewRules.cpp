#include "app/editor/viewrules/RegionViewRules.h"

#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

std::vector<const Block*> blocksOfRegion(const Path& region) {
    std::vector<const Block*> blocks;
    for (const Stand& stand : region.front().as<Project>()->stands) {
        for (const Block& block : stand.blocks) {
            if (block.region == region[1].item->id) {
                blocks.push_back(&block);
            }
        }
    }
    return blocks;
}

class RegionViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& /*pack*/, glm::vec3 /*focus*/) const override {
        Bounds bounds;
        for (const Block* block : blocksOfRegion(path)) {
            bounds.add(boundsOf(*block));
        }
        return bounds;
    }

    /// From the front, unless its blocks face many ways.
    Framing framing(const Path& path, float /*outwardYaw*/) const override {
        const std::vector<const Block*> blocks = blocksOfRegion(path);
        glm::vec3 fronts(0);
        for (const Block* block : blocks) {
            fronts += facing(static_cast<float>(glm::radians(block->yaw)));
        }
        const bool faceOneWay = glm::length(fronts) > static_cast<float>(blocks.size()) / 2;
        return faceOneWay ? Framing{.yaw = yawOf(fronts), .rise = Framing::riseForSeats} : Framing();
    }
};

} // namespace

const ViewRules& regionViewRules() {
    static const RegionViewRules rules(schemaOf<Region>());
    return rules;
}

} // namespace grandstand
