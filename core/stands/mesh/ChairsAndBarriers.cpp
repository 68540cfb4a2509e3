#include "core/stands/mesh/ChairsAndBarriers.h"

#include "core/stands/mesh/BlockSurfaces.h"

#include <span>

namespace grandstand {
namespace {

/// Each run is tested afresh as it grows, so very long ones would be slow.
constexpr int longestRun = 32;
/// In metres over the tread.
constexpr float chairLipHeight = 0.44F;
constexpr float chairHingeHeight = 0.4F;
constexpr float chairBackHeight = 0.82F;

/// Splits a row into straight runs of seats that touch, and that `together` lets share one.
std::vector<std::span<const Seat>> runsOf(std::span<const Seat> row, const Block& block, const auto& together) {
    // In seat widths.
    constexpr double leastSpacing = 0.6;
    constexpr double mostSpacing = 1.4;
    // The whole step from seat to seat, over its part along the row.
    constexpr double mostSlant = 1.02;
    const auto touch = [&](const Seat& left, const Seat& right) {
        const glm::vec3 step = right.position - left.position;
        const double along = glm::dot(step, across(left.yaw));
        return right.column == left.column + 1 && along > leastSpacing * block.seatWidth &&
               along < mostSpacing * block.seatWidth && glm::length(step) < mostSlant * along;
    };
    std::vector<std::span<const Seat>> runs;
    while (!row.empty()) {
        std::size_t count = 1;
        while (count < row.size() && touch(row[count - 1], row[count]) && together(row[count - 1], row[count])) {
            ++count;
        }
        for (const int length : benchesOf(row.first(count), longestRun)) {
            runs.push_back(row.first(length));
            row = row.subspan(length);
        }
    }
    return runs;
}

/// The left and the right end of a run, `back` metres behind its spectators and `height` above their tread.
std::array<glm::vec3, 2> endsOf(std::span<const Seat> run, const Block& block, float back, float height) {
    const Seat& first = run.front();
    const Seat& last = run.back();
    const glm::vec3 step = run.size() > 1 ? (last.position - first.position) / static_cast<float>(run.size() - 1)
                                          : across(first.yaw) * static_cast<float>(block.seatWidth);
    return {first.position - step / 2.0F - facing(first.yaw) * back + worldUp * height,
            last.position + step / 2.0F - facing(last.yaw) * back + worldUp * height};
}

float lightOf(const Seat& seat, const Block& block, const ShadeGrid& shade) {
    const float part = (static_cast<float>(seat.column) + 0.5F) / static_cast<float>(columnsIn(block, seat.row));
    return lightAmongSeats(block, shade, seat.row, part) * paintedLight(block, seat);
}

} // namespace

Mesh buildChairs(const Block& block, Color color, const ShadeGrid& shade) {
    // In metres.
    constexpr double farthestBack = 0.37;
    constexpr double riserGap = 0.02;
    constexpr float lipBehindSpectator = 0.03F;
    constexpr float backLean = 0.08F;
    const Seating seating = layOutSeats(block, SeatSet::Chairs);
    const auto back = static_cast<float>(std::min(farthestBack, block.rowDepth / 2 - riserGap));
    const auto shadedAlike = [&](const Seat& left, const Seat& right) {
        return block.shade.empty() || paintedLight(block, left) == paintedLight(block, right);
    };
    Mesh mesh;
    for (int row = 0; row < seating.rowCount(); ++row) {
        for (const auto run : runsOf(seating.row(row), block, shadedAlike)) {
            const auto lip = endsOf(run, block, lipBehindSpectator, chairLipHeight);
            const auto hinge = endsOf(run, block, back - backLean, chairHingeHeight);
            const auto top = endsOf(run, block, back, chairBackHeight);
            const auto repeats = static_cast<float>(run.size());
            const glm::u8vec4 left = vertexColor(color, lightOf(run.front(), block, shade));
            const glm::u8vec4 right = vertexColor(color, lightOf(run.back(), block, shade));
            mesh.addQuad({hinge[0], hinge[1], top[1], top[0]}, left, {0, 0}, {repeats, 0.5F});
            mesh.addQuad({lip[0], lip[1], hinge[1], hinge[0]}, left, {0, 0.5F}, {repeats, 1});
            for (const std::size_t corner : {1, 2, 5, 6}) {
                std::span(mesh.vertices).last(8)[corner].color = right;
            }
        }
    }
    return mesh;
}

void addBarriers(Mesh& mesh, const Block& block, Color color, const ShadeGrid& shade) {
    constexpr double metresApart = 3.2;
    constexpr int seatsLong = 6;
    constexpr int seatsRepeat = 10;
    constexpr float height = 1.05F;
    constexpr double behindNose = 0.06;
    const Seating seating = layOutSeats(block, SeatSet::Chairs);
    const int rowsApart = std::max(1, static_cast<int>(std::lround(metresApart / block.rowDepth)));
    const auto ahead = static_cast<float>(behindNose - block.rowDepth / 2);
    for (int row = rowsApart / 2; row < seating.rowCount(); row += rowsApart) {
        const auto barred = [&](const Seat& seat) {
            return (seat.column + row / rowsApart * seatsRepeat / 2) % seatsRepeat < seatsLong;
        };
        const auto alike = [&](const Seat& left, const Seat& right) { return barred(left) == barred(right); };
        for (const auto run : runsOf(seating.row(row), block, alike)) {
            if (!barred(run.front()) || run.size() < 2) {
                continue;
            }
            const auto [left, right] = endsOf(run, block, ahead, height);
            const glm::u8vec4 paint = vertexColor(color, lightOf(run.front(), block, shade));
            mesh.addRod(left, right, 0.05F, 0.05F, 4, paint);
            for (const float part : {0.15F, 0.85F}) {
                const glm::vec3 head = glm::mix(left, right, part);
                mesh.addRod(head - worldUp * height, head, 0.05F, 0.04F, 3, paint);
            }
        }
    }
}

} // namespace grandstand
