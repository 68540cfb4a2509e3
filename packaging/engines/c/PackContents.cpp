#include "packaging/engines/c/PackContents.h"

#include "core/runtime/opengl/ShaderSource.h"

namespace grandstand {
namespace {

static_assert(GS_SHEET_MASKS == static_cast<int>(TexelFormat::AtlasMasks) &&
              GS_TARGET == static_cast<int>(TextureData::Use::Target));

const char* fileOf(const Scene& outline) {
    return outline.empty() ? nullptr : outline.front().name.c_str();
}

std::uint32_t countOf(const auto& items) {
    return static_cast<std::uint32_t>(items.size());
}

} // namespace

gs_names PackContents::keep(std::vector<const char*> names) {
    const auto& kept = m_nameLists.emplace_back(std::move(names));
    return {kept.data(), countOf(kept)};
}

gs_names PackContents::namesOf(const auto& items) {
    std::vector<const char*> names;
    for (const auto& item : items) {
        if constexpr (requires { item.name; }) {
            names.push_back(item.name.c_str());
        } else {
            names.push_back(item.c_str());
        }
    }
    return keep(std::move(names));
}

void PackContents::addProgram(const Shader& shader) {
    // The hour may change at any time, and by day this costs little.
    const std::string defines = shader.defines + " FLOODLIT";
    const auto same = std::ranges::find_if(
        m_programs, [&](const gs_program& each) { return each.name == shader.name && each.defines == defines; });
    m_programIndices[&shader] = static_cast<std::uint32_t>(same - m_programs.begin());
    if (same == m_programs.end()) {
        const auto kept = [&](const std::string& text) { return m_texts.emplace_back(text).c_str(); };
        m_programs.push_back({.name = shader.name.c_str(),
                              .defines = kept(defines),
                              .vertex = kept(shaderSource(shader.name + ".vert", defines)),
                              .fragment = kept(shaderSource(shader.name + ".frag", defines))});
    }
}

void PackContents::addTexture(const TextureData& data) {
    if (data.copy.has_value()) {
        return;
    }
    data.copy = countOf(m_textures);
    gs_names files{};
    if (data.atlas) {
        m_atlasIndices[{data.atlas.get(), data.format}] = static_cast<std::int32_t>(m_textures.size());
        files = namesOf(data.format == TexelFormat::AtlasColors ? data.atlas->colorFiles : data.atlas->maskFiles);
    }
    m_textures.push_back({.format = static_cast<gs_texture_format>(data.format),
                          .use = static_cast<gs_texture_use>(data.use),
                          .width = static_cast<std::uint32_t>(data.width),
                          .height = static_cast<std::uint32_t>(data.height),
                          .layers = static_cast<std::uint32_t>(data.atlas ? data.atlas->pages : 1),
                          .texels = data.texels.empty() ? nullptr : data.texels.data(),
                          .files = files.names,
                          .file_count = files.count});
}

std::int32_t PackContents::indexOf(const Atlas* atlas, TexelFormat format) const {
    const auto found = m_atlasIndices.find({atlas, format});
    return found == m_atlasIndices.end() ? -1 : found->second;
}

void PackContents::fill(const Pack& pack, std::span<const Chunk> chunks, const PlantDrawing& plants,
                        const DrawingNeeds& needs) {
    for (const Shader* shader : needs.shaders) {
        addProgram(*shader);
    }
    for (const TextureData* texture : needs.textures) {
        addTexture(*texture);
    }
    for (const Chunk& chunk : chunks) {
        m_chunks.push_back({.bounds = std::bit_cast<gs_bounds>(chunk.bounds),
                            .first_seat = chunk.seats.first,
                            .seat_count = chunk.seats.count});
    }
    for (const Pack::Species& species : pack.species) {
        m_species.push_back(
            {.name = species.name.c_str(), .bark_file = fileOf(species.bark), .group_count = countOf(species.groups)});
    }
    for (const TreeRecord& tree : pack.trees) {
        m_trees.push_back(
            {.bounds = std::bit_cast<gs_bounds>(plants.boundsOf(m_trees.size())), .species = tree.species});
        store(placementOf(tree), m_trees.back().model);
    }
    for (const Pack::Camera& camera : pack.cameras) {
        m_viewpoints.push_back({.name = camera.name.c_str(), .fov = static_cast<float>(camera.fov)});
        store(glm::vec3(camera.eye), m_viewpoints.back().eye);
        store(glm::vec3(camera.target), m_viewpoints.back().target);
    }
    m_contents = {.name = pack.name.c_str(),
                  .field_level = static_cast<float>(pack.fieldLevel),
                  .scenery_file = fileOf(pack.scenery),
                  .hall_file = fileOf(pack.venue.hall),
                  .teams = namesOf(pack.teams),
                  .regions = namesOf(pack.crowd.regions),
                  .modes = namesOf(pack.crowd.modes),
                  .scenarios = namesOf(pack.scenarios),
                  .reed_beds = namesOf(pack.reeds),
                  .chunks = m_chunks.data(),
                  .species = m_species.data(),
                  .trees = m_trees.data(),
                  .viewpoints = m_viewpoints.data(),
                  .textures = m_textures.data(),
                  .programs = m_programs.data(),
                  .seat_count = countOf(pack.crowd.seats),
                  .chunk_count = countOf(m_chunks),
                  .species_count = countOf(m_species),
                  .tree_count = countOf(m_trees),
                  .viewpoint_count = countOf(m_viewpoints),
                  .texture_count = countOf(m_textures),
                  .program_count = countOf(m_programs),
                  .field_yaw = static_cast<float>(pack.field().yaw)};
    store(glm::vec2(pack.fieldSize), m_contents.field_size);
    store(glm::vec2(pack.field().center), m_contents.field_center);
}

} // namespace grandstand
