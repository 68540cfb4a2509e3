#include "core/edit/trees/TreeEditRules.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/PasteMatching.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/trees/PlantsOnGround.h"
#include "core/spatial/PointGrid.h"

namespace grandstand {
namespace {

/// Metres from the field's lines to a tree that comes from a menu.
constexpr double newTreeSetback = 10;
/// Trees that are closer than this stand in one place.
constexpr float samePlaceReach = 0.49F;
constexpr float usualCrownRadius = 4;

class TreeRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& project, Item& item, std::size_t /*index*/) const override {
        const Field& field = *project.field;
        const glm::dvec3 corner(field.length / 2 + newTreeSetback, field.level, -field.width / 2 - newTreeSetback);
        static_cast<Tree&>(item).position = tidy(field.frame().toWorld(corner));
    }

    std::optional<Result<Id>> duplicateOwnWay(Project& project, const Path& original) const override {
        // It goes to the end of the list, since trees are titled by their place in it.
        return insertCopy(project, project.id, *original.back().list, *original.back().item);
    }

    bool standsOnGround() const override { return true; }

    Result<> move(Project& project, std::span<const Id> chosen, const Motion& motion) const override {
        const IdSet ids(chosen.begin(), chosen.end());
        Result<> done;
        for (std::size_t index = 0; index < project.trees.size() && done; ++index) {
            if (ids.contains(project.trees[index].id)) {
                done = applyMotion(project.trees.edit(index), motion);
            }
        }
        return done;
    }

    void followGround(Project& project, const Project& before, const GroundSurface& ground) const override {
        keepPlantsOnGround(project, before, ground);
    }

    void reflect(Item& copy, Mirror axis, const FieldFrame& field, const GroundSurface& ground) const override {
        glm::dvec3& foot = static_cast<Tree&>(copy).position;
        const glm::dvec2 signs = axis == Mirror::X ? glm::dvec2(-1, 1) : glm::dvec2(1, -1);
        foot = ground.moved(foot, rounded(field.toWorld(field.toField(glm::dvec2(foot.x, foot.z)) * signs), 1000));
    }

    bool sharesPlace(const Project& project, const IdSet& chosen) const override {
        // At any height, since the ground settles that.
        PointGrid taken;
        std::vector<glm::vec3> wanted;
        for (const Tree& tree : project.trees) {
            chosen.contains(tree.id) ? wanted.push_back(tree.position) : taken.add(tree.position, 0);
        }
        return std::ranges::any_of(wanted, [&](glm::vec3 foot) {
            return taken.hasNear(foot, samePlaceReach, std::numeric_limits<float>::infinity());
        });
    }

    std::vector<glm::vec3> outline(const Project& project, std::span<const Id> chosen, glm::vec3 along) const override {
        const IdSet ids(chosen.begin(), chosen.end());
        std::vector<glm::vec3> points;
        for (const Tree& tree : project.trees) {
            if (ids.contains(tree.id)) {
                points.push_back(glm::vec3(tree.position) - usualCrownRadius * along);
                points.push_back(glm::vec3(tree.position) + usualCrownRadius * along);
            }
        }
        return points;
    }

    void copyToClipboard(const Project& project, const IdSet& chosen, const GroundSurface& ground,
                         Project& clipboard) const override {
        for (const Tree& tree : project.trees) {
            if (chosen.contains(tree.id) && project.species.find(tree.species) != nullptr) {
                clipboard.trees.add(tree).position.y = tidy(project.field->level + ground.heightAbove(tree.position));
                if (clipboard.species.find(tree.species) == nullptr) {
                    clipboard.species.add(*project.species.find(tree.species));
                }
            }
        }
    }

    Result<> paste(Project& project, PasteMatcher& matcher, const GroundSurface& ground,
                   std::vector<Id>& pasted) const override {
        const Field& copiedField = *matcher.clipboard().field;
        const FieldFrame from = copiedField.frame();
        const FieldFrame to = matcher.targetFrame();
        for (Tree tree : matcher.clipboard().trees) {
            if (from != to) {
                tree.position = tidy(to.toWorld(from.toField(tree.position)));
                tree.yaw = tidy(std::remainder(tree.yaw + to.yaw - from.yaw, 360));
            }
            tree.position.y =
                tidy(ground.heightAt({tree.position.x, tree.position.z}) + tree.position.y - copiedField.level);
            const Result<Id> id = matcher.of("species", tree.species).and_then([&](const Id& species) {
                tree.species = species;
                return insertCopy(project, project.id, *schemaOf<Project>().list("trees"), tree);
            });
            if (!id) {
                return tl::unexpected(id.error());
            }
            pasted.push_back(*id);
        }
        return {};
    }
};

} // namespace

const ItemRules& treeRules() {
    static const TreeRules rules(schemaOf<Tree>());
    return rules;
}

} // namespace grandstand
