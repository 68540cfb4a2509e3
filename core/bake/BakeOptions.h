#pragma once

#include "core/base/Progress.h"

namespace grandstand {

struct BakeOptions {
    /// Off, no atlas is drawn. Such a pack can be traced, but neither drawn nor written.
    bool pictures = true;
    /// Leaves shade and impostors as they last were, for use during a drag. As a first bake, it draws coarse sprites.
    bool draft = false;
    /// Leaves out the blocks that the artist has hidden, for the editor's preview.
    bool skipHidden = false;
    /// Compresses the crowd's and the impostors' atlases. The preview draws such a pack; to be written it must be
    /// `decompressed`.
    bool compressesAtlases = false;
    /// Gives `Bake::catalog` a coarse atlas where there are no seats, for the editor's thumbnails.
    bool thumbnails = false;
    /// Follows the drawing of people's sprites, from one thread at a time. It is not called where none needs drawing.
    Progress progress;
};

} // namespace grandstand
