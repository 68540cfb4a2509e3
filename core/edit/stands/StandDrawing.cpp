#include "core/edit/stands/StandDrawing.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/stands/bowl/BlocksOfTier.h"
#include "core/stands/checks/UsualDimensions.h"
#include "core/stands/seats/BlockShape.h"

#include <numeric>

namespace grandstand {
namespace {

constexpr double cornerRadius = 8;

double yawAlong(glm::dvec2 direction) {
    return std::atan2(-direction.y, direction.x);
}

/// Positive where `point` lies in front of a stand that runs from left to right along the line.
double sideOf(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/// Adds blocks along `length` of front edge, which starts at `from` with `yaw` and wraps round `sweep` radians.
void addRun(std::vector<Block>& blocks, const Block& pattern, glm::dvec2 from, double yaw, double length,
            double sweep) {
    const double outer = length + sweep * BlockShape(pattern).depth();
    if (outer < pattern.aisle + pattern.seatWidth) {
        return;
    }
    const int count = blocksAlong(outer, mostSeatsBetweenAisles * pattern.seatWidth + pattern.aisle);
    for (int index = 0; index < count; ++index) {
        const double part = (index + 0.5) / count;
        const double half = part * sweep / 2;
        const double chord = part * length * (half > 0 ? std::sin(half) / half : 1);
        Block& block = blocks.emplace_back(pattern);
        block.position = tidy(glm::dvec3(from.x + chord * std::cos(yaw - half), pattern.position.y,
                                         from.y - chord * std::sin(yaw - half)));
        block.yaw = tidy(std::remainder(glm::degrees(yaw - 2 * half), 360));
        block.width = std::max(0.5, tidy(length / count));
        block.curve = tidy(glm::degrees(sweep) / count);
    }
}

/// Where two lines meet.
struct StandCorner {
    /// How far from it the straight runs end.
    double clearance = 0;
    /// Positive where it wraps round the spectators' view.
    double sweep = 0;
};

StandCorner cornerAt(glm::dvec2 before, glm::dvec2 point, glm::dvec2 after, double depth) {
    constexpr double mostShareOfSide = 0.45;
    const double sweep = std::remainder(yawAlong(point - before) - yawAlong(after - point), 2 * std::numbers::pi);
    const double reach = std::tan(std::abs(sweep) / 2);
    const double room = mostShareOfSide * std::min(glm::distance(before, point), glm::distance(point, after));
    return {sweep > 0 ? std::min(cornerRadius * reach, room) : depth * reach, sweep};
}

} // namespace

std::vector<Block> blocksAlongLines(const Block& pattern, std::span<const glm::dvec2> points, glm::dvec2 fieldCenter) {
    std::vector<glm::dvec2> line;
    std::ranges::unique_copy(points, std::back_inserter(line));
    double towardsField = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        towardsField += sideOf(line[index - 1], line[index], fieldCenter);
    }
    if (towardsField < 0) {
        std::ranges::reverse(line);
    }
    const double depth = BlockShape(pattern).depth();
    std::vector<StandCorner> corners(line.size());
    for (std::size_t index = 1; index + 1 < line.size(); ++index) {
        corners[index] = cornerAt(line[index - 1], line[index], line[index + 1], depth);
    }
    if (line.size() > 3 && line.front() == line.back()) {
        corners.front() = corners.back() = cornerAt(line[line.size() - 2], line[0], line[1], depth);
    }
    std::vector<Block> blocks;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const glm::dvec2 along = glm::normalize(line[index] - line[index - 1]);
        const double start = corners[index - 1].clearance;
        const auto [end, sweep] = corners[index];
        addRun(blocks, pattern, line[index - 1] + along * start, yawAlong(along),
               glm::distance(line[index - 1], line[index]) - start - end, 0);
        if (sweep > 0) {
            addRun(blocks, pattern, line[index] - along * end, yawAlong(along), end / std::tan(sweep / 2) * sweep,
                   sweep);
        }
    }
    return blocks;
}

std::vector<Block> blocksAlongArc(const Block& pattern, glm::dvec2 from, glm::dvec2 to, glm::dvec2 bulge,
                                  glm::dvec2 fieldCenter) {
    constexpr double straightChordsPerBulge = 200;
    const double chord = glm::distance(from, to);
    const double offset = chord > 0 ? sideOf(from, to, bulge) / chord : 0;
    if (std::abs(offset) <= chord / straightChordsPerBulge) {
        return blocksAlongLines(pattern, std::array{from, to}, fieldCenter);
    }
    if (offset > 0) {
        std::swap(from, to);
    }
    const double half = 2 * std::atan(std::min(1.0, 2 * std::abs(offset) / chord));
    std::vector<Block> blocks;
    addRun(blocks, pattern, from, yawAlong(to - from) + half, chord * half / std::sin(half), 2 * half);
    return blocks;
}

std::string compassName(glm::dvec3 place, const Field& field) {
    place = field.frame().toField(place);
    if (std::abs(place.x) / field.length > std::abs(place.z) / field.width) {
        return place.x > 0 ? "East" : "West";
    }
    return place.z > 0 ? "South" : "North";
}

Result<Id> addStand(Project& project, const std::vector<Block>& blocks) {
    if (blocks.empty()) {
        return fail("The stand is too short to hold a seat.");
    }
    Stand stand;
    stand.id = newId();
    const double curve =
        std::transform_reduce(blocks.begin(), blocks.end(), 0.0, std::plus(), std::mem_fn(&Block::curve));
    constexpr double leastRingDegrees = 300;
    stand.name = curve > leastRingDegrees ? "Ring" : compassName(blocks[blocks.size() / 2].position, *project.field);
    for (Block block : blocks) {
        if (const auto inWorld = schemaOf<Block>().parameter("position")->validate(block.position); !inWorld) {
            return tl::unexpected(inWorld.error());
        }
        block.id = newId();
        block.name = stand.name + " " + std::to_string(stand.blocks.size() + 1);
        stand.blocks.add(std::move(block));
    }
    return insertCopy(project, project.id, *schemaOf<Project>().list("stands"), stand);
}

} // namespace grandstand
