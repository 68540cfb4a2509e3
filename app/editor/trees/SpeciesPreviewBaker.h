#pragma once

#include "app/editor/document/BackgroundWorker.h"
#include "app/editor/document/Workspace.h"
#include "core/bake/trees/SingleTreeBaker.h"

namespace grandstand {

/// The one tree that the species workspace shows. It follows the selection, and regrows off the UI thread.
class SpeciesPreviewBaker : public QObject {
    Q_OBJECT

public:
    explicit SpeciesPreviewBaker(Workspace& workspace);

    /// It bakes only while open.
    void setOpen(bool open);
    const TreeVariant& treeVariant() const { return m_treeVariant; }
    void show(const TreeVariant& treeVariant);
    /// Off, the air is still, and the wood lies on its vectors.
    void setWindy(bool windy);

    /// As the document has it now, with the variant's branches. Null where the project has no species.
    const Species* species() const { return m_species ? &*m_species : nullptr; }
    /// A showcase of the specimen, which may lag behind. Null until there is one.
    const Shared<Pack>& pack() const { return m_pack; }
    bool isCurrent() const { return !m_running; }

signals:
    /// The specimen or its species has changed.
    void changed();
    /// `another` says that it is of another species than the last.
    void baked(bool another);

private:
    void followSelection();
    void refresh();
    void request();

    Workspace& m_workspace;
    TreeVariant m_treeVariant;
    /// The species that was on show when it went, which an undo shows again.
    Id m_deleted;
    std::optional<Species> m_species;
    Shared<Pack> m_pack;
    Id m_baked;
    bool m_open = false;
    bool m_windy = false;
    bool m_running = false;
    bool m_stale = false;
    /// Only the worker touches the baker.
    SingleTreeBaker m_baker;
    BackgroundWorker m_worker;
};

} // namespace grandstand
