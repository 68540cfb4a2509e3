#pragma once

#include <QColor>
#include <QIcon>

class QApplication;

namespace grandstand {

struct Schema;

namespace theme {
inline constexpr QColor well(0x17, 0x19, 0x1d);
inline constexpr QColor panel(0x23, 0x26, 0x2c);
inline constexpr QColor raised(0x31, 0x35, 0x3e);
inline constexpr QColor line(0x3f, 0x45, 0x50);
inline constexpr QColor text(0xe2, 0xe5, 0xea);
inline constexpr QColor dim(0x98, 0xa0, 0xad);
inline constexpr QColor accent(0x58, 0xa6, 0xff);
inline constexpr QColor selection(0xff, 0xc8, 0x4a);
/// Of the outlines of what is selected, in pixels.
inline constexpr double selectionWidth = 1.6;
/// Laid over the range that play keeps to.
inline constexpr QColor loop(0x58, 0xa6, 0xff, 0x50);
/// Of a tree, what is the artist's own work.
inline constexpr QColor byHand(0x6f, 0xe0, 0xff);
/// Of the seats that a reload has added, and that it has lost.
inline constexpr QColor added(0x5c, 0xe0, 0x8a);
inline constexpr QColor lost(0xff, 0x5c, 0xd6);
/// Of seating that has no seats.
inline constexpr QColor bare(0xff, 0x6a, 0x1f);
/// Of the seats that a problem is about.
inline constexpr QColor atFault(0x3c, 0xf0, 0xff);
} // namespace theme

void applyTheme(QApplication& application);

/// A file of resources/icons, without its extension.
QIcon icon(const QString& name);

/// A square that keeps its colour when it is selected or disabled.
QIcon swatchIcon(const QColor& color);

/// The icon for one type of item.
QIcon iconOf(const Schema& schema);

} // namespace grandstand
