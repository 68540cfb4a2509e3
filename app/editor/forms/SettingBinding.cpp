#include "app/editor/forms/SettingBinding.h"

#include "app/editor/document/Document.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemEditing.h"

namespace grandstand {
namespace {

bool isPersonal(const Parameter& parameter) {
    return parameter.key == "name" || parameter.key == "number";
}

} // namespace

SelectionBinding::SelectionBinding(Document& document) : m_document(document), m_ids(document.selectedAlike()) {}

Path SelectionBinding::path() const {
    return pathTo(m_document.project(), m_ids.back());
}

QString SelectionBinding::labelFor(const Parameter& parameter) const {
    if (m_ids.size() == 1 || isPersonal(parameter)) {
        return m_document.labelFor(m_ids.back(), parameter);
    }
    return "Set " + qt(parameter.label).toLower() + " of " + countText(m_ids.size()) + " items";
}

void SelectionBinding::set(const Parameter& parameter, const Change& change) {
    if (path().empty()) {
        return;
    }
    const Document::Edit edit = [&](Project& project) {
        return changeParameter(project, std::span(m_ids).last(isPersonal(parameter) ? 1 : m_ids.size()), parameter,
                               change)
            .map_error(errorIn(std::string(parameter.label)));
    };
    if (m_dragging) {
        m_document.draft(edit);
    } else {
        m_document.change(labelFor(parameter), edit);
    }
}

void SelectionBinding::refuse(const QString& reason) {
    emit m_document.refused(reason);
}

void SelectionBinding::beginDrag(const Parameter& parameter) {
    m_document.beginGesture(labelFor(parameter));
    m_dragging = true;
}

void SelectionBinding::endDrag(bool keep) {
    m_dragging = false;
    keep ? m_document.endGesture() : m_document.cancelGesture();
}

} // namespace grandstand
