#pragma once

#include "app/editor/tools/Tool.h"

#include <QAction>

namespace grandstand {

/// Holds the tools that the window has added, of which one is in use. The plan and the preview hand it their left
/// button, and it passes that on.
class Toolbox : public QObject {
    Q_OBJECT

public:
    /// It starts with the selection tool alone.
    explicit Toolbox(Workspace& workspace);

    /// What to construct a tool with.
    ToolContext context() const { return {m_document, picker, m_snaps}; }
    /// Gives the checkable action that takes the tool up.
    QAction* add(std::unique_ptr<Tool> tool);
    /// Asks for `panel` whenever one of `tools` is taken up.
    void setSettingsPanel(const QList<QAction*>& tools, QWidget* panel);

    const Tool& tool() const { return *m_tool; }
    bool isSelecting() const { return m_tool == m_tools.front().get(); }
    bool isBusy() const { return m_busy; }
    /// Whether a dialog or a field has a gesture under way, which a tool must not disturb.
    bool isBlocked() const { return m_document.viewedPack() || (m_document.inGesture() && !m_busy); }

    /// False leaves a drag to the view. If none follows, the view calls `click`.
    bool press(const Pointer& pointer);
    void click(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Does what one click with the tool of type `T` would, and leaves in use the tool that is.
    template <class T>
    void clickWith(const Pointer& pointer) {
        for (const std::unique_ptr<Tool>& tool : m_tools) {
            if (dynamic_cast<T*>(tool.get()) != nullptr) {
                tool->press(pointer) ? tool->release(pointer) : tool->click(pointer);
            }
        }
    }
    void draw(const OverlayPainter& overlay, const std::optional<Pointer>& pointer) const;

    Picker picker;
    QAction* selectTool = nullptr;
    QAction* snap;

signals:
    /// Escape was pressed, with nothing to cancel.
    void escaped();
    /// What it draws, or the tool in use, has changed.
    void changed();
    void panelWanted(QWidget* panel);
    /// A tool without a settings panel has taken over from one that has one.
    void settingsPanelLeft();
    /// A tool that works on the stadium has been taken up.
    void stadiumViewWanted();

protected:
    /// Takes the keys that reach a watched widget: Enter and Backspace for a drawing, and Escape to put the tool away.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void use(Tool& tool, const QAction* action);
    void noteGesture();

    Document& m_document;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_tool = nullptr;
    QActionGroup* m_group;
    QHash<const QAction*, QWidget*> m_settingsPanels;
    bool m_showsSettingsPanel = false;
    bool m_snaps = true;
    bool m_busy = false;
};

} // namespace grandstand
