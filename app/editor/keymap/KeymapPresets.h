#pragma once

#include <QHash>
#include <QPointF>
#include <QString>

#include <span>
#include <vector>

namespace grandstand {

enum class ViewMotion { Orbit, Pan, Zoom, Fly };

/// A drag that moves the view. A left drag with no modifier does so only if the tool has no use for it.
struct DragBinding {
    ViewMotion motion = ViewMotion::Orbit;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// The mouse and keys of one program.
struct KeymapPreset {
    QString name;
    /// Hints name the first drag of each motion.
    std::vector<DragBinding> drags;
    /// The way in which a zooming drag closes in, in the screen's axes.
    QPointF zoomIn;
    /// By `Keymap::Command::id`, as in "Ctrl+Y; Shift+Z". A command that is not here has the key that it was made with.
    QHash<QString, QString> keys;

    /// Of the drags with `button`, the one that needs most of the modifiers `held` and no others; or null.
    const DragBinding* dragFor(Qt::MouseButton button, Qt::KeyboardModifiers held) const;
};

/// Grandstand's own comes first.
std::span<const KeymapPreset> keymapPresets();

} // namespace grandstand
