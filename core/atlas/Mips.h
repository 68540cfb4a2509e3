#pragma once

#include "core/base/Image.h"
#include "core/runtime/pack/Pack.h"

#include <optional>

namespace grandstand {

/// `count` mip levels of a cut-out, the first being `sprite` itself. Colours are weighted by alpha and spread into
/// clear texels, so that no halo shows. Each level's alpha is scaled so that, cut at one half, it covers as much as
/// the first, whether filtered or not. An empty mask stays empty.
/// Levels before `first` are left blank. Where only the part `drawn` of the sprite will show, only that part counts.
std::vector<MaskedImage> buildMips(const MaskedImage& sprite, int count, int first = 0,
                                   const std::optional<TexelRectangle>& drawn = {});

} // namespace grandstand
