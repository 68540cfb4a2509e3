#include "core/edit/trees/Planting.h"

#include "core/base/Hash.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/edit/trees/CrownClearance.h"
#include "core/project/schema/SchemaBuilder.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/stands/seats/SeatLayout.h"
#include "core/venue/Pitch.h"

#include <ranges>

namespace grandstand {
namespace {

enum class PlantingTrait { Yaw, Scale, Variant, Bearing, Distance };

glm::dvec2 planOf(glm::dvec3 position) {
    return {position.x, position.z};
}

double distanceToOutline(std::span<const glm::dvec2> outline, glm::dvec2 place) {
    constexpr double leastSquaredLength = 1e-12;
    double nearest = std::numeric_limits<double>::max();
    bool inside = false;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const glm::dvec2 from = outline[index];
        const glm::dvec2 side = outline[(index + 1) % outline.size()] - from;
        const double along =
            std::clamp(glm::dot(place - from, side) / std::max(glm::dot(side, side), leastSquaredLength), 0.0, 1.0);
        nearest = std::min(nearest, glm::distance(place, from + side * along));
        if ((from.y > place.y) != (from.y + side.y > place.y) &&
            place.x < from.x + side.x * (place.y - from.y) / side.y) {
            inside = !inside;
        }
    }
    return inside ? 0 : nearest;
}

/// `wanted` where the list has it, or else its first item, or else a new one.
Result<Id> chosenOrAdded(Project& project, std::string_view listKey, const Id& wanted) {
    const ItemList& list = schemaOf<Project>().list(listKey)->in(project);
    return list.empty() ? addItem(project, project.id, listKey) : list.items()[std::max(0, list.indexOf(wanted))]->id;
}

template <class Placed>
auto within(double radius, glm::dvec3 middle) {
    return [=](const Shared<Item>& item) {
        return glm::distance(planOf(static_cast<const Placed&>(*item).position), planOf(middle)) < radius;
    };
}

glm::dvec3 storable(glm::dvec3 position) {
    return glm::clamp(rounded(position, 100), worldRange.low, worldRange.high);
}

} // namespace

Planter::Planter(const Project& project, Planting settings, const Shared<RayCaster>& models, const Scene& builtScenery)
    : m_settings(std::move(settings)), m_obstacles(crownObstacles(*project.field, models, builtScenery)),
      m_ground(*project.field, models) {
    const glm::dvec2 half = glm::dvec2(project.field->length, project.field->width) / 2.0 + project.field->margin;
    std::ranges::transform(cornersOf(*project.field, {0, 0}, half), std::back_inserter(m_outlines.emplace_back()),
                           planOf);
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            std::ranges::transform(rimOf(block), std::back_inserter(m_outlines.emplace_back()), planOf);
            if (!stand.model.empty()) {
                m_seating[stand.model].add(boundsOf(block));
            }
        }
    }
}

double Planter::clearance(glm::dvec2 place) const {
    double nearest = std::numeric_limits<double>::max();
    for (const auto& outline : m_outlines) {
        nearest = std::min(nearest, distanceToOutline(outline, place));
    }
    return nearest;
}

bool Planter::allowsTreeAt(glm::dvec3 position) const {
    constexpr double overLowestSeat = 0.5;
    const auto isOnTerrace = [&](const Bounds& seats) {
        return position.y > seats.low.y + overLowestSeat &&
               seats.distanceTo({position.x, seats.low.y, position.z}) == 0;
    };
    return !m_settings.keepOff || (clearance(planOf(position)) > m_settings.margin &&
                                   std::ranges::none_of(m_seating | std::views::values, isOnTerrace));
}

glm::dvec3 Planter::between(glm::dvec3 from, glm::dvec3 to, double share) const {
    const glm::dvec2 place = glm::mix(planOf(from), planOf(to), share);
    return {place.x, glm::mix(m_ground.moved(from, place).y, m_ground.moved(to, place).y, share), place.y};
}

Result<Id> Planter::plant(Project& project, glm::dvec3 position, std::uint32_t seed) const {
    if (!allowsTreeAt(position)) {
        return fail("Trees keep off the field and the stands. To plant one there, untick “Avoid field and stands” "
                    "under Planting.");
    }
    return chosenOrAdded(project, "species", m_settings.species).and_then([&](const Id& species) {
        return checkRoom(*schemaOf<Project>().list("trees"), project).map([&] {
            const double scale =
                m_settings.scale * (1 + m_settings.scaleVariation * jitter(seed, PlantingTrait::Scale));
            // The first of its kind is the tree that the artist has just shaped.
            const bool isFirst = std::ranges::none_of(project.trees.items(), [&](const Shared<Item>& item) {
                return static_cast<const Tree&>(*item).species == species;
            });
            const int variant =
                isFirst ? 0 : static_cast<int>(hashOf(seed, PlantingTrait::Variant) % m_settings.variants);
            constexpr double leastScale = 0.01;
            return project.trees
                .add(withIdAndName({idFromSeed(seed)}, Tree{.species = species,
                                                            .position = storable(position),
                                                            .yaw = std::floor(360 * chance(seed, PlantingTrait::Yaw)),
                                                            .scale = std::max(rounded(scale, 100), leastScale),
                                                            .variant = m_settings.variant + variant}))
                .id;
        });
    });
}

bool Planter::hasRoomForCrown(const Tree& tree, const Species& species) const {
    // Back walls and the pillars of roofs stand this far outside a block's outline.
    constexpr double structureBehind = 1;
    const double reach = crownRadiusOf(tree, &species) + structureBehind;
    const auto blocks = std::span(m_outlines).subspan(1);
    return std::ranges::none_of(
               blocks,
               [&](const auto& outline) { return distanceToOutline(outline, planOf(tree.position)) < reach; }) &&
           std::ranges::none_of(m_obstacles,
                                [&](const Shared<RayCaster>& each) { return crownMeets(*each, tree, species); });
}

Result<Id> Planter::plantIfRoom(Project& project, glm::dvec3 position, std::uint32_t seed) const {
    if (!allowsTreeAt(position)) {
        return Id();
    }
    return plant(project, position, seed).map([&](const Id& id) {
        const Tree& tree = project.trees[project.trees.size() - 1];
        if (!m_settings.keepOff || hasRoomForCrown(tree, *project.species.find(tree.species))) {
            return id;
        }
        project.trees.ownItems().pop_back();
        return Id();
    });
}

Result<std::vector<Id>> Planter::plantLine(Project& project, glm::dvec3 from, glm::dvec3 to, std::uint32_t seed) const {
    constexpr double leastLength = 1e-9;
    constexpr double roundingMargin = 1e-6;
    const double length = std::max(glm::distance(planOf(from), planOf(to)), leastLength);
    std::vector<Id> planted;
    for (int index = 0; index * m_settings.spacing <= length + roundingMargin; ++index) {
        const auto id =
            plantIfRoom(project, between(from, to, index * m_settings.spacing / length), hashOf(seed, index));
        if (!id) {
            return tl::unexpected(id.error());
        }
        if (!id->empty()) {
            planted.push_back(*id);
        }
    }
    return planted;
}

Result<> Planter::scatter(Project& project, glm::dvec3 middle, std::uint32_t seed) const {
    constexpr double attemptsPerSquareSpacing = 10;
    constexpr double fewestAttempts = 4.0;
    constexpr double mostAttempts = 400.0;
    ItemList::Items near;
    std::ranges::copy_if(project.trees.items(), std::back_inserter(near),
                         within<Tree>(m_settings.brush + m_settings.spacing, middle));
    const double attempts = std::clamp(attemptsPerSquareSpacing * std::pow(m_settings.brush / m_settings.spacing, 2),
                                       fewestAttempts, mostAttempts);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::uint32_t treeSeed = hashOf(seed, attempt);
        const glm::dvec3 offset = facing(fullTurn * chance(treeSeed, PlantingTrait::Bearing)) *
                                  std::sqrt(chance(treeSeed, PlantingTrait::Distance));
        const glm::dvec3 position = storable(m_ground.moved(middle, planOf(middle + offset * m_settings.brush)));
        if (std::ranges::any_of(near, within<Tree>(m_settings.spacing, position))) {
            continue;
        }
        const auto id = plantIfRoom(project, position, treeSeed);
        if (!id) {
            return tl::unexpected(id.error());
        }
        if (!id->empty()) {
            near.push_back(project.trees.items().back());
        }
    }
    return {};
}

void Planter::removeTrees(Project& project, glm::dvec3 middle) const {
    std::erase_if(project.trees.ownItems(), within<Tree>(m_settings.brush, middle));
}

Result<Id> Planter::addReeds(Project& project, glm::dvec3 middle) const {
    constexpr double unlimitedRoom = 1e9;
    constexpr double leastRoom = 0.2;
    // A dab adds nothing where a patch covers this much of it already.
    constexpr double coveredShareOfRadius = 0.55;
    constexpr double singleReedSpacing = 0.5;
    middle = storable(middle);
    const double room = m_settings.keepOff ? std::floor(100 * clearance(planOf(middle))) / 100 : unlimitedRoom;
    const double radius = std::min(m_settings.reedBrush, room);
    return chosenOrAdded(project, "reeds", m_settings.bed).and_then([&](const Id& id) -> Result<Id> {
        ReedBed& bed = project.reeds.edit(project.reeds.indexOf(id));
        const auto covers = [&](const Shared<Item>& item) {
            const auto& patch = static_cast<const Patch&>(*item);
            return glm::distance(patch.position, middle) + coveredShareOfRadius * radius <
                   patch.radius + (radius == 0 ? singleReedSpacing : 0);
        };
        if (room < leastRoom || std::ranges::any_of(bed.patches.items(), covers)) {
            return id;
        }
        return checkRoom(*schemaOf<ReedBed>().list("patches"), bed).map([&] {
            bed.patches.add({{newId()}, middle, radius});
            return id;
        });
    });
}

void Planter::removeReeds(Project& project, glm::dvec3 middle) const {
    constexpr double leastEraserRadius = 0.5;
    for (std::size_t bed = 0; bed < project.reeds.size(); ++bed) {
        std::erase_if(project.reeds.edit(bed).patches.ownItems(),
                      within<Patch>(std::max(m_settings.reedBrush, leastEraserRadius), middle));
    }
}

} // namespace grandstand
