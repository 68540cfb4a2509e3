#include "core/bake/crowd/CharacterBudget.h"

#include "core/formats/files/ReadAndWrite.h"

namespace grandstand {
namespace {

using enum ViewMirroring;

/// The best first. Each step gives up what shows least. Mirroring everybody comes late, since a flag then changes
/// hands where a mesh gives way to its sprite.
constexpr std::array<CharacterDetail, 14> proposedDetails{{{144, 16, 4, 8, 4, 4, Never},
                                                           {96, 16, 4, 8, 2, 4, Never},
                                                           {96, 12, 4, 6, 2, 3, Never},
                                                           {96, 12, 4, 4, 1, 3, Never},
                                                           {96, 8, 3, 4, 1, 3, Never},
                                                           {48, 12, 4, 4, 2, 3, Never},
                                                           {48, 8, 3, 4, 2, 3, Never},
                                                           {48, 8, 3, 4, 1, 2, Never},
                                                           {48, 8, 3, 2, 1, 2, WhereAlike},
                                                           {36, 8, 3, 2, 1, 2, WhereAlike},
                                                           {24, 8, 3, 2, 1, 2, WhereAlike},
                                                           {24, 8, 3, 2, 1, 2, Always},
                                                           {24, 8, 2, 1, 1, 2, Always},
                                                           {24, 4, 2, 1, 1, 2, Always}}};

} // namespace

CharacterCost CharacterCast::costAt(const CharacterDetail& detail) const {
    CharacterCost cost;
    for (const Shared<LoadedCharacter>& loaded : characters) {
        const SpritePlan plan = planAt(*loaded, detail);
        cost.megabytes += plan.bytes * loaded->character.lookCount / mebibyte;
        cost.sprites += std::int64_t{plan.character.spriteCount()} * loaded->character.lookCount;
    }
    return cost;
}

bool CharacterCast::fits(const CharacterDetail& detail, double megabytes) const {
    const CharacterCost cost = costAt(detail);
    return cost.megabytes <= megabytes && cost.sprites + flatSprites <= maxSprites;
}

CharacterDetail CharacterCast::proposeDetail(double megabytes) const {
    const auto found =
        std::ranges::find_if(proposedDetails, [&](const CharacterDetail& detail) { return fits(detail, megabytes); });
    return found != proposedDetails.end() ? *found : leastCharacterDetail;
}

CharacterDetail CharacterCast::detailFor(const CrowdSettings& crowd) const {
    const bool isAsSet = !crowd.fitsCharacterMemory && fits(crowd.characterDetail, crowd.characterMemory);
    return isAsSet ? crowd.characterDetail : proposeDetail(crowd.characterMemory);
}

} // namespace grandstand
