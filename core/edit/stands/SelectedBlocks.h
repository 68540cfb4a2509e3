#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Each block that `ids` name, themselves or by their stand, once and in the project's order.
std::vector<const Block*> blocksAmong(const Project& project, std::span<const Id> ids);

/// Likewise, without those that are hidden or locked.
std::vector<const Block*> freeBlocksAmong(const Project& project, std::span<const Id> ids);

/// Calls `visit` with each block that is neither hidden nor locked, and its stand.
template <class Visit>
void forEachFreeBlock(const Project& project, Visit visit) {
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (!isOutOfReach(stand, block)) {
                visit(stand, block);
            }
        }
    }
}

} // namespace grandstand
