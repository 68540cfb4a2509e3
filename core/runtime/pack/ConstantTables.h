#pragma once

#include "core/base/Math.h"
#include "core/base/SharedRecords.h"

#include <string_view>
#include <vector>

namespace grandstand {

struct TexelRecord {
    static constexpr std::string_view layout = "texel:f32x4";

    glm::vec4 texel{0};
};
static_assert(sizeof(TexelRecord) == 16);

using FloatTable = Records<TexelRecord>;

/// What an export works out from the rest of a pack, so that a port need not. A `Pack` does not hold these, so they
/// cannot go stale in one.
struct ConstantTables {
    /// The `gs_settings` of its batches.
    struct OfSpecies {
        FloatTable bark;
        std::vector<FloatTable> groups;
        std::vector<FloatTable> impostors;
    };

    /// `gs_crowd`.
    FloatTable crowd;
    std::vector<OfSpecies> species;
    /// The `gs_settings` of each bed.
    std::vector<FloatTable> reeds;
    /// Each block's seats, bounds and lead seat.
    FloatTable blocks;
    /// Each scenario's light.
    FloatTable lights;
};

} // namespace grandstand
