#pragma once

#include "core/base/Image.h"

namespace grandstand {

/// A row of pitch-side boards, which repeats. It is lettered without fonts, so every machine draws the same bytes.
Image drawAdverts();

} // namespace grandstand
