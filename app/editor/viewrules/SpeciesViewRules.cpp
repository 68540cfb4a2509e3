#include "app/editor/viewrules/SpeciesViewRules.h"

#include "app/editor/viewrules/PlantBounds.h"

namespace grandstand {
namespace {

class SpeciesViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    /// Of its tree that is nearest to `focus`.
    Bounds bounds(const Path& path, const Pack& pack, glm::vec3 focus) const override {
        const Project& project = *path.front().as<Project>();
        const Tree* nearest = nullptr;
        const auto distance = [&](const Tree& tree) { return glm::distance(glm::vec3(tree.position), focus); };
        for (const Tree& tree : project.trees) {
            if (tree.species == path[1].item->id && (nearest == nullptr || distance(tree) < distance(*nearest))) {
                nearest = &tree;
            }
        }
        return nearest != nullptr ? boundsOf(project, pack, *nearest) : Bounds();
    }

    Framing framing(const Path& /*path*/, float outwardYaw) const override { return plantFraming(outwardYaw); }
};

} // namespace

const ViewRules& speciesViewRules() {
    static const SpeciesViewRules rules(schemaOf<Species>());
    return rules;
}

} // namespace grandstand
