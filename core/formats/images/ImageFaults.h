#pragma once

#include "core/base/Error.h"

#include <cstdint>

// What every decoder refuses in the same words.

namespace grandstand {

inline tl::unexpected<Error> imageCutShort() {
    return fail("is damaged: it is cut short");
}

/// Fails for an image of no pixels, or of more than a square of `maxSide`.
inline Result<> checkImageSize(std::uint64_t width, std::uint64_t height, int maxSide) {
    if (width == 0 || height == 0) {
        return fail("is damaged: it has no pixels");
    }
    if (width * height > static_cast<std::uint64_t>(maxSide) * maxSide) {
        return fail("is " + std::to_string(width) + " x " + std::to_string(height) + " px, over the limit of " +
                    std::to_string(maxSide) + " x " + std::to_string(maxSide));
    }
    return {};
}

} // namespace grandstand
