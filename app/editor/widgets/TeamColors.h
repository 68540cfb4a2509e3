#pragma once

#include "core/base/Image.h"
#include "core/project/Project.h"

#include <QImage>

namespace grandstand {

/// `picture` with the team's colours in its mask.
QImage withTeamColors(const MaskedImage& picture, const Kit& kit);

/// The colours in which panels show people: the first team's.
Kit displayKit(const Project& project);

} // namespace grandstand
