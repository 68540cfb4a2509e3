#include "preview/gl/TextureUploads.h"

namespace grandstand {

const Texture& TextureUploads::of(const Shared<ShaderTable>& table) {
    const auto [entry, isNew] = m_tables.try_emplace(table);
    if (isNew || table->use == ShaderTable::Use::EveryFrame) {
        entry->second.setTable(*table);
    }
    return entry->second;
}

const TextureUploads::AtlasTextures& TextureUploads::of(const Shared<Atlas>& atlas) {
    return require(atlas, firstLevelOf(atlas).value_or(0));
}

std::optional<int> TextureUploads::firstLevelOf(const Shared<Atlas>& atlas) const {
    const auto found = m_atlases.find(atlas);
    return found == m_atlases.end() ? std::nullopt : std::optional(found->second.firstLevel);
}

const TextureUploads::AtlasTextures& TextureUploads::require(const Shared<Atlas>& atlas, int level) {
    if (firstLevelOf(atlas) > level) {
        m_atlases.erase(atlas);
    }
    const auto [entry, isNew] = m_atlases.try_emplace(atlas);
    if (AtlasTextures& textures = entry->second; isNew) {
        textures.firstLevel = level;
        textures.colors.setColors(*atlas, level);
        if (!atlas->mask.empty()) {
            textures.masks.setMasks(*atlas, level);
        }
    }
    return entry->second;
}

void TextureUploads::forgetUnused() {
    const auto isGone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(m_tables, isGone);
    std::erase_if(m_atlases, isGone);
}

} // namespace grandstand
