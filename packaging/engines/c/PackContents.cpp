#include "packaging/engines/c/PackContents.h"

#include "core/runtime/opengl/ShaderSource.h"

namespace grandstand {
namespace {

static_assert(GS_TARGET == static_cast<int>(ShaderTable::Use::Target) &&
              GS_CHARACTERS == static_cast<int>(BatchKind::Characters) &&
              GS_RGBA32UI - GS_RGBA32F == static_cast<int>(TexelFormat::WordQuad));
static_assert(sizeof(gs_character_vertex) == sizeof(SkinnedVertexRecord) &&
              offsetof(gs_character_vertex, is_face) == offsetof(SkinnedVertexRecord, isFace) &&
              offsetof(gs_character_vertex, bones) == offsetof(SkinnedVertexRecord, bones));

/// The characters add no more than this to any list.
constexpr std::size_t roomForCharacters = 8;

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

void PackContents::addTexture(const ShaderTable& table) {
    if (m_textureIndices.emplace(&table, countOf(m_textures)).second) {
        m_textures.push_back({.format = static_cast<gs_texture_format>(GS_RGBA32F + static_cast<int>(table.format)),
                              .use = static_cast<gs_texture_use>(table.use),
                              .width = static_cast<std::uint32_t>(table.width),
                              .height = static_cast<std::uint32_t>(table.height),
                              .layers = 1,
                              .texels = table.texels.empty() ? nullptr : table.texels.data()});
    }
}

std::uint32_t PackContents::textureOf(const ShaderTable& table) {
    const std::uint32_t index = m_textureIndices.at(&table);
    m_textures[index].height = static_cast<std::uint32_t>(table.height);
    return index;
}

void PackContents::addTextures(const Atlas& atlas) {
    const auto add = [&](gs_texture_format format, const std::vector<std::vector<std::string>>& levels) {
        if (levels.empty()) {
            return -1;
        }
        std::vector<const char*> names;
        for (const std::vector<std::string>& level : levels) {
            std::ranges::transform(level, std::back_inserter(names),
                                   [](const std::string& name) { return name.c_str(); });
        }
        const gs_names files = keep(std::move(names));
        m_textures.push_back({.format = format,
                              .use = GS_CONSTANT,
                              .width = static_cast<std::uint32_t>(atlas.pageWidth),
                              .height = static_cast<std::uint32_t>(atlas.pageHeight),
                              .layers = static_cast<std::uint32_t>(atlas.pages),
                              .files = files.names,
                              .file_count = files.count,
                              .level_count = countOf(levels)});
        return static_cast<std::int32_t>(m_textures.size()) - 1;
    };
    if (!m_atlasIndices.contains(&atlas)) {
        m_atlasIndices[&atlas] = {add(GS_SHEET_COLORS, atlas.colorFiles), add(GS_SHEET_MASKS, atlas.maskFiles)};
    }
}

std::array<std::int32_t, 2> PackContents::texturesOf(const Atlas* atlas) const {
    const auto found = m_atlasIndices.find(atlas);
    return found == m_atlasIndices.end() ? std::array{-1, -1} : found->second;
}

std::uint32_t PackContents::addTable(const ShaderTable& table, const ShaderTable* previous) {
    const auto [entry, isNew] = m_tableIndices.emplace(&table, countOf(m_tables));
    if (isNew) {
        const bool isFloats = table.format == TexelFormat::Floats;
        m_tables.push_back(
            {.name = table.name,
             .format = isFloats ? GS_TABLE_RGBA32F : GS_TABLE_RGBA8,
             .width = static_cast<std::uint32_t>(isFloats ? table.width : byteTableWidth),
             .height = static_cast<std::uint32_t>(isFloats ? table.height : table.texels.size() / 4 / byteTableWidth),
             .texels = table.texels.data(),
             .previous_texels = previous != nullptr ? previous->texels.data() : nullptr});
    }
    return entry->second;
}

void PackContents::addNeeds(const DrawingNeeds& needs) {
    for (const Shader* shader : needs.shaders) {
        addProgram(*shader);
    }
    for (const Shared<ShaderTable>& table : needs.tables) {
        addTexture(*table);
    }
}

gs_batch PackContents::describeBatch(const Batch& batch, const Pack& pack) {
    std::vector<std::uint32_t>& tables = m_tableLists.emplace_back();
    for (const Shared<ShaderTable>& table : batch.tables) {
        tables.push_back(addTable(*table));
        // gs_draw hands a plant's settings over as uniforms.
        if (batch.kind == BatchKind::Spectators || table != batch.tables.front()) {
            addTexture(*table);
        }
    }
    if (batch.atlas) {
        addTextures(*batch.atlas);
    }
    const auto [colors, masks] = texturesOf(batch.atlas.get());
    const auto instances = batch.isOfTrees() ? std::span(m_instancesBySpecies[batch.source]) : std::span<gs_instance>();
    const bool isImpostor = batch.kind == BatchKind::Impostors;
    gs_batch described{
        .id = batch.id.c_str(),
        .kind = static_cast<gs_batch_kind>(batch.kind),
        .bounds = std::bit_cast<gs_bounds>(batch.bounds),
        .source = batch.source,
        .part = batch.part,
        .season = isImpostor ? static_cast<std::uint32_t>(pack.species[batch.source].impostors[batch.part].season) : 0,
        .first_level = static_cast<std::uint32_t>(batch.firstLevel),
        .level_count = countOf(batch.quads),
        .tables = tables.data(),
        .table_count = countOf(tables),
        .colors = colors,
        .masks = masks,
        .instances = instances.data(),
        .instance_count = countOf(instances)};
    std::ranges::copy(batch.quads, described.quad_counts);
    return described;
}

void PackContents::addCharacters(const Batch& batch, const Pack& pack, const DrawingNeeds& needs) {
    const PackCharacters& characters = pack.crowd.characters;
    addNeeds(needs);
    for (const PackCharacter& character : characters.all) {
        gs_character& mesh =
            m_meshes.emplace_back(gs_character{.first_vertex = static_cast<std::uint32_t>(character.firstVertex),
                                               .vertex_count = static_cast<std::uint32_t>(character.vertexCount)});
        for (std::size_t level = 0; level < character.levels.size(); ++level) {
            mesh.first_triangles[level] = character.levels[level].first;
            mesh.triangle_counts[level] = character.levels[level].count;
        }
    }
    m_characters = {.batch = describeBatch(batch, pack),
                    .characters = m_meshes.data(),
                    .vertices = reinterpret_cast<const gs_character_vertex*>((*characters.vertices).data()),
                    .indices = reinterpret_cast<const std::uint16_t*>((*characters.triangles).data()),
                    .character_count = countOf(m_meshes),
                    .vertex_count = countOf(characters.vertices),
                    .triangle_count = countOf(characters.triangles),
                    .most_meshes = static_cast<std::uint32_t>(mostMeshesOf(pack.crowd))};
    m_contents.texture_count = countOf(m_textures);
    m_contents.program_count = countOf(m_programs);
    m_contents.table_count = countOf(m_tables);
}

void PackContents::fill(const Batches& batches, const FrameTables& frame, const DrawingNeeds& needs) {
    const Pack& pack = *batches.pack;
    addNeeds(needs);
    for (std::size_t index = 0; const Shared<ShaderTable>& table : frame.tables()) {
        addTable(*table, &frame.previous()[index++]);
        addTexture(*table);
    }
    m_instancesBySpecies.resize(pack.species.size());
    for (const TreeRecord& tree : pack.trees) {
        gs_instance& instance = m_instances.emplace_back(
            gs_instance{.yaw = tree.yawDegrees, .scale = tree.scale, .tree = countOf(m_trees)});
        store(tree.position, instance.position);
        m_instancesBySpecies[tree.species].push_back(instance);
        m_trees.push_back(
            {.bounds = std::bit_cast<gs_bounds>(batches.treeBounds[m_trees.size()]), .species = tree.species});
        store(placementOf(tree), m_trees.back().model);
    }
    for (const Batch& batch : batches.all) {
        m_batches.push_back(describeBatch(batch, pack));
        if (batch.kind == BatchKind::Spectators) {
            m_chunks.push_back(
                {.bounds = m_batches.back().bounds, .first_seat = batch.firstQuad, .seat_count = batch.quads.front()});
        }
    }
    m_textures.reserve(m_textures.size() + roomForCharacters);
    m_programs.reserve(m_programs.size() + roomForCharacters);
    m_tables.reserve(m_tables.size() + roomForCharacters);
    for (const Pack::Species& species : pack.species) {
        m_species.push_back(
            {.name = species.name.c_str(), .bark_file = fileOf(species.bark), .group_count = countOf(species.groups)});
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
                  .field_yaw = static_cast<float>(pack.field().yaw),
                  .events = namesOf(pack.crowd.events),
                  .poses = namesOf(pack.crowd.poses),
                  .batches = m_batches.data(),
                  .tables = m_tables.data(),
                  .batch_count = countOf(m_batches),
                  .table_count = countOf(m_tables),
                  .instances = m_instances.data()};
    store(glm::vec2(pack.fieldSize), m_contents.field_size);
    store(glm::vec2(pack.field().center), m_contents.field_center);
}

} // namespace grandstand
