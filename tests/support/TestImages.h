#pragma once

#include "core/base/Color.h"
#include "core/base/Image.h"

#include <QRect>
#include <QTemporaryDir>

// Plain pictures that stand in for an artist's sprites.

namespace grandstand {

inline constexpr Color pureRed = rgb(0xff0000);
inline constexpr Color pureGreen = rgb(0x00ff00);
inline constexpr Color pureBlue = rgb(0x0000ff);
inline constexpr Color pureYellow = rgb(0xffff00);
inline constexpr Color pureMagenta = rgb(0xff00ff);
inline constexpr Color pureWhite = rgb(0xffffff);

void fillRectangle(Image& image, const QRect& rectangle, Color color);

/// Opaque, in equal bands from the top down.
Image bandedImage(int width, int height, std::initializer_list<Color> bands);

/// Writes a PNG, and gives its path.
std::string savePng(const QTemporaryDir& folder, const QString& name, const Image& image);

} // namespace grandstand
