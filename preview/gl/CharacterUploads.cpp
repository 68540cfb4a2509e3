#include "preview/gl/CharacterUploads.h"

namespace grandstand {

void CharacterUploads::set(const PackCharacters& characters) {
    if (!characters.vertices.isSameAs(m_characters.vertices) ||
        !characters.triangles.isSameAs(m_characters.triangles)) {
        m_arrays.clear();
    }
    m_characters = characters;
}

void CharacterUploads::draw(std::size_t character, std::size_t level, std::size_t instances) {
    const PackCharacter& own = m_characters.all[character];
    const TriangleRange triangles = own.levels[level];
    const auto [entry, isNew] = m_arrays.try_emplace({character, level});
    if (isNew) {
        entry->second.setCharacter(std::span(*m_characters.vertices).subspan(own.firstVertex, own.vertexCount),
                                   std::span(*m_characters.triangles).subspan(triangles.first, triangles.count));
    }
    entry->second.drawCharacter(triangles.count, instances);
}

} // namespace grandstand
