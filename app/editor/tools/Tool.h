#pragma once

#include "app/editor/tools/OverlayPainter.h"
#include "app/editor/tools/Picker.h"

#include <QKeySequence>

namespace grandstand {

/// What every tool works with.
struct ToolContext {
    Document& document;
    const Picker& picker;
    const bool& snaps;
};

/// What the left button does, in the plan and in the preview. A tool's work is a gesture of the document, so it is one
/// undo step and Escape cancels it.
class Tool {
public:
    struct Info {
        QString name;
        QString icon;
        QKeySequence shortcut;
        QString hint;
        Qt::CursorShape cursor = Qt::CrossCursor;
    };

    explicit Tool(const ToolContext& context)
        : m_document(context.document), m_picker(context.picker), m_snaps(context.snaps) {}
    virtual ~Tool() = default;

    virtual Info info() const = 0;
    /// False leaves a drag to the view. If no drag follows, `click` is called.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void click(const Pointer& /*pointer*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }

    // These are called only while the tool's gesture lasts.
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) { m_document.endGesture(); }
    /// Enter was pressed.
    virtual void finish() {}
    /// Backspace was pressed.
    virtual void takeBack() {}

    /// `pointer` is null where the mouse is elsewhere. `busy` says whether the tool's gesture is under way.
    virtual void draw(const OverlayPainter& /*overlay*/, const Pointer* /*pointer*/, bool /*busy*/) const {}

protected:
    Document& m_document;
    const Picker& m_picker;
    const bool& m_snaps;
};

} // namespace grandstand
