#include "app/editor/characters/MemoryPage.h"

#include "app/editor/characters/CharacterMemory.h"
#include "app/editor/forms/InspectorExtra.h"

#include <QFormLayout>

namespace grandstand {

MemoryPage::MemoryPage(Workspace& workspace, ShownCharacter& shown)
    : CharacterPage(workspace, shown), m_form(addForm()) {
    const std::string_view section = schemaOf<CrowdSettings>().parameter("characterMemory")->section;
    m_editors = addEditors(*m_form, std::make_shared<SelectionBinding>(m_document, m_document.project().crowd->id),
                           [&](const Parameter& each) { return each.section == section; });
    insertAbove(*m_form, "fitsCharacterMemory", new CharacterMemorySummary(workspace));
    m_column->addStretch();
}

void MemoryPage::refresh() {
    const Path path = pathTo(m_document.project(), m_document.project().crowd->id);
    for (const ParameterEditor& editor : m_editors) {
        editor.refresh(path);
        m_form->setRowVisible(editor.widget,
                              !editor.parameter->applies || editor.parameter->applies(*path.back().item));
    }
}

} // namespace grandstand
