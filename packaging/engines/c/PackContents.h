#pragma once

#include "core/runtime/opengl/DrawSink.h"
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

/// A pack's contents as the C header lists them. All that it is filled from must outlive it.
class PackContents {
public:
    void fill(const Batches& batches, const FrameTables& frame, const DrawingNeeds& needs);
    /// For after `fill`, once the batches have meshes. Nothing that is listed moves.
    void addCharacters(const Batch& batch, const Pack& pack, const DrawingNeeds& needs);

    const gs_characters& characters() const { return m_characters; }
    const gs_contents& listing() const { return m_contents; }
    std::uint32_t programOf(const Shader& shader) const { return m_programIndices.at(&shader); }
    /// Among the textures. Their entry takes the table's present height.
    std::uint32_t textureOf(const ShaderTable& table);
    /// Its colours and its mask among the textures, or -1.
    std::array<std::int32_t, 2> texturesOf(const Atlas* atlas) const;

private:
    gs_names keep(std::vector<const char*> names);
    gs_names namesOf(const auto& items);
    void addProgram(const Shader& shader);
    void addTexture(const ShaderTable& table);
    void addTextures(const Atlas& atlas);
    std::uint32_t addTable(const ShaderTable& table, const ShaderTable* previous = nullptr);
    void addNeeds(const DrawingNeeds& needs);
    /// Adds its tables and textures.
    gs_batch describeBatch(const Batch& batch, const Pack& pack);

    gs_contents m_contents{};
    gs_characters m_characters{};
    std::vector<gs_character> m_meshes;
    std::vector<gs_chunk> m_chunks;
    std::vector<gs_species> m_species;
    std::vector<gs_tree> m_trees;
    std::vector<gs_viewpoint> m_viewpoints;
    std::vector<gs_batch> m_batches;
    std::vector<gs_table> m_tables;
    std::vector<gs_instance> m_instances;
    std::vector<std::vector<gs_instance>> m_instancesBySpecies;
    std::deque<std::vector<std::uint32_t>> m_tableLists;
    std::vector<gs_texture> m_textures;
    std::vector<gs_program> m_programs;
    std::deque<std::vector<const char*>> m_nameLists;
    std::deque<std::string> m_texts;
    std::map<const Shader*, std::uint32_t> m_programIndices;
    std::map<const ShaderTable*, std::uint32_t> m_tableIndices;
    std::map<const ShaderTable*, std::uint32_t> m_textureIndices;
    std::map<const Atlas*, std::array<std::int32_t, 2>> m_atlasIndices;
};

} // namespace grandstand
