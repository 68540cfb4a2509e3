#include "core/runtime/pack/SeatLinks.h"

namespace grandstand {
namespace {

/// How far, in metres, a billboard may show a person from their seat.
constexpr float tolerance = 0.03F;
constexpr float longestStep = 1.5F;
constexpr int longestStrip = 16;

bool evenlySpaced(std::span<const glm::vec3> points) {
    const glm::vec3 step = (points.back() - points.front()) / static_cast<float>(points.size() - 1);
    const float spacing = glm::length(inPlan(step));
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        if (glm::distance(points[index], points.front() + step * static_cast<float>(index)) > tolerance) {
            return false;
        }
    }
    return spacing > 0.1F && spacing < longestStep;
}

struct BlockRows {
    std::vector<glm::vec3> positions;
    /// Where each row begins in `positions`, and last where the block ends.
    std::vector<std::size_t> starts{0};
};

/// Runs up the steps from each seat that is in no strip yet, to the free seat that best continues the line.
std::vector<std::vector<std::size_t>> findStrips(const BlockRows& rows, std::span<const SeatRecord> seats) {
    std::vector<std::vector<std::size_t>> strips;
    std::vector<bool> taken(rows.positions.size());
    std::vector<glm::vec3> line;
    for (std::size_t row = 0; row + 1 < rows.starts.size(); ++row) {
        for (std::size_t start = rows.starts[row]; start < rows.starts[row + 1]; ++start) {
            if (taken[start]) {
                continue;
            }
            std::vector<std::size_t>& strip = strips.emplace_back(1, start);
            line.assign(1, rows.positions[start]);
            for (std::size_t next = row + 1; next + 1 < rows.starts.size() && strip.size() < longestStrip; ++next) {
                const glm::vec3 step = line.size() > 1 ? line.back() - line[line.size() - 2]
                                                       : facing(fullTurn * unpackTurns(seats[start].yaw)) * -0.8F;
                std::size_t best = start;
                float nearest = longestStep;
                for (std::size_t seat = rows.starts[next]; seat < rows.starts[next + 1]; ++seat) {
                    const float distance = glm::length(inPlan(rows.positions[seat] - line.back() - step));
                    if (!taken[seat] && distance < nearest) {
                        nearest = distance;
                        best = seat;
                    }
                }
                line.push_back(rows.positions[best]);
                if (best == start || best - strip.back() > UINT16_MAX || !evenlySpaced(line)) {
                    break;
                }
                taken[best] = true;
                strip.push_back(best);
            }
        }
    }
    return strips;
}

} // namespace

std::vector<int> splitIntoBenches(std::span<const glm::vec3> row, int longest) {
    std::vector<int> lengths;
    while (!row.empty()) {
        int length = 1;
        while (length < std::min<std::ptrdiff_t>(longest, std::ssize(row)) && evenlySpaced(row.first(length + 1))) {
            ++length;
        }
        lengths.push_back(length);
        row = row.subspan(length);
    }
    return lengths;
}

std::vector<LinkRecord> linksOf(const Pack::Block& block, std::span<const SeatRecord> seats, int benchSize) {
    BlockRows rows;
    for (const SeatRecord& seat : seats) {
        rows.positions.push_back(block.positionOf(seat));
    }
    std::vector<LinkRecord> links(seats.size());
    for (const int length : block.rows) {
        std::size_t seat = rows.starts.back();
        rows.starts.push_back(seat + length);
        for (const int bench : splitIntoBenches(std::span(rows.positions).subspan(seat, length), benchSize)) {
            links[seat].benchSeats = static_cast<std::uint8_t>(bench);
            seat += bench;
        }
    }
    for (const auto& strip : findStrips(rows, seats)) {
        links[strip.front()].stripSeats = static_cast<std::uint8_t>(strip.size());
        for (std::size_t index = 1; index < strip.size(); ++index) {
            links[strip[index - 1]].toNextInStrip = static_cast<std::uint16_t>(strip[index] - strip[index - 1]);
        }
    }
    return links;
}

Records<LinkRecord> linksOf(const Pack::Crowd& crowd) {
    std::vector<LinkRecord> links;
    for (const Pack::Block& block : crowd.blocks) {
        const auto own =
            linksOf(block, std::span(*crowd.seats).subspan(links.size(), block.seatCount()), crowd.benchSize);
        links.insert(links.end(), own.begin(), own.end());
    }
    return Records<LinkRecord>(std::move(links));
}

} // namespace grandstand
