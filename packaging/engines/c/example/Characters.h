#pragma once

#include "OpenGl.h"

#include <grandstand.h>

#include <cstdint>
#include <vector>

/// The meshes of a pack's characters, on the GPU.
class CharacterMeshes {
public:
    /// Make it before anything reads the contents' textures or programs, to which it adds. Throws on failure.
    explicit CharacterMeshes(gs_player* player);

    const gs_characters& listing() const { return *m_listing; }
    /// For an engine that adds attributes for its instances.
    void bind(std::uint32_t character) const { glBindVertexArray(m_arrays[character]); }
    void draw(std::uint32_t character, std::uint32_t level, std::uint32_t instances) const;

private:
    const gs_characters* m_listing;
    std::vector<GLuint> m_arrays;
};
