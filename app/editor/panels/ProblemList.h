#pragma once

#include "app/editor/document/Workspace.h"

#include <QTableWidget>

namespace grandstand {

/// What `grandstand-cli check` lists. A click or Enter goes to the cause, and a button applies the quick fix.
class ProblemList : public QTableWidget {
    Q_OBJECT

public:
    explicit ProblemList(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fixWhenCurrent();
    void locate(const Problem& problem);

    Workspace& m_workspace;
    std::vector<std::string> m_shown;
    /// The message of the problem whose fix was clicked, until the bake under way has ended.
    std::string m_wanted;
};

} // namespace grandstand
