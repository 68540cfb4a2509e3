#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/document/Workspace.h"
#include "core/export/PackBudgets.h"
#include "core/export/PackSizes.h"

#include <QWidget>

class QLabel;

namespace grandstand {

/// What each part of the pack takes on disk and in texture memory, and its heaviest frame against the budgets. It
/// measures only while it is on show.
class PackSizePanel : public QWidget {
public:
    explicit PackSizePanel(const Workspace& workspace);

    /// Whether the sizes on disk are those of an archive, as at first, or of a folder.
    void setOneFile(bool isOneFile);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void measure();
    void showDiskSizes();
    void showCosts(const BackgroundBaker::Measurement& measured);

    const Workspace& m_workspace;
    BackgroundJob m_job;
    bool m_isOneFile = true;
    /// Nothing while it is being measured.
    std::optional<DiskSizes> m_diskSizes;
    /// Each has one for each `PackPart`, then the total.
    std::vector<QLabel*> m_disk;
    std::vector<QLabel*> m_memory;
    /// Quads, draws and texture memory.
    std::vector<QLabel*> m_costs;
    QLabel* m_origin;
};

} // namespace grandstand
