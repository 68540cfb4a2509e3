#include "core/runtime/opengl/PlantDrawing.h"

#include "core/runtime/tables/PlantSettings.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {
namespace {

/// More trees than fit in this many quads take another draw, so that a game's index buffer stays small.
constexpr std::uint32_t mostQuadsInDraw = 1 << 18;

/// One tree of the table `instances`, as `plantLibrary.glsl` reads it.
using Instance = ShaderLibrary::GsTree;
static_assert(sizeof(Instance) == 3 * sizeof(glm::vec4));

/// A leaf group's way of turning is compiled in, so that its shader holds no other.
Shader shaderOf(const Batch& batch, const Pack& pack) {
    switch (batch.kind) {
    case BatchKind::Leaves: {
        const Pack::LeafGroup& group = pack.species[batch.source].groups[batch.part];
        const auto number = [](auto value) { return std::to_string(static_cast<int>(value)); };
        return {"leaf", "LEAF_FACING=vec4(" + number(group.facing) + "," + number(group.upright) + "," +
                            number(group.onlyFailing) + "," + number(group.reaim) +
                            ") LEAF_CORNERS=" + number(group.corners.size() > 0)};
    }
    case BatchKind::Impostors:
        return {"impostor"};
    case BatchKind::Bark:
        return {"mesh", "SWAYING TEXTURED CUTOUT"};
    case BatchKind::Reeds:
        return {"reed"};
    case BatchKind::Spectators:
    case BatchKind::Characters:
        break;
    }
    return {};
}

} // namespace

void PlantDrawing::setBatches(const Batches& batches) {
    m_batches = &batches;
    m_culling = nullptr;
    m_shaders.clear();
    for (const Batch& batch : batches.all) {
        m_shaders.push_back(shaderOf(batch, *batches.pack));
    }
    m_instances = std::make_shared<ShaderTable>(tableOf(
        "instances", TexelFormat::Floats, std::vector<std::byte>(batches.treeBounds.size() * sizeof(Instance))));
    m_instances->use = ShaderTable::Use::EveryFrame;
}

void PlantDrawing::listNeeds(DrawingNeeds& needs) const {
    needs.shaders.push_back(&m_caster);
    for (const Shader& shader : m_shaders) {
        if (!shader.name.empty()) {
            needs.shaders.push_back(&shader);
        }
    }
    needs.tables.push_back(m_instances);
}

void PlantDrawing::placeTrees(const Culling& culling, const FrameTables& frame) {
    m_culling = &culling;
    m_frame = &frame;
    ShaderLibrary library{.frameTable = valuesOf<glm::vec4>(frame.frame())};
    std::size_t bytes = 0;
    for (const std::uint32_t index : culling.trees()) {
        const TreeRecord& tree = m_batches->pack->trees[index];
        const TreeSettings settings = settingsOf(m_batches->pack->species[tree.species], nullptr);
        library.settingsTable = texelsOf(std::span(&settings, 1));
        const Instance instance = library.gsTree(tree.position, tree.yawDegrees, tree.scale);
        std::memcpy(&m_instances->texels[bytes], &instance, sizeof(instance));
        bytes += sizeof(instance);
    }
    // Only the rows in use are uploaded.
    constexpr std::size_t rowBytes = tableWidth * sizeof(glm::vec4);
    m_instances->height = static_cast<int>(std::max<std::size_t>(1, (bytes + rowBytes - 1) / rowBytes));
}

void PlantDrawing::setSettings(DrawSink& sink, const Batch& batch, int level) const {
    constexpr std::array names{"settings0", "settings1", "settings2", "settings3", "settings4"};
    std::array<glm::vec4, 4 * names.size()> settings{};
    std::ranges::copy(valuesOf<glm::vec4>(*batch.tables.front()).first(settings.size()), settings.begin());
    const auto frameTexels = valuesOf<glm::vec4>(m_frame->frame());
    glm::mat4 frame(frameTexels[0], frameTexels[1], frameTexels[2], glm::vec4(0));
    if (batch.kind == BatchKind::Reeds) {
        frame[ShaderLibrary::gsFirstReedPhaseTexel] = frameTexels[ShaderLibrary::gsFirstReedPhaseTexel + batch.source];
    } else if (batch.kind == BatchKind::Leaves) {
        // The shader reads the first level and the first season, and so indexes no uniform by a variable.
        const auto season = static_cast<int>(m_frame->season());
        settings[ShaderLibrary::gsLeafLevelsTexel] = settings[ShaderLibrary::gsLeafLevelsTexel + level];
        settings[ShaderLibrary::gsLeafSeasonsTexel] = settings[ShaderLibrary::gsLeafSeasonsTexel + season];
        settings[ShaderLibrary::gsLeafTurnsTexel].x = settings[ShaderLibrary::gsLeafTurnsTexel][season];
    }
    for (std::size_t index = 0; const glm::mat4& four : std::bit_cast<std::array<glm::mat4, names.size()>>(settings)) {
        sink.set(names[index++], four);
    }
    sink.set("frameTexels", frame);
}

void PlantDrawing::drawWith(DrawSink& sink, const Shader& shader, const VisibleBatch& visible, glm::vec3 back) const {
    const Batch& batch = m_batches->all[visible.batch];
    sink.use(shader);
    if (batch.isOfTrees()) {
        sink.bind(m_instances);
    }
    if (batch.kind == BatchKind::Bark) {
        sink.drawBark(batch.source, visible);
        return;
    }
    setSettings(sink, batch, visible.level);
    std::ranges::for_each(std::span(batch.tables).subspan(1),
                          [&](const Shared<ShaderTable>& table) { sink.bind(table); });
    sink.bind(batch.atlas);
    const std::uint32_t quads = batch.quadsAt(visible.level);
    if (!batch.isOfTrees()) {
        sink.drawQuads(quads);
        return;
    }
    sink.set("back", back);
    sink.set("quadsPerTree", static_cast<int>(quads));
    const std::uint32_t treesInDraw = std::max(1U, mostQuadsInDraw / quads);
    for (std::uint32_t done = 0; done < visible.treeCount; done += treesInDraw) {
        sink.set("firstTree", static_cast<int>(visible.firstTree + done));
        sink.drawQuads(std::size_t{quads} * std::min(treesInDraw, visible.treeCount - done));
    }
}

void PlantDrawing::draw(DrawSink& sink, BatchKind kind, glm::vec3 back) const {
    for (const VisibleBatch& visible : m_culling->visible()) {
        if (m_batches->all[visible.batch].kind == kind) {
            drawWith(sink, m_shaders[visible.batch], visible, back);
        }
    }
}

void PlantDrawing::drawShadowCasters(DrawSink& sink) const {
    for (const VisibleBatch& visible : m_culling->visible()) {
        if (m_batches->all[visible.batch].kind == BatchKind::Impostors) {
            drawWith(sink, m_caster, visible, worldUp);
        }
    }
}

} // namespace grandstand
