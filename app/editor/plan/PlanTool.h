#pragma once

#include "app/editor/plan/PlanSpace.h"

#include <QKeySequence>
#include <QString>

class QPainter;

namespace grandstand {

/// The mouse over the plan.
struct Pointer {
    glm::dvec2 place{0};
    /// How many metres count as "on" something: a few pixels' worth.
    double reach = 1;
    Qt::KeyboardModifiers modifiers;
};

/// What the left button does in the plan. The view ends whatever gesture a tool begins when the button comes up.
class PlanTool {
public:
    struct About {
        QString name;
        QString icon;
        QKeySequence shortcut;
        QString hint;
        Qt::CursorShape cursor = Qt::CrossCursor;
    };

    virtual ~PlanTool() = default;

    virtual About about() const = 0;
    virtual void press(const Pointer& pointer) = 0;
    /// Called only while the tool's gesture lasts.
    virtual void drag(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// Shows what a press would do. `painter` is scaled to metres.
    virtual void drawHover(QPainter& /*painter*/, const Pointer& /*pointer*/) const {}
};

} // namespace grandstand
