#pragma once

#include "core/atlas/AtlasPacking.h"
#include "core/base/Progress.h"

#include <map>

namespace grandstand {

/// The sprites of one person of flat art, or of one look of a character.
struct DrawnSprites {
    std::vector<Shared<AtlasSprite>> sprites;
    /// Null for flat art.
    Shared<AtlasSprite> skin;
};

/// Is told how many more sprites are done, from any thread, and answers whether to go on.
using SpriteCounter = std::function<bool(int)>;

struct SpriteJob {
    /// A hash of all that it draws from.
    std::uint64_t key = 0;
    int count = 0;
    /// It gives nothing once it has been told to stop.
    std::function<std::optional<DrawnSprites>(const SpriteCounter&)> draw;
};

/// Packs the crowd's sprites and skins in the order of their jobs, and draws only those that it has not drawn before.
class CrowdAtlasBaker {
public:
    /// What was drawn before a cancel is kept for the next call.
    Result<> bake(std::span<const SpriteJob> jobs, AtlasStorage storage, const Progress& progress);

    const Shared<Atlas>& atlas() const { return m_atlas; }
    /// Null where no job has a skin.
    const Shared<Atlas>& skins() const { return m_skins; }

private:
    Shared<Atlas> m_atlas;
    Shared<Atlas> m_skins;
    /// The keys of the jobs that those hold, in their order.
    std::vector<std::uint64_t> m_packed;
    std::map<std::uint64_t, DrawnSprites> m_drawn;
};

} // namespace grandstand
