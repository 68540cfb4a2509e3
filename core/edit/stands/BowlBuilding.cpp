#include "core/edit/stands/BowlBuilding.h"

#include "core/edit/items/ItemNames.h"
#include "core/edit/items/TemplateIds.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/formats/tables/NameMatching.h"
#include "core/project/checks/LimitChecks.h"
#include "core/stands/checks/Sightlines.h"
#include "core/stands/checks/UsualDimensions.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldToWorld.h"

#include <span>

namespace grandstand {
namespace {

constexpr std::array<std::string_view, 4> cornerStands{"North-east", "South-east", "South-west", "North-west"};
constexpr double roofHeight = 5;

class BowlBuilder {
public:
    BowlBuilder(Project& project, const BowlSettings& settings)
        : m_project(project), m_settings(settings), m_tiers(planBowl(settings, *project.field)),
          m_number(unusedBlockNumber(project)) {}

    BowlReport build() {
        for (std::size_t tier = 0; tier < m_tiers.size(); ++tier) {
            addTier(tier);
        }
        liftCameras();
        placeCameras();
        moveTrees();
        return m_report;
    }

private:
    Id idOf(const std::string& kind, const std::string& name) const { return templateId(kind + m_settings.id, name); }

    void addTier(std::size_t index) {
        const TierPlan& tier = m_tiers[index];
        const bool isTop = index + 1 == m_tiers.size();
        const char* name = index == 0 ? (isTop ? "" : "lower") : (isTop ? "upper" : "middle");
        m_report.tiers.push_back({.name = name,
                                  .rise = tier.pattern.rise,
                                  .rake = rakeOf(tier.pattern),
                                  .leastCValue = std::numeric_limits<double>::max()});
        for (std::size_t side = 0; side < quarterNames.size(); ++side) {
            const auto quarter = static_cast<Quarter>(side);
            const std::vector<Block> blocks = layOutQuarter(tier, quarter);
            const bool allRoofed = isTop && m_settings.roofs == Roofs::All;
            const bool sideRoofed = isTop && m_settings.roofs == Roofs::Sides && side % 2 == 0;
            const bool visited = quarter == Quarter::East && !m_settings.visitors.empty();
            addStand(quarterNames[side], std::span(blocks).first(blocks.size() - tier.blocksPerCorner),
                     visited ? m_settings.visitors : m_settings.region, allRoofed || sideRoofed);
            if (tier.blocksPerCorner > 0) {
                addStand(cornerStands[side], std::span(blocks).last(tier.blocksPerCorner), m_settings.region,
                         allRoofed);
            }
        }
    }

    void addStand(std::string_view place, std::span<const Block> blocks, const Id& region, bool roofed) {
        constexpr double singleTierCover = 0.8;
        BowlReport::Tier& tier = m_report.tiers.back();
        const std::string name =
            unusedName(m_project.stands, std::string(place) + (tier.name.empty() ? "" : " ") + std::string(tier.name));
        // Over the top tier and a third of what lies in front of it, which leaves the front rows in the light.
        const double roofDepth =
            BlockShape(m_tiers.back().pattern).depth() * (m_tiers.size() == 1 ? singleTierCover : 1) +
            (m_tiers.back().reach.y - m_tiers.front().reach.y) / 3;
        constexpr double deepestRoof = 60;
        Stand& stand = m_project.stands.add(
            withIdAndName({idOf("stand", name), name}, Stand{.seatColor = m_settings.seatColor,
                                                             .roof = roofed,
                                                             .roofDepth = std::min(std::round(roofDepth), deepestRoof),
                                                             .roofHeight = roofHeight}));
        for (const Block& planned : blocks) {
            Block block = toWorld(planned, m_project.field->frame());
            block.name = name + " " + std::to_string(stand.blocks.size() + 1);
            block.id = idOf("block", block.name);
            block.number = m_number++;
            block.region = region;
            // The narrow wedge of a tight corner has no room for an entrance with seats beside it.
            const double room = BlockShape(block).widthAt(block.entranceRow * block.rowDepth);
            constexpr double leastRoomInEntrances = 3;
            block.entrances = room < leastRoomInEntrances * block.entranceWidth ? 0 : block.entrances;
            const Seating seating = layOutSeats(block);
            tier.seats += seating.seats.size();
            for (const float value : sightlinesOf(seating, *m_project.field)) {
                tier.leastCValue = std::fmin(tier.leastCValue, value);
            }
            m_blocks.push_back(block);
            stand.blocks.add(std::move(block));
        }
    }

    /// The height of the highest tread at `place`, if there is a block within `margin` of it.
    std::optional<double> treadAt(glm::vec2 place, double margin) const {
        // A little over half, so that no place falls between two blocks.
        constexpr double sideWithOverlap = 0.501;
        std::optional<double> highest;
        for (const Block& block : m_blocks) {
            const BlockShape shape(block);
            const glm::dvec2 within = shape.locate(place);
            if (within.y > 0 && within.y < shape.depth() + margin &&
                std::abs(within.x) <= sideWithOverlap + margin / shape.widthAt(within.y)) {
                const int row = std::min(static_cast<int>(within.y / block.rowDepth), block.rows - 1);
                highest = block.position.y + shape.treadHeight(row);
            }
        }
        return highest;
    }

    void liftCameras() {
        constexpr double overHeads = 3;
        for (std::size_t index = 0; index < m_project.cameras.size(); ++index) {
            const glm::dvec3 eye = m_project.cameras[index].eye;
            if (const auto tread = treadAt(inPlan(eye), 0); tread && eye.y < *tread + overHeads) {
                m_project.cameras.edit(index).eye.y = rounded(*tread + overHeads, 10);
            }
        }
    }

    /// `eye` and `target` are in field space.
    void placeCamera(const std::string& name, glm::dvec3 eye, glm::dvec3 target, double follow) {
        const int index = indexByName(m_project.cameras, name);
        Camera& camera = index < 0 ? m_project.cameras.add({{idOf("camera", name), name}}) //
                                   : m_project.cameras.edit(index);
        const auto placed = [&](glm::dvec3 point) {
            return rounded(m_project.field->frame().toWorld(rounded(point, 10)), 1000);
        };
        camera = withIdAndName(camera, Camera{.eye = placed(eye), .target = placed(target), .follow = follow});
    }

    void placeCameras() {
        const double level = m_project.field->level;
        const Block& lower = m_tiers.front().pattern;
        const double top = lower.position.y + BlockShape(lower).treadHeight(lower.rows - 1);
        const std::vector<Block> south = layOutQuarter(m_tiers.front(), Quarter::South);
        const double front = std::ranges::max(south, {}, [](const Block& each) { return each.position.z; }).position.z;
        constexpr double gantryShareOfDepth = 0.6;
        constexpr double targetShareOfHeight = 0.55;
        constexpr double targetBeyondCenter = 10;
        constexpr double broadcastFollow = 0.6;
        // On a gantry over the lower tier: in front of any overhang, and under any roof.
        placeCamera("broadcast", {0, top + roofHeight - 1, front + gantryShareOfDepth * BlockShape(lower).depth()},
                    {0, level + targetShareOfHeight * (top - level), -targetBeyondCenter}, broadcastFollow);
        const TierPlan& outer = m_tiers.back();
        const double size = glm::length(outer.reach + BlockShape(outer.pattern).depth());
        // In bowl sizes: from the centre to the target, and from there to the eye.
        constexpr glm::dvec3 toTarget(-0.06, 0, 0.09);
        constexpr glm::dvec3 toEye(-0.95, 1.55, 1.4);
        const glm::dvec3 target(toTarget.x * size, level, toTarget.z * size);
        placeCamera(aerialCamera, target + size * toEye, target, 0);
    }

    void moveTrees() {
        constexpr double crownRadius = 8;
        constexpr double step = 2;
        const double beyond = 2 * (glm::length(m_tiers.back().reach) + BlockShape(m_tiers.back().pattern).depth());
        for (std::size_t index = 0; index < m_project.trees.size(); ++index) {
            const glm::dvec3 from = m_project.trees[index].position;
            const glm::dvec3 fromCenter = from - glm::dvec3(atHeight(m_project.field->center, 0));
            const glm::dvec3 outwards = facing(yawOf(fromCenter));
            int steps = 0;
            while (glm::length(fromCenter) < beyond && treadAt(inPlan(from + outwards * (step * steps)), crownRadius)) {
                ++steps;
            }
            if (steps > 0) {
                m_project.trees.edit(index).position += glm::round(outwards * (step * steps));
                ++m_report.treesMoved;
            }
        }
    }

    Project& m_project;
    const BowlSettings& m_settings;
    std::vector<TierPlan> m_tiers;
    int m_number;
    /// Lowest tier first.
    std::vector<Block> m_blocks;
    BowlReport m_report;
};

} // namespace

BowlSettings bowlSettingsFor(const Project& project) {
    BowlSettings settings;
    settings.id = newId();
    for (const Region& region : project.regions) {
        if (settings.region.empty()) {
            settings.region = region.id;
        } else if (settings.visitors.empty() && (region.followedSide() == TeamSide::Away ||
                                                 (!region.team.empty() && region.team != project.regions[0].team))) {
            settings.visitors = region.id;
        }
    }
    return settings;
}

Result<BowlReport> buildBowl(Project& project, const BowlSettings& settings) {
    if (settings.replaces) {
        project.stands = {};
    }
    const BowlReport report = BowlBuilder(project, settings).build();
    if (const auto within = checkSeatCount(capacityOf(project)); !within) {
        return tl::unexpected(within.error());
    }
    return checkLimits(project).map([&] { return report; });
}

} // namespace grandstand
