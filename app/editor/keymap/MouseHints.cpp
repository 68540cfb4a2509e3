#include "app/editor/keymap/MouseHints.h"

#include "app/editor/widgets/Text.h"

#include <QStringList>

#include <algorithm>

namespace grandstand {
namespace {

/// Such as "Shift+middle-drag".
QString dragName(const DragBinding& drag) {
    QString name;
    for (const auto& [modifier, text] :
         {std::pair(Qt::ControlModifier, "Ctrl+"), {Qt::AltModifier, "Alt+"}, {Qt::ShiftModifier, "Shift+"}}) {
        name += drag.modifiers.testFlag(modifier) ? text : "";
    }
    return name + (drag.button == Qt::LeftButton     ? "drag"
                   : drag.button == Qt::MiddleButton ? "middle-drag"
                                                     : "right-drag");
}

QString effectOf(ViewMotion motion) {
    switch (motion) {
    case ViewMotion::Orbit:
        return "orbits";
    case ViewMotion::Pan:
        return "pans";
    case ViewMotion::Zoom:
        return "or the wheel zooms";
    case ViewMotion::Fly:
        return "with WASD flies";
    }
    return {};
}

QString sentenceAbout(const KeymapPreset& preset, std::initializer_list<ViewMotion> motions) {
    QStringList clauses;
    for (const ViewMotion motion : motions) {
        if (const auto drag = std::ranges::find(preset.drags, motion, &DragBinding::motion);
            drag != preset.drags.end()) {
            clauses += dragName(*drag) + " " + effectOf(motion);
        }
    }
    if (clauses.size() > 1) {
        clauses.back().prepend("and ");
    }
    return capitalized(clauses.join(", ")) + ".";
}

} // namespace

QString viewHint(const KeymapPreset& preset) {
    return sentenceAbout(preset, {ViewMotion::Orbit, ViewMotion::Pan, ViewMotion::Fly});
}

QString planHint(const KeymapPreset& preset) {
    return sentenceAbout(preset, {ViewMotion::Pan});
}

QString mouseSummary(const KeymapPreset& preset) {
    return sentenceAbout(preset, {ViewMotion::Orbit, ViewMotion::Pan, ViewMotion::Zoom, ViewMotion::Fly});
}

} // namespace grandstand
