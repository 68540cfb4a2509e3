#include "core/bake/StandBaker.h"

#include "core/base/Hash.h"
#include "core/base/Parallel.h"
#include "core/sprites/SurfaceArt.h"
#include "core/stands/RayCaster.h"
#include "core/stands/StandMesh.h"

namespace grandstand {
namespace {

std::uint64_t shapeKeyOf(const Block& block) {
    Block shape = block;
    const Block plain;
    std::tie(shape.name, shape.region, shape.number, shape.waveGroup, shape.brightness, shape.tint) =
        std::tie(plain.name, plain.region, plain.number, plain.waveGroup, plain.brightness, plain.tint);
    shape.hidden = shape.locked = false;
    return Fingerprint().add(fingerprintOf(shape, schemaOf<Block>(), false)).add(seatDataKeyOf(block)).value();
}

Fingerprint structureKeyOf(const BuiltBlock& built, const Field& field) {
    const Stand& stand = *built.stand;
    return Fingerprint()
        .add(built.shapeKey)
        .add(stand.roof)
        .add(stand.roofDepth)
        .add(stand.roofHeight)
        .add(field.level);
}

Model modelOf(const BuiltBlock& built, const Field& field) {
    static const Shared<Image> chair = share(drawChair());
    return buildBlockModel(*built.stand, *built.block, field.level, chair, built.shade);
}

} // namespace

void StandBaker::shade(std::vector<BuiltBlock>& blocks, const Project& project, const Scene& scenery) {
    Fingerprint key;
    key.add(project.crowd->shadeDepth);
    for (const BuiltBlock& built : blocks) {
        key.add(structureKeyOf(built, *project.field).value());
    }
    for (const Piece& piece : scenery) {
        key.add(reinterpret_cast<std::uintptr_t>(piece.model.get())).add(piece.transform);
    }
    if (std::exchange(m_shadeKey, key.value()) == key.value()) {
        return;
    }
    m_shadingScenery = scenery;
    Scene occluders(blocks.size());
    parallelFor(blocks.size(),
                [&](std::size_t index) { occluders[index].model = share(modelOf(blocks[index], *project.field)); });
    occluders.insert(occluders.end(), scenery.begin(), scenery.end());
    const RayCaster caster(occluders);
    parallelFor(blocks.size(), [&](std::size_t index) {
        blocks[index].shade = traceShade(*blocks[index].seating, caster, project.crowd->shadeDepth);
    });
    m_shade.clear();
    for (const BuiltBlock& built : blocks) {
        m_shade[built.block->id] = built.shade;
    }
}

std::vector<BuiltBlock> StandBaker::bake(const Project& project, const Scene& scenery, bool draft) {
    std::vector<BuiltBlock> blocks;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            const std::uint64_t key = shapeKeyOf(block);
            blocks.push_back({&stand, &block, key, m_seatings.get(key, [&] { return layOutSeats(block); })});
        }
    }
    if (!draft) {
        shade(blocks, project, scenery);
    }
    for (BuiltBlock& built : blocks) {
        built.shade = m_shade[built.block->id];
    }
    parallelFor(blocks.size(), [&](std::size_t index) {
        BuiltBlock& built = blocks[index];
        Fingerprint key = structureKeyOf(built, *project.field);
        key.add(built.stand->seatColor)
            .add(built.block->brightness)
            .addBytes(std::as_bytes(std::span(built.shade.samples)));
        built.model = m_models.get(key.value(), [&] { return modelOf(built, *project.field); });
    });
    m_seatings.sweep();
    m_models.sweep();
    return blocks;
}

} // namespace grandstand
