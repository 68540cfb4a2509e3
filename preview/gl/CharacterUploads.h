#pragma once

#include "preview/gl/Geometry.h"

#include <map>

namespace grandstand {

/// The characters' meshes on the GPU. Each level of each is uploaded when it is first drawn.
class CharacterUploads {
public:
    /// Keeps what is uploaded while the records are the same.
    void set(const PackCharacters& characters);
    void draw(std::size_t character, std::size_t level, std::size_t instances);

private:
    PackCharacters m_characters;
    /// By character and level.
    std::map<std::pair<std::size_t, std::size_t>, VertexArray> m_arrays;
};

} // namespace grandstand
