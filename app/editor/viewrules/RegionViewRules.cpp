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
};

} // namespace

const ViewRules& regionViewRules() {
    static const RegionViewRules rules(schemaOf<Region>());
    return rules;
}

} // namespace grandstand
