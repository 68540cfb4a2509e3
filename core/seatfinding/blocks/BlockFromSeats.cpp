#include "core/seatfinding/blocks/BlockFromSeats.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr std::size_t mostRows = 200;

/// One row of a block, in the pieces that entrances and aisles leave.
using Pieces = std::vector<Row>;

glm::vec3 middleOf(const Row& row) {
    return (row[(row.size() - 1) / 2].position + row[row.size() / 2].position) / 2.0F;
}

/// The front row first, and in each the leftmost piece first.
std::vector<Pieces> sortIntoRows(std::vector<Row> pieces, float yaw) {
    constexpr float sameRowWithin = 0.065F;
    constexpr float overlapMargin = 0.1F;
    const auto sideOf = [&](const RowSpot& spot) { return glm::dot(spot.position, across(yaw)); };
    const auto heightOf = [](const Row& piece) { return middleOf(piece).y; };
    std::ranges::stable_sort(pieces, {}, heightOf);
    std::vector<Pieces> rows;
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto end = std::ranges::upper_bound(first, pieces.end(), heightOf(*first) + sameRowWithin, {}, heightOf);
        std::ranges::stable_sort(first, end, {},
                                 [&](const Row& piece) { return -glm::dot(middleOf(piece), facing(yaw)); });
        for (rows.emplace_back(); first != end; ++first) {
            const auto overlaps = [&](const Row& other) {
                return sideOf(first->front()) < sideOf(other.back()) + overlapMargin &&
                       sideOf(other.front()) < sideOf(first->back()) + overlapMargin;
            };
            (std::ranges::any_of(rows.back(), overlaps) ? rows.emplace_back() : rows.back()).push_back(*first);
        }
    }
    for (Pieces& row : rows) {
        std::ranges::stable_sort(row, {}, [&](const Row& piece) { return sideOf(piece.front()); });
    }
    return rows;
}

/// Whether `seats`, each a run of one, are evenly spaced and turned between the first and the last.
bool formOneRun(std::span<const SeatRun> seats, double tolerance) {
    constexpr int degreesPerMetre = 100;
    const double turn = std::remainder(seats.back().yaws.x - seats.front().yaws.x, 360);
    for (std::size_t index = 1; index + 1 < seats.size(); ++index) {
        const double part = static_cast<double>(index) / static_cast<double>(seats.size() - 1);
        const double yawError = std::remainder(seats.front().yaws.x + part * turn - seats[index].yaws.x, 360);
        if (glm::distance(glm::mix(seats.front().from, seats.back().from, part), seats[index].from) > tolerance ||
            std::abs(yawError) > degreesPerMetre * tolerance) {
            return false;
        }
    }
    return true;
}

void listRow(Block& block, int row, const Pieces& pieces, std::span<const LooseSeat> sources) {
    constexpr double laidTolerance = 0.02;
    constexpr double placedTolerance = 0.004;
    const auto yaw = static_cast<float>(glm::radians(block.yaw));
    int column = 0;
    for (const Row& piece : pieces) {
        std::vector<SeatRun> seats;
        for (const RowSpot& spot : piece) {
            const LooseSeat source = spot.source < 0 ? LooseSeat() : sources[spot.source];
            const glm::vec3 offset = spot.position - glm::vec3(block.position);
            const glm::dvec3 place(glm::dot(offset, across(yaw)), offset.y, glm::dot(offset, facing(yaw)));
            const double turn = glm::degrees(wrapAngle(source.yaw.value_or(yawOf(spot.front)) - yaw));
            seats.push_back({.row = row,
                             .count = 1,
                             .from = rounded(place, 1000),
                             .to = rounded(place, 1000),
                             .yaws = glm::dvec2(rounded(turn, 10))});
            paintOver(block.paint, {row, column++, 1, source.region});
        }
        // Seats that the artist placed are kept more closely than those that were laid along a line.
        const double tolerance = piece.front().source < 0 ? laidTolerance : placedTolerance;
        for (std::span<const SeatRun> rest = seats; !rest.empty();) {
            std::size_t count = 1;
            while (count < rest.size() && formOneRun(rest.first(count + 1), tolerance)) {
                ++count;
            }
            const SeatRun& last = rest[count - 1];
            block.listed.push_back({.row = row,
                                    .count = static_cast<int>(count),
                                    .from = rest[0].from,
                                    .to = last.to,
                                    .yaws = {rest[0].yaws.x, last.yaws.y}});
            rest = rest.subspan(count);
        }
    }
}

/// Sets the parameters that tools and chairs are sized by to what the seats show.
void measure(Block& block, std::span<const Pieces> rows) {
    std::vector<float> widths;
    std::vector<float> depths;
    std::vector<float> rises;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Row& piece = rows[row].front();
        if (piece.size() > 1) {
            widths.push_back(lengthOf(piece) / static_cast<float>(piece.size() - 1));
        }
        if (row > 0) {
            const glm::vec3 step = middleOf(piece) - middleOf(rows[row - 1].front());
            depths.push_back(-glm::dot(step, piece[piece.size() / 2].front));
            rises.push_back(step.y);
        }
    }
    const auto set = [&](std::string_view key, const std::vector<float>& values) {
        const Parameter& parameter = *schemaOf<Block>().parameter(key);
        if (!values.empty()) {
            parameter.set(
                block, std::clamp(rounded<double>(medianOf(values), 100), parameter.range.low, parameter.range.high));
        }
    };
    set("seatWidth", widths);
    set("rowDepth", depths);
    set("rise", rises);
    const float span = glm::distance(rows[0].front().front().position, rows[0].back().back().position);
    set("width", {span + static_cast<float>(block.seatWidth)});
    block.rows = static_cast<int>(rows.size());
    block.aisle = 0;
}

} // namespace

std::vector<Block> listedBlocks(std::vector<Row> pieces, std::span<const LooseSeat> sources) {
    glm::vec3 front(0);
    for (const Row& piece : pieces) {
        front += piece[piece.size() / 2].front * static_cast<float>(piece.size());
    }
    const std::vector<Pieces> rows = sortIntoRows(std::move(pieces), yawOf(front));
    std::vector<Block> blocks;
    for (std::size_t first = 0; first < rows.size(); first += mostRows) {
        const auto own = std::span(rows).subspan(first, std::min(mostRows, rows.size() - first));
        Block& block = blocks.emplace_back();
        block.position =
            rounded(glm::dvec3(own[0].front().front().position + own[0].back().back().position) / 2.0, 1000);
        block.yaw = rounded<double>(glm::degrees(yawOf(front)), 10);
        block.structure = Structure::None;
        measure(block, own);
        for (std::size_t row = 0; row < own.size(); ++row) {
            listRow(block, static_cast<int>(row), own[row], sources);
        }
    }
    return blocks;
}

} // namespace grandstand
