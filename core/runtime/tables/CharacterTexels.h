#pragma once

#include "core/runtime/pack/Pack.h"

// What `gs_crowd` holds of a character.

namespace grandstand {

/// A record for each of its clips.
void appendClipRecords(std::vector<glm::vec4>& texels, const PackCharacter& character);

/// `skins` may be null.
void appendPersonRecord(std::vector<glm::vec4>& texels, const PackCharacter& character, const Pack::Person& person,
                        const Shared<Atlas>& skins);

/// The texel by which a spectator finds one of the character's clips. The records begin at the two texels given.
glm::vec4 clipTexelOf(const PackCharacter& character, int clip, std::size_t clipRecords, std::size_t personRecord);

} // namespace grandstand
