#include "core/edit/stands/TierAbove.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/stands/checks/Sightlines.h"
#include "core/stands/checks/UsualDimensions.h"
#include "core/stands/mesh/StandMesh.h"
#include "core/stands/seats/BlockShape.h"

namespace grandstand {
namespace {

Block blockAbove(const Block& lower, int rowsOverhung) {
    constexpr double clearHeight = 2.2;
    const BlockShape shape(lower);
    const double setBack = std::max(0, lower.rows - rowsOverhung) * lower.rowDepth;
    Block upper = patternOf(lower);
    upper.position =
        tidy(glm::dvec3(shape.point(0, setBack, shape.treadHeight(lower.rows - 1) + clearHeight + tierThickness)));
    upper.width = std::min(schemaOf<Block>().parameter("width")->range.high, tidy(shape.widthAt(setBack)));
    upper.structure = Structure::Tier;
    upper.terrace = false;
    upper.onGround = false;
    return upper;
}

/// The most rows, up to three, that the tier can overhang and still see well from a rake within the limit.
int overhangFor(std::span<const Block* const> below, const Field& field) {
    int rows = 3;
    const auto isTooSteep = [&](const Block* block) {
        return riseFor(blockAbove(*block, rows), field, goodSightline) > steepestRise(block->rowDepth);
    };
    while (rows > 0 && std::ranges::any_of(below, isTooSteep)) {
        --rows;
    }
    return rows;
}

} // namespace

Result<Id> addTierAbove(Project& project, std::span<const Id> ids) {
    std::vector<const Block*> below = blocksAmong(project, ids);
    std::erase_if(below, [](const Block* block) { return !block->listed.empty(); });
    if (below.empty()) {
        return fail("Select a stand or blocks to build a tier above. Found and imported seats cannot take one.");
    }
    const Stand lower = *pathTo(project, below.front()->id)[1].as<Stand>();
    const auto isBuiltOver = [&](const Shared<Item>& block) { return std::ranges::count(below, block.get()) > 0; };
    Stand upper{.seatColor = lower.seatColor,
                .roof = lower.roof && std::ranges::all_of(lower.blocks.items(), isBuiltOver),
                .roofDepth = lower.roofDepth,
                .roofHeight = lower.roofHeight};
    upper.id = newId();
    upper.name = lower.name + " upper";
    const int overhang = overhangFor(below, *project.field);
    double rise = 0;
    for (const Block* block : below) {
        const double wanted = riseFor(blockAbove(*block, overhang), *project.field, goodSightline);
        rise = std::max(rise, std::min(wanted, steepestRise(block->rowDepth)));
    }
    for (const Block* block : below) {
        Block& above = upper.blocks.add(blockAbove(*block, overhang));
        above.id = newId();
        above.name = upper.name + " " + std::to_string(upper.blocks.size());
        above.rise = rise;
    }
    return insertCopy(project, project.id, *schemaOf<Project>().list("stands"), upper).map([&](const Id& id) {
        if (upper.roof) {
            edit<Stand>(project, lower.id).roof = false;
        }
        return id;
    });
}

} // namespace grandstand
