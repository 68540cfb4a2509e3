#pragma once

#include "app/editor/document/Document.h"
#include "core/project/checks/Problem.h"

namespace grandstand {

/// The problem that the artist has gone to. The views frame its cause, and mark its seats until the selection or the
/// project changes.
class SelectedProblem : public QObject {
    Q_OBJECT

public:
    explicit SelectedProblem(Document& document);

    /// Selects all the items at fault, and brings up the inspector.
    void show(const Problem& problem);
    /// Empty where the problem is not about seats.
    const std::vector<glm::vec3>& seats() const { return m_seats; }

signals:
    /// The selection is now a problem's cause.
    void framingWanted();

private:
    Document& m_document;
    std::vector<glm::vec3> m_seats;
};

} // namespace grandstand
