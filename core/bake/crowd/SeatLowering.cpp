#include "core/bake/crowd/SeatLowering.h"

namespace grandstand {
namespace {

/// A block that builds nothing, and was found on no model, is taken to have a game's own chairs.
bool hasChairsToRestOn(const BuiltBlock& built) {
    const Block& block = *built.block;
    const bool isOnBareSteps =
        block.structure == Structure::None && !built.stand->model.empty() && built.standingStep == 0;
    return block.hasChairs() && !isOnBareSteps;
}

/// In metres.
double loweringOf(const ShortBody& body, bool hasChair, double restingHead) {
    if (body.rigidHeight > 0) {
        return std::max(restingHead - body.rigidHeight - (hasChair ? chairPanHeight : 0), 0.0);
    }
    return hasChair ? 0 : body.foothold;
}

} // namespace

ShortBody shortBodyOf(const SkinnedCharacter& character) {
    // A statue of a person's size moves as a person does.
    const bool isLow = character.rig.stanceRows == 0 && character.rig.standingHead < sittingHead;
    return {.foothold = character.foothold, .rigidHeight = isLow ? static_cast<float>(character.rig.standingHead) : 0};
}

CacheKey lowerShortPeople(std::span<SeatRecord> seats, const BuiltBlock& built, std::span<const ShortBody> bodies,
                          const Pack::Crowd& crowd) {
    const bool hasChair = hasChairsToRestOn(built);
    const double seatedHead = crowd.modes[crowd.restMode].center;
    // By stance.
    const std::array heads{seatedHead, std::max(seatedHead, crowd.standingHeight), std::min(seatedHead, groundHead)};
    CacheKey key;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        SeatRecord& seat = seats[index];
        const double head = heads[static_cast<std::size_t>(crowd.regions[seat.region].stance)];
        if (const double metres = loweringOf(bodies[seat.person()], hasChair, head); metres > 0) {
            const double steps = seat.offset.y - std::round(metres / crowd.blocks.back().step);
            seat.offset.y = static_cast<std::int16_t>(std::max<double>(steps, INT16_MIN));
            key.add(index).add(seat.offset.y);
        }
    }
    return key;
}

} // namespace grandstand
