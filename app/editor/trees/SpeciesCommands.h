#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/trees/SpeciesPreviewBaker.h"

#include <QAction>

class QMenu;

namespace grandstand {

/// The species workspace's edits and files. Each edit is one undo step.
class SpeciesCommands : public QObject {
public:
    /// `viewYaw` gives the yaw, in degrees, from the tree to the eye.
    SpeciesCommands(Workspace& workspace, const SpeciesPreviewBaker& previewBaker, QWidget* window,
                    std::function<double()> viewYaw);

    /// Makes a species of each trunk model. False where the files are nothing to do with trees.
    bool takeDropped(const QStringList& paths);

    /// The presets, a bare trunk and an imported one.
    QMenu* newSpecies;
    QAction* mirror;
    QAction* ghost;
    QAction* revert;
    QAction* freeze;
    QAction* exportModel;

private:
    std::vector<Id> selectedBranches() const;
    void fillNewSpecies();
    void addFromTrunk(const QString& path);
    void mirrorSelection();
    void exportTreeModel();
    void refresh();

    Document& m_document;
    const BackgroundBaker& m_baking;
    const SpeciesPreviewBaker& m_previewBaker;
    QWidget* m_window;
    std::function<double()> m_viewYaw;
};

} // namespace grandstand
