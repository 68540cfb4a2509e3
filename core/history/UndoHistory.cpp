#include "core/history/UndoHistory.h"

#include "core/formats/project/ProjectComparison.h"

namespace grandstand {

UndoHistory::UndoHistory(Project project, std::string label) : m_steps{{std::move(label), std::move(project)}} {}

void UndoHistory::commit(Project project, std::string label) {
    m_draft.reset();
    if (sameProject(project, committed())) {
        return;
    }
    m_steps.resize(m_position + 1);
    m_steps.push_back({std::move(label), std::move(project), ++m_lastSerial});
    if (m_steps.size() > capacity) {
        m_steps.pop_front();
    }
    m_position = m_steps.size() - 1;
}

void UndoHistory::amend(const std::function<void(Project&)>& change) {
    m_draft.reset();
    for (Step& step : m_steps) {
        change(step.project);
    }
}

void UndoHistory::goTo(std::size_t position) {
    m_draft.reset();
    m_position = std::min(position, m_steps.size() - 1);
}

} // namespace grandstand
