#include "app/editor/keymap/KeymapPresets.h"

#include <array>
#include <bit>

namespace grandstand {
namespace {

KeymapPreset grandstandPreset() {
    using enum ViewMotion;
    return {.name = "Grandstand",
            .drags = {{Orbit, Qt::MiddleButton},
                      {Orbit, Qt::LeftButton},
                      {Orbit, Qt::LeftButton, Qt::AltModifier},
                      {Pan, Qt::RightButton},
                      {Zoom, Qt::MiddleButton, Qt::ControlModifier}},
            .zoomIn = {0, -1}};
}

/// The drags with Alt are Blender's "Emulate 3 Button Mouse". Tools give up G, R and S, which transform there.
/// Under X11, Qt's shortcuts cannot tell the numpad from the top row, so Blender's numpad keys are bound to both.
KeymapPreset blenderPreset() {
    using enum ViewMotion;
    return {.name = "Blender",
            .drags = {{Orbit, Qt::MiddleButton},
                      {Pan, Qt::MiddleButton, Qt::ShiftModifier},
                      {Zoom, Qt::MiddleButton, Qt::ControlModifier},
                      {Orbit, Qt::LeftButton, Qt::AltModifier},
                      {Pan, Qt::LeftButton, Qt::AltModifier | Qt::ShiftModifier},
                      {Zoom, Qt::LeftButton, Qt::AltModifier | Qt::ControlModifier}},
            .zoomIn = {0, -1},
            .keys = {{"Edit/Redo", "Ctrl+Shift+Z"},
                     {"Edit/Select all blocks", "A"},
                     {"Edit/Duplicate", "Shift+D"},
                     {"Edit/Delete", "X; Del"},
                     {"Edit/Show all", "Alt+H"},
                     {"Tools/Select and move", "W; G"},
                     {"Tools/Draw straight stand", "Shift+S"},
                     {"Tools/Remove seats", "Shift+X"},
                     {"Tools/Fill", "Shift+G"},
                     {"Tools/Trees", "Shift+W"},
                     {"Tools/Reed brush", "Shift+Y"},
                     {"Match/Back to the kick-off", "Shift+Left"},
                     {"Match/Back one second", "Alt+,"},
                     {"Match/On one second", "Alt+."},
                     {"View/Frame selection", ".; F"},
                     {"View/Next camera", "0; C"},
                     {"View/Save view as camera", "Ctrl+Alt+0"},
                     {"View/Free flight", "Shift+`; Shift+F"},
                     {"Help/Find a command", "F3; Ctrl+K"}}};
}

/// Tools give up W, E and R, which move, rotate and scale in Maya and in Unity.
QHash<QString, QString> withTransformKeysFreed(QHash<QString, QString> keys) {
    keys.insert({{"Tools/Select and move", "W; Q"},
                 {"Tools/Eraser", "Shift+E"},
                 {"Tools/Trees", "Shift+W"},
                 {"Tools/Reed brush", "Shift+Y"}});
    return keys;
}

KeymapPreset mayaPreset() {
    using enum ViewMotion;
    return {.name = "Maya",
            .drags = {{Orbit, Qt::LeftButton, Qt::AltModifier},
                      {Pan, Qt::MiddleButton, Qt::AltModifier},
                      {Zoom, Qt::RightButton, Qt::AltModifier}},
            .zoomIn = {1, 1},
            .keys = withTransformKeysFreed({{"Edit/Undo", "Ctrl+Z; Z"},
                                            {"Edit/Redo", "Ctrl+Y; Shift+Z"},
                                            {"Edit/Select all blocks", "Ctrl+Shift+A"},
                                            {"Edit/Delete", "Del; Backspace"},
                                            {"Edit/Hide", "Ctrl+H; H"},
                                            {"Edit/Show all", "Ctrl+Shift+H; Shift+H"},
                                            {"Match/Play or pause", "Alt+V"},
                                            {"Match/Back to the kick-off", "Alt+Shift+V"},
                                            {"Match/Back one second", "Alt+,"},
                                            {"Match/On one second", "Alt+."},
                                            {"Match/Previous event", ","},
                                            {"Match/Next event", "."},
                                            {"View/Full-size preview", "Ctrl+Space; Space"},
                                            {"View/Frame all", "A"},
                                            {"View/Top view", ""},
                                            {"View/Front view", ""},
                                            {"View/Side view", ""}})};
}

KeymapPreset unityPreset() {
    using enum ViewMotion;
    return {.name = "Unity",
            .drags = {{Orbit, Qt::LeftButton, Qt::AltModifier},
                      {Pan, Qt::MiddleButton},
                      {Pan, Qt::LeftButton, Qt::AltModifier | Qt::ControlModifier},
                      {Zoom, Qt::RightButton, Qt::AltModifier},
                      {Fly, Qt::RightButton}},
            .zoomIn = {1, 1},
            .keys = withTransformKeysFreed({{"Edit/Redo", "Ctrl+Y; Ctrl+Shift+Z"},
                                            {"Match/Play or pause", "Ctrl+P; Space"},
                                            {"Match/Loop", "Ctrl+Shift+Space"},
                                            {"View/Full-size preview", "Shift+Space"},
                                            {"View/Save view as camera", "Ctrl+Shift+F"}})};
}

} // namespace

const DragBinding* KeymapPreset::dragFor(Qt::MouseButton button, Qt::KeyboardModifiers held) const {
    const auto modifierCount = [](const DragBinding& drag) {
        return std::popcount(static_cast<unsigned>(drag.modifiers.toInt()));
    };
    const DragBinding* best = nullptr;
    for (const DragBinding& drag : drags) {
        if (drag.button == button && (drag.modifiers & held) == drag.modifiers &&
            (best == nullptr || modifierCount(drag) > modifierCount(*best))) {
            best = &drag;
        }
    }
    return best;
}

std::span<const KeymapPreset> keymapPresets() {
    static const std::array presets{grandstandPreset(), blenderPreset(), mayaPreset(), unityPreset()};
    return presets;
}

} // namespace grandstand
