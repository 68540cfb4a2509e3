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

/// On a chair, a rig of a metre or more is as high as somebody seated, and so moves as they do.
bool isLowered(const ShortBody& body, bool hasChair) {
    return body.rigidHeight > 0 ? body.rigidHeight < 1 || !hasChair : body.foothold > 0 && !hasChair;
}

/// In metres, for a seat whose head rests at `standingHead`.
double loweringOf(const ShortBody& body, bool hasChair, double standingHead) {
    if (!isLowered(body, hasChair)) {
        return 0;
    }
    return body.rigidHeight > 0 ? standingHead - body.rigidHeight - (hasChair ? chairPanHeight : 0) : body.foothold;
}

} // namespace

ShortBody shortBodyOf(const SkinnedCharacter& character) {
    // A statue of a person's size moves as a person does.
    const bool isLow = character.rig.stanceRows == 0 && character.rig.standingHead < sittingHead;
    return {.foothold = character.foothold,
            .rigidHeight = isLow ? static_cast<float>(character.rig.standingHead) : 0,
            .sitsOnGround = character.sitsOnGround};
}

Stance stanceOf(const ShortBody& body, const BuiltBlock& built, Stance ofRegion) {
    const Block& block = *built.block;
    const Stance wanted = block.terrace || ofRegion == Stance::Standing ? Stance::Standing
                          : block.onGround                              ? Stance::Ground
                                                                        : ofRegion;
    const bool cannotSit = wanted == Stance::Ground && !body.sitsOnGround;
    return cannotSit || isLowered(body, hasChairsToRestOn(built)) ? Stance::Upright : wanted;
}

CacheKey lowerShortPeople(std::span<SeatRecord> seats, const BuiltBlock& built, std::span<const ShortBody> bodies,
                          const Pack::Crowd& crowd) {
    const bool hasChair = hasChairsToRestOn(built);
    CacheKey key;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        SeatRecord& seat = seats[index];
        if (const double metres = loweringOf(bodies[seat.person()], hasChair, crowd.standingHeight); metres > 0) {
            const double steps = seat.offset.y - std::round(metres / crowd.blocks.back().step);
            seat.offset.y = static_cast<std::int16_t>(std::max<double>(steps, INT16_MIN));
            key.add(index).add(seat.offset.y);
        }
    }
    return key;
}

} // namespace grandstand
