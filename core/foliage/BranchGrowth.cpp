#include "core/foliage/BranchGrowth.h"

#include "core/base/Hash.h"
#include "core/foliage/BranchSkeleton.h"
#include "core/foliage/CrownEnvelope.h"
#include "core/project/Limits.h"
#include "core/project/checks/LimitChecks.h"

#include <charconv>
#include <deque>
#include <numeric>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace grandstand {
namespace {

/// In degrees, from one ring of children to the next.
constexpr double goldenAngleDegrees = 137.5;
constexpr double childrensShareOfWood = 0.92;
/// In metres.
constexpr double longestGrownBranch = 200.0;

enum class Trait { Along, Turn, Angle, Length, Bend, Phase };

/// What the next generation grows on: a branch, or the ground.
struct GrowingParent {
    const Branch& branch;
    CenterLine centerLine;
    /// What its children's names have in common, such as "3.2.".
    std::string label;
    /// Whether the artist has placed it, or one that it grows from. What grows on it may then leave the envelope.
    bool placedByHand = false;
};

bool isMoved(const Branch& branch) {
    return branch.edited != 0 &&
           std::ranges::any_of(std::array{"along", "azimuth", "elevation", "length"},
                               [&](const char* key) { return branch.isEdited(*schemaOf<Branch>().parameter(key)); });
}

class BranchGrower {
public:
    BranchGrower(const Species& species, int variant)
        : m_species(species), m_envelope(species), m_seed(hashOf(species.seed, variant)) {
        for (const Cut& cut : species.cuts) {
            m_cuts.insert(cut.id);
        }
        for (const Branch& branch : species.branches) {
            if (!branch.isByHand()) {
                continue;
            }
            m_stored[branch.id] = &branch;
            keepAlive(branch.parent);
            if (branch.grown) {
                keepAlive(branch.id);
            } else {
                m_drawnOn[branch.parent].push_back(&branch);
            }
        }
    }

    List<Branch> grow() {
        for (const Shared<Item>& item : m_species.branches.items()) {
            if (!static_cast<const Branch&>(*item).grown) {
                m_branches.ownItems().push_back(item);
            }
        }
        const List<Branch> drawn = m_branches;
        Branch ground{{m_species.id}};
        ground.sprouts = 1;
        growFrom({ground, {{}, worldUp}});
        // Those without a parent first, and then any that a loop or a missing parent has left out.
        for (const bool rootsOnly : {true, false}) {
            for (const Branch& branch : drawn) {
                if ((!rootsOnly || branch.parent.empty()) && m_reached.insert(&branch).second) {
                    growFrom({.branch = branch,
                              .centerLine = centerLineOf(branch, branch.origin),
                              .label = branch.name + ".",
                              .placedByHand = true});
                }
            }
        }
        return m_branches;
    }

private:
    void keepAlive(Id id) {
        for (std::size_t point = id.rfind('.'); point != Id::npos; point = id.rfind('.')) {
            int number = -1;
            std::from_chars(id.data() + point + 1, id.data() + id.size(), number);
            id.resize(point);
            if (number >= 0 && std::cmp_less(number, maxBranches)) {
                m_kept[id].insert(number);
            }
        }
    }

    void growFrom(const GrowingParent& first) {
        for (m_waiting.push_back(first); !m_waiting.empty(); m_waiting.pop_front()) {
            const GrowingParent& base = m_waiting.front();
            growChildren(base);
            const auto drawn = m_drawnOn.find(base.branch.id);
            if (drawn == m_drawnOn.end()) {
                continue;
            }
            for (const Branch* branch : drawn->second) {
                if (m_reached.insert(branch).second) {
                    m_waiting.push_back(
                        {.branch = *branch,
                         .centerLine = centerLineOf(*branch, base.centerLine.at(static_cast<float>(branch->along))),
                         .label = branch->name + ".",
                         .placedByHand = true});
                }
            }
        }
    }

    /// One that the recipe lacks grows nothing, but still shapes the branches that the artist's edits keep alive.
    const GrowthLevel& levelNumbered(int number) const {
        static const GrowthLevel noGrowth{{{}, "Branch"}, 0};
        return number >= 1 && std::cmp_less_equal(number, m_species.levels.size()) ? m_species.levels[number - 1]
                                                                                   : noGrowth;
    }

    /// From the recipe alone, so that no other branch has a say in it.
    int countOn(const Branch& parent) const {
        constexpr double usualShortening = 0.7;
        constexpr double leastLength = 1e-6;
        constexpr double leastShare = 0.3;
        double usualLength = m_species.crownWidth / 2;
        for (int number = 2; number < parent.sprouts; ++number) {
            usualLength *= levelNumbered(number).length * (number > 2 ? usualShortening : 1);
        }
        const double share =
            parent.sprouts <= 2 ? 1 : std::clamp(parent.length / std::max(usualLength, leastLength), leastShare, 1.0);
        return static_cast<int>(std::ceil(levelNumbered(parent.sprouts).count * share));
    }

    glm::vec3 directionFor(const GrowingParent& base, const GrowthLevel& level, const Branch& child, int number,
                           double part) const {
        constexpr double turnSpreadDegrees = 35;
        constexpr double angleSpread = 0.35;
        constexpr float tangentWeight = 0.3F;
        const auto vary = [&](Trait trait) { return level.variation * jitter(child.grownSeed, trait); };
        const int ring = number / level.whorl;
        const double turn = 360 * chance(familySeed(base), Trait::Phase) + goldenAngleDegrees * ring +
                            360.0 * (number % level.whorl) / level.whorl + turnSpreadDegrees * vary(Trait::Turn);
        const double angle = glm::mix(level.angle, level.tipAngle, part) * (1 + angleSpread * vary(Trait::Angle));
        const glm::vec3 local = directionOf(turn, 90 - angle);
        const glm::vec3 axis = glm::normalize(tangentWeight * base.centerLine.tangent(static_cast<float>(child.along)) +
                                              unitOr(base.centerLine.span, worldUp));
        const glm::vec3 side = anyPerpendicular(axis);
        const glm::vec3 direction = side * local.x + axis * local.y + glm::cross(side, axis) * local.z;
        const auto rise = static_cast<float>(level.rise);
        return unitOr(direction * (1 - std::abs(rise)) + worldUp * rise, direction);
    }

    double lengthFor(const GrowingParent& base, const GrowthLevel& level, const Branch& child,
                     glm::vec3 direction) const {
        constexpr double lengthSpread = 0.4;
        constexpr double biasToShorter = 0.3;
        constexpr double shorteningAtTip = 0.5;
        constexpr double leastShareOfHeight = 0.02;
        const int number = base.branch.sprouts;
        const double varied =
            1 + lengthSpread * level.variation * (jitter(child.grownSeed, Trait::Length) - biasToShorter);
        if (number == 1) {
            return level.length * m_species.height * (level.count > 1 ? varied : 1);
        }
        const glm::vec3 origin = base.centerLine.at(static_cast<float>(child.along));
        const double reach = m_envelope.reach(origin, direction);
        double length = level.length * (number == 2 ? reach : base.branch.length * (1 - shorteningAtTip * child.along));
        if (m_species.crownShape != CrownShape::None && (number == 2 || !base.placedByHand)) {
            length = std::max(std::min(length, number == 2 ? length : reach), leastShareOfHeight * m_species.height);
        }
        constexpr float leastDownwards = 0.01F;
        constexpr double mostShareToGround = 0.9;
        const double toGround = direction.y < -leastDownwards
                                    ? mostShareToGround * std::max(origin.y, 0.0F) / -direction.y
                                    : longestGrownBranch;
        return std::min(length * varied, toGround);
    }

    std::uint32_t familySeed(const GrowingParent& base) const {
        return base.branch.id == m_species.id ? m_seed : hashOf(base.branch.seed(), m_seed);
    }

    Branch childFromRecipe(const GrowingParent& base, const GrowthLevel& level, int number, int count) const {
        const Branch& parent = base.branch;
        const bool isTrunk = parent.id == m_species.id;
        Branch child{{parent.id + "." + std::to_string(number)}, isTrunk ? Id() : parent.id};
        child.grown = true;
        child.grownSeed = hashOf(familySeed(base), number);
        const int rings = (count + level.whorl - 1) / level.whorl;
        const int ring = number / level.whorl;
        constexpr double slipInRings = 0.8;
        const double slip =
            level.whorl == 1 ? slipInRings * level.variation * jitter(child.grownSeed, Trait::Along) : 0;
        const double part = number >= count ? chance(child.grownSeed, Trait::Along)
                            : rings > 1     ? std::clamp((ring + slip) / (rings - 1), 0.0, 1.0)
                                            : 0.5;
        child.along = isTrunk ? 0 : rounded(glm::mix(level.start, level.end, part), 1000);
        const glm::vec3 direction = directionFor(base, level, child, number, part);
        aim(child, direction);
        child.length = rounded(std::min(lengthFor(base, level, child, direction), longestGrownBranch), 100);
        constexpr double bendSpread = 0.25;
        constexpr double trunkBendShare = 0.3;
        child.bend =
            rounded(std::clamp(level.bend + bendSpread * level.variation * jitter(child.grownSeed, Trait::Bend) *
                                                (isTrunk ? trunkBendShare : 1),
                               -1.0, 1.0),
                    100);
        child.gnarl = level.gnarl;
        child.taper = level.taper;
        child.leafWeight = level.leafWeight;
        child.ghost = level.ghost;
        child.sprouts =
            parent.sprouts > 0 && std::cmp_less(parent.sprouts, m_species.levels.size()) ? parent.sprouts + 1 : 0;
        return child;
    }

    /// Shares the parent's wood among its children by the square of their lengths, and keeps some for its own tip.
    void setRadii(const GrowingParent& base, const GrowthLevel& level, std::span<Branch> children) const {
        constexpr double leastDemand = 1e-9;
        constexpr double leastRadius = 0.002;
        constexpr double mostRadius = 10.0;
        const Branch& parent = base.branch;
        const bool areTrunks = parent.id == m_species.id;
        double demand = leastDemand;
        for (const Branch& child : children) {
            demand += child.length * child.length;
        }
        for (Branch& child : children) {
            const double share = child.length * child.length / demand * (areTrunks ? 1 : childrensShareOfWood);
            const double wood = areTrunks ? m_species.trunkRadius : parent.radius * (1 - parent.taper * child.along);
            child.radius = std::clamp(rounded(level.thickness * wood * std::pow(share, 1 / pipePower), 1000),
                                      leastRadius, mostRadius);
        }
    }

    void growChildren(const GrowingParent& base) {
        const GrowthLevel& level = levelNumbered(base.branch.sprouts);
        const int count = countOn(base.branch);
        std::vector<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), 0);
        if (const auto kept = m_kept.find(base.branch.id); kept != m_kept.end()) {
            numbers.insert(numbers.end(), kept->second.lower_bound(count), kept->second.end());
        }
        std::vector<Branch> children;
        children.reserve(numbers.size());
        for (const int number : numbers) {
            children.push_back(childFromRecipe(base, level, number, count));
        }
        setRadii(base, level, children);
        const bool alone = base.branch.id == m_species.id && numbers == std::vector{0};
        for (auto number = numbers.begin(); Branch & child : children) {
            const std::string label = base.label + std::to_string(*number++ + 1);
            child.name = alone ? level.name : level.name + " " + label;
            if (takeEdits(child)) {
                const glm::vec3 origin = child.parent.empty() ? glm::vec3(child.origin)
                                                              : base.centerLine.at(static_cast<float>(child.along));
                const bool placedByHand = !child.parent.empty() && (base.placedByHand || isMoved(child));
                const CenterLine centerLine = centerLineOf(child, origin);
                m_waiting.push_back(
                    {m_branches.add(std::move(child)), centerLine, alone ? "" : label + ".", placedByHand});
            }
        }
    }

    /// False where the artist has cut the branch, or a drawn one has its id.
    bool takeEdits(Branch& child) const {
        if (const auto found = m_stored.find(child.id); found != m_stored.end()) {
            for (const Parameter& parameter : schemaOf<Branch>().parameters) {
                if (found->second->isEdited(parameter)) {
                    parameter.set(child, parameter.get(*found->second));
                }
            }
            child.grown = found->second->grown;
        }
        return child.grown && (m_cuts.empty() || !m_cuts.contains(Cut::idFor(child.id)));
    }

    const Species& m_species;
    CrownEnvelope m_envelope;
    std::uint32_t m_seed;
    std::unordered_set<Id> m_cuts;
    std::unordered_map<Id, const Branch*> m_stored;
    std::unordered_map<Id, std::vector<const Branch*>> m_drawnOn;
    /// By parent: the numbers of the children that hand work depends on.
    std::unordered_map<Id, std::set<int>> m_kept;
    std::unordered_set<const Branch*> m_reached;
    std::deque<GrowingParent> m_waiting;
    List<Branch> m_branches;
};

} // namespace

Species grown(Species species, int variant) {
    // The leaves of a table lie where the wood of variant 0 is, and would hang in the air round any other.
    const bool hasTable = std::ranges::any_of(species.leafGroups.items(), [](const Shared<Item>& group) {
        return static_cast<const LeafGroup&>(*group).rule == LeafRule::Table;
    });
    species.branches = BranchGrower(species, hasTable ? 0 : variant).grow();
    return species;
}

Result<> regrow(Project& project, const Project* before) {
    for (std::size_t index = 0; index < project.species.size(); ++index) {
        const Species& species = project.species[index];
        if (before != nullptr && before->species.find(species.id) == &species) {
            continue;
        }
        if (auto within = checkRecipe(species); !within) {
            return within;
        }
        project.species.ownItems()[index] = share(grown(species));
    }
    return {};
}

} // namespace grandstand
