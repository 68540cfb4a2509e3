#include "core/history/UndoHistory.h"

#include "core/project/items/PaintLayers.h"

namespace grandstand {
namespace {

bool sameItem(const Item& first, const Item& second, const Schema& schema) {
    const auto sameValue = [&](const Parameter& parameter) { return parameter.get(first) == parameter.get(second); };
    const auto sameList = [&](const ChildList& list) {
        return std::ranges::equal(
            list.in(first).items(), list.in(second).items(),
            [&](const auto& one, const auto& other) { return one == other || sameItem(*one, *other, *list.schema); });
    };
    const auto sameHandWork = [](const Branch& one, const Branch& other) {
        return one.grown == other.grown && (!one.grown || one.edited == other.edited);
    };
    return first.id == second.id &&
           (&schema != &schemaOf<Branch>() ||
            sameHandWork(static_cast<const Branch&>(first), static_cast<const Branch&>(second))) &&
           std::ranges::all_of(schema.parameters, sameValue) && std::ranges::all_of(schema.lists, sameList) &&
           (!holdsSeats(schema) || sameSeatData(static_cast<const Block&>(first), static_cast<const Block&>(second)));
}

} // namespace

UndoHistory::UndoHistory(Project project, std::string label) : m_steps{{std::move(label), std::move(project)}} {}

void UndoHistory::commit(Project project, std::string label) {
    m_draft.reset();
    if (sameItem(project, committed(), schemaOf<Project>())) {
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
