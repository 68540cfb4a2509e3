#pragma once

#include "core/project/ItemPath.h"

#include <QStringList>

namespace grandstand {

/// What a choice or a reference may be, as a list shows it.
QStringList choicesOf(const Path& path, const Parameter& parameter);

/// Which of `choicesOf` the item holds, or -1.
int chosenIndex(const Path& path, const Parameter& parameter);

/// The value that entry `index` of `choicesOf` stands for.
Value chosenValue(const Path& path, const Parameter& parameter, int index);

} // namespace grandstand
