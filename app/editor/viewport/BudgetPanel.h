#pragma once

#include "app/editor/document/Workspace.h"
#include "core/runtime/drawing/FrameCost.h"

#include <QFrame>

class QLabel;
class QProgressBar;

namespace grandstand {

/// What the frame on show costs, against the project's budgets.
class BudgetPanel : public QFrame {
public:
    explicit BudgetPanel(Workspace& workspace);

    void take(FrameCost cost, double milliseconds);

private:
    struct Gauge {
        QLabel* figure = nullptr;
        QProgressBar* bar = nullptr;
    };

    void refresh();

    Workspace& m_workspace;
    std::array<Gauge, 4> m_gauges;
    FrameCost m_cost;
    /// Of the latest frames, whose median is shown.
    std::vector<double> m_times;
};

} // namespace grandstand
