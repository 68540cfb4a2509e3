#pragma once

#include "core/base/Image.h"
#include "core/project/items/People.h"

namespace grandstand {

/// Works out which texels take team colours, from `maskFile` (of the same size) or, where that is null, from the
/// person's picked colours. Those texels turn grey, since the team's colour multiplies them.
MaskedImage applyTeamMask(Image image, const Image* maskFile, const Person& person);

} // namespace grandstand
