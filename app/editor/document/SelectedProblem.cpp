#include "app/editor/document/SelectedProblem.h"

namespace grandstand {

SelectedProblem::SelectedProblem(Document& document) : m_document(document) {
    const auto forget = [this] { m_seats.clear(); };
    connect(&document, &Document::changed, this, forget);
    connect(&document, &Document::selectionChanged, this, forget);
}

void SelectedProblem::show(const Problem& problem) {
    // The one that the message names comes last, so that the inspector shows it.
    std::vector<Id> ids = problem.otherItems;
    ids.push_back(problem.item);
    m_document.selectAll(std::move(ids));
    emit m_document.inspectorWanted();
    m_seats = problem.seats;
    emit framingWanted();
}

} // namespace grandstand
