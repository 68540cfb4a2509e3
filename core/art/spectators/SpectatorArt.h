#pragma once

#include "core/characters/Character.h"

namespace grandstand {

/// How many different built-in spectators there are.
int figureCount();

/// `figure` counts from 0. It is the same every time, and may be asked for from several threads at once.
Character builtInCharacter(int figure);

} // namespace grandstand
