#pragma once

#include "core/bake/stands/StandBaker.h"
#include "core/characters/baking/SkinnedCharacter.h"
#include "core/performance/CacheKey.h"
#include "core/runtime/pack/Pack.h"

// Modes set the height of the head over the seat's point. For somebody much shorter than a person, that point is put
// under the tread, so that they rest on their chair or on the ground and not in the air.

namespace grandstand {

/// How somebody falls short of a person. The defaults are of one who does not.
struct ShortBody {
    /// How far over the seat's point they are posed, for a cartoon that stands on its chair.
    float foothold = 0;
    /// The height of a low rig that is lifted and lowered whole.
    float rigidHeight = 0;
    bool sitsOnGround = true;

    bool operator==(const ShortBody&) const = default;
};

ShortBody shortBodyOf(const SkinnedCharacter& character);

/// For a seat of this block and in a region of this stance.
Stance stanceOf(const ShortBody& body, const BuiltBlock& built, Stance ofRegion);

/// `seats` are those of the last of the crowd's blocks, and `bodies` has one for each person. Gives a key of what
/// was lowered.
CacheKey lowerShortPeople(std::span<SeatRecord> seats, const BuiltBlock& built, std::span<const ShortBody> bodies,
                          const Pack::Crowd& crowd);

} // namespace grandstand
