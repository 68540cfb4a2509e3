#pragma once

#include "app/editor/state/Document.h"

#include <vector>

namespace grandstand {

/// The selected blocks and those of the selected stands, in the project's order. They point into its present snapshot.
inline std::vector<const Block*> selectedBlocks(const Document& document) {
    std::vector<const Block*> blocks;
    for (const Stand& stand : document.project().stands) {
        for (const Block& block : stand.blocks) {
            if (document.isSelected(stand.id) || document.isSelected(block.id)) {
                blocks.push_back(&block);
            }
        }
    }
    return blocks;
}

} // namespace grandstand
