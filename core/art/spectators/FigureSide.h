#pragma once

namespace grandstand {

/// The sides that built-in spectators are drawn from.
enum class FigureSide { Front, Back };

} // namespace grandstand
