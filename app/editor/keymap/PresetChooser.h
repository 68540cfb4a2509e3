#pragma once

#include "app/editor/keymap/Keymap.h"

#include <QWidget>

namespace grandstand {

/// A button for each preset, above a line on what its mouse does. A choice applies at once.
class PresetChooser : public QWidget {
public:
    explicit PresetChooser(Keymap& keymap);
};

} // namespace grandstand
