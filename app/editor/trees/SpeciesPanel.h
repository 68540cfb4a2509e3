#pragma once

#include "app/editor/camera/ViewCommands.h"
#include "app/editor/trees/SpeciesCommands.h"
#include "app/editor/trees/Turntable.h"

class QComboBox;
class QToolBar;

namespace grandstand {

/// The species workspace: one tree on a turntable, beside the list of its parts.
class SpeciesPanel : public QWidget {
public:
    SpeciesPanel(Workspace& workspace, const ViewCommands& viewCommands);

    const SpeciesPreviewBaker& previewBaker() const { return *m_previewBaker; }

    /// Checked while the workspace is to be on show.
    QAction* open;
    /// Checked while a drag on the wood draws a branch.
    QAction* draw = nullptr;
    QMenu* menu;

private:
    QWidget* makeParts();
    QToolBar* makeEditBar(const ViewCommands& viewCommands);
    void obey(const ViewCommands& commands);
    QToolBar* makeViewBar();
    QComboBox* addChoice(QToolBar& bar, const char* name, const QStringList& choices, const QString& tip,
                         const std::function<void(int)>& choose);
    QAction* makeToggle(const QString& iconName, const QString& text, bool& setting, const QKeySequence& shortcut = {});
    void showDisplay();
    void setOpen(bool shown);

    Document& m_document;
    SpeciesPreviewBaker* m_previewBaker;
    /// Null where there is no OpenGL.
    Turntable* m_turntable = nullptr;
    SpeciesCommands* m_commands;
    Turntable::Display m_display;
};

} // namespace grandstand
