#include "core/edit/stands/SelectedBlocks.h"

#include "core/project/ItemLookup.h"

namespace grandstand {
namespace {

std::vector<const Block*> chosenBlocks(const Project& project, std::span<const Id> ids, bool onlyFree) {
    const IdSet chosen(ids.begin(), ids.end());
    std::vector<const Block*> blocks;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if ((chosen.contains(stand.id) || chosen.contains(block.id)) && !(onlyFree && isOutOfReach(stand, block))) {
                blocks.push_back(&block);
            }
        }
    }
    return blocks;
}

} // namespace

std::vector<const Block*> blocksAmong(const Project& project, std::span<const Id> ids) {
    return chosenBlocks(project, ids, false);
}

std::vector<const Block*> freeBlocksAmong(const Project& project, std::span<const Id> ids) {
    return chosenBlocks(project, ids, true);
}

} // namespace grandstand
