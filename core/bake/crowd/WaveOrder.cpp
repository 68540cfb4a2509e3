#include "core/bake/crowd/WaveOrder.h"

#include "core/performance/ParallelFor.h"
#include "core/stands/seats/FrontRowLoop.h"

#include <map>

namespace grandstand {
namespace {

void groupIntoBenches(const Seating& seating, int benchSize, std::span<float> turns) {
    for (int row = 0; row < seating.rowCount(); ++row) {
        for (const int length : benchesOf(seating.row(row), benchSize)) {
            const float middle = turns[length / 2];
            std::fill_n(turns.begin(), length, middle);
            turns = turns.subspan(length);
        }
    }
}

void groupIntoRing(std::span<const BuiltBlock> blocks, std::vector<std::vector<float>>& turns) {
    const auto groupOf = [&](std::size_t block) {
        const int group = blocks[block].block->waveGroup;
        return group > 0 ? group : -1 - static_cast<int>(block);
    };
    // A group may lie across the line's start, so its middle is a mean of directions.
    std::map<int, glm::vec3> directions;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        for (const float turn : turns[block]) {
            directions.try_emplace(groupOf(block), 0).first->second += facing(fullTurn * turn);
        }
    }
    std::vector<std::pair<float, int>> order;
    for (const auto& [group, direction] : directions) {
        order.emplace_back(glm::fract(yawOf(direction) / fullTurn), group);
    }
    std::sort(order.begin(), order.end());
    std::map<int, float> places;
    for (std::size_t place = 0; place < order.size(); ++place) {
        places[order[place].second] = static_cast<float>(place) / static_cast<float>(order.size());
    }
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        std::fill(turns[block].begin(), turns[block].end(), places[groupOf(block)]);
    }
}

} // namespace

WaveOrder placeAlongWave(std::span<const BuiltBlock> blocks, const CrowdSettings& crowd, const FieldFrame& field) {
    std::vector<const Seating*> seatings;
    for (const BuiltBlock& built : blocks) {
        seatings.push_back(built.seating.get());
    }
    const FrontRowLoop line(seatings, field);
    WaveOrder places{line.length(), std::vector<std::vector<float>>(blocks.size())};
    parallelFor(blocks.size(), [&](std::size_t block) {
        places.turns[block] = line.turnsOf(*seatings[block]);
        for (float& turn : places.turns[block]) {
            turn = crowd.waveClockwise ? turn : 1 - turn;
        }
        if (crowd.benchMovesAsOne) {
            groupIntoBenches(*seatings[block], crowd.benchSize, places.turns[block]);
        }
    });
    if (crowd.waveKind == WaveKind::Ring) {
        groupIntoRing(blocks, places.turns);
    }
    return places;
}

} // namespace grandstand
