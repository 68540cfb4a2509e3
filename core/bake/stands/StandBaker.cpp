#include "core/bake/stands/StandBaker.h"

#include "core/art/SurfaceTextures.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/spatial/RayCaster.h"
#include "core/stands/mesh/StandMesh.h"
#include "core/stands/seats/StepForwardFromChair.h"

namespace grandstand {
namespace {

/// Of the parameters that place seats and walls.
std::uint64_t measuresKeyOf(const Block& block) {
    static constexpr std::array<std::string_view, 9> looks{"name",       "cardDisplay", "region", "number", "waveGroup",
                                                           "brightness", "tint",        "hidden", "locked"};
    static const Schema measures = [] {
        Schema schema = schemaOf<Block>();
        std::erase_if(schema.parameters, [](const Parameter& each) { return std::ranges::count(looks, each.key) > 0; });
        return schema;
    }();
    return cacheKeyOf(block, measures, false);
}

/// Of all that shapes a block's steps, walls and roof.
CacheKey structureKeyOf(const BuiltBlock& built, const Field& field) {
    const Stand& stand = *built.stand;
    return CacheKey()
        .add(built.measuresKey)
        .add(built.block->listed.empty())
        .add(stand.roof)
        .add(stand.roofDepth)
        .add(stand.roofHeight)
        .add(field.level);
}

std::uint64_t modelKeyOf(const BuiltBlock& built, const Field& field) {
    CacheKey key = structureKeyOf(built, field);
    key.add(built.shapeKey).add(built.stand->seatColor).add(built.block->brightness);
    for (const PaintRun& run : built.block->shade) {
        key.add(run.row).add(run.first).add(run.count).add(run.value);
    }
    return key.addBytes(std::as_bytes(std::span(built.shade.samples))).value();
}

RayCaster casterOf(std::span<const BuiltBlock> blocks, const Field& field) {
    Scene occluders(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t index) {
        const BuiltBlock& built = blocks[index];
        occluders[index].model = share(Model{{{buildStructure(*built.stand, *built.block, field.level, {})}}});
    });
    return RayCaster(occluders);
}

Bounds boundsInFieldSpace(const Model& model, const FieldFrame& field) {
    const glm::mat4 toField = field.inverse().matrix();
    Bounds bounds;
    for (const ModelPart& part : model.parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            bounds.add(glm::vec3(toField * glm::vec4(vertex.position, 1)));
        }
    }
    return bounds;
}

} // namespace

void StandBaker::shade(std::vector<BuiltBlock>& blocks, const Project& project, const ModelRays& models) {
    CacheKey structures;
    for (const BuiltBlock& built : blocks) {
        structures.add(structureKeyOf(built, *project.field).value());
    }
    const auto caster = m_structures.get(structures.value(), [&] { return casterOf(blocks, *project.field); });
    const double depth = project.crowd->shadeDepth;
    const float yaw = project.field->frame().radians();
    parallelFor(blocks.size(), [&](std::size_t index) {
        BuiltBlock& built = blocks[index];
        const std::uint64_t key =
            CacheKey(structures).add(models.key()).add(depth).add(yaw).add(built.shapeKey).value();
        built.shade =
            *m_grids.get(key, [&] { return traceShade(*built.seating, *caster, depth, models.caster().get(), yaw); });
    });
    m_shade.clear();
    for (const BuiltBlock& built : blocks) {
        m_shade[built.block->id] = built.shade;
    }
    m_structures.sweep();
    m_grids.sweep();
}

std::vector<BuiltBlock> StandBaker::bake(const Project& project, const ModelRays& models, bool draft) {
    std::vector<BuiltBlock> blocks;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            const std::uint64_t measures = measuresKeyOf(block);
            const std::uint64_t key = CacheKey().add(measures).add(seatDataKeyOf(block)).value();
            blocks.push_back({.stand = &stand,
                              .block = &block,
                              .measuresKey = measures,
                              .shapeKey = key,
                              .seating = m_seatings.get(key, [&] { return layOutSeats(block); })});
        }
    }
    if (!draft) {
        shade(blocks, project, models);
    }
    for (BuiltBlock& built : blocks) {
        built.shade = m_shade[built.block->id];
    }
    parallelFor(blocks.size(), [&](std::size_t index) {
        BuiltBlock& built = blocks[index];
        const std::uint64_t key = modelKeyOf(built, *project.field);
        const auto made = m_models.get(key, [&] {
            static const Shared<Image> chair = share(drawChair());
            const double level = project.field->level;
            const auto near = share(buildBlockModel(*built.stand, *built.block, level, chair, built.shade));
            return Models{near, share(buildDistantModel(*built.stand, *built.block, level, built.shade))};
        });
        built.model = made->near;
        built.distant = made->distant;
        const FieldFrame field = project.field->frame();
        built.bounds = *m_bounds.get(CacheKey().add(key).add(field.center).add(field.yaw).value(),
                                     [&] { return boundsInFieldSpace(*built.model, field); });
        // The chairs that a block builds for itself lie wholly behind its spectators.
        if (models.caster()) {
            built.standingStep = *m_standingSteps.get(CacheKey().add(models.key()).add(built.shapeKey).value(), [&] {
                return measureStandingStep(*built.seating, *models.caster());
            });
        }
    });
    m_seatings.sweep();
    m_models.sweep();
    m_bounds.sweep();
    m_standingSteps.sweep();
    return blocks;
}

} // namespace grandstand
