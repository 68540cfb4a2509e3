#pragma once

#include "preview/gl/Texture.h"

#include <map>
#include <optional>

namespace grandstand {

/// The textures of tables and atlases. Each is uploaded when it is first bound, and kept while its source lives.
class TextureUploads {
public:
    struct AtlasTextures {
        Texture colors;
        Texture masks;
        /// The level of the atlas that is their finest.
        int firstLevel = 0;
    };

    /// One that changes every frame is uploaded again.
    const Texture& of(const Shared<ShaderTable>& table);
    const AtlasTextures& of(const Shared<Atlas>& atlas);
    /// Uploads `atlas` from `level` on, unless it has that level already. The finest levels are most of its memory.
    const AtlasTextures& require(const Shared<Atlas>& atlas, int level);
    /// The finest level of `atlas` that is uploaded, if any is.
    std::optional<int> firstLevelOf(const Shared<Atlas>& atlas) const;

    void forgetUnused();

private:
    template <class Source, class Copy>
    using Copies = std::map<std::weak_ptr<const Source>, Copy, std::owner_less<>>;

    Copies<ShaderTable, Texture> m_tables;
    Copies<Atlas, AtlasTextures> m_atlases;
};

} // namespace grandstand
