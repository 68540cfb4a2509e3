#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/document/Workspace.h"
#include "core/export/PackBudgets.h"

#include <QWidget>

class QLabel;

namespace grandstand {

/// The size of the pack on disk, and its heaviest frame against the budgets. It measures only while it is on show.
class PackSizePanel : public QWidget {
public:
    explicit PackSizePanel(const Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void measure();
    void showSizes(const PackSizes& sizes);
    void showCosts(const BackgroundBaker::Measurement& measured);

    const Workspace& m_workspace;
    BackgroundJob m_job;
    /// One for each of `PackSizes`, then the total.
    std::vector<QLabel*> m_sizes;
    /// Quads, draws and texture memory.
    std::vector<QLabel*> m_costs;
    QLabel* m_origin;
};

} // namespace grandstand
