#pragma once

#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/opengl/PlantDrawing.h"
#include "packaging/engines/c/grandstand.h"

#include <deque>
#include <map>

namespace grandstand {

/// Copies a vector or a matrix into a C array of its size.
template <class Value, class Number, std::size_t Count>
void store(const Value& value, Number (&array)[Count]) {
    std::ranges::copy(std::bit_cast<std::array<Number, Count>>(value), array);
}

inline glm::vec3 pointAt(const float* values) {
    return {values[0], values[1], values[2]};
}

/// A pack's contents as the C header lists them. The pack and the drawings must outlive it.
class PackContents {
public:
    void fill(const Pack& pack, std::span<const Chunk> chunks, const PlantDrawing& plants, const DrawingNeeds& needs);

    const gs_contents& contents() const { return m_contents; }
    std::uint32_t indexOf(const Shader& shader) const { return m_programIndices.at(&shader); }
    static std::uint32_t indexOf(const TextureData& texture) { return std::any_cast<std::uint32_t>(texture.copy); }
    /// -1 where nothing is drawn with that.
    std::int32_t indexOf(const Atlas* atlas, TexelFormat format) const;

private:
    gs_names keep(std::vector<const char*> names);
    gs_names namesOf(const auto& items);
    void addProgram(const Shader& shader);
    void addTexture(const TextureData& data);

    gs_contents m_contents{};
    std::vector<gs_chunk> m_chunks;
    std::vector<gs_species> m_species;
    std::vector<gs_tree> m_trees;
    std::vector<gs_viewpoint> m_viewpoints;
    std::vector<gs_texture> m_textures;
    std::vector<gs_program> m_programs;
    std::deque<std::vector<const char*>> m_nameLists;
    std::deque<std::string> m_texts;
    std::map<const Shader*, std::uint32_t> m_programIndices;
    std::map<std::pair<const Atlas*, TexelFormat>, std::int32_t> m_atlasIndices;
};

} // namespace grandstand
