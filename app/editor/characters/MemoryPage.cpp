#include "app/editor/characters/MemoryPage.h"

#include "app/editor/characters/CharacterMemory.h"
#include "app/editor/forms/InspectorExtra.h"

#include <QFormLayout>

namespace grandstand {

MemoryPage::MemoryPage(Workspace& workspace, ShownCharacter& shown) : CharacterPage(workspace, shown) {
    const std::string_view section = schemaOf<CrowdSettings>().parameter("characterMemory")->section;
    const auto binding = std::make_shared<SelectionBinding>(m_document, m_document.project().crowd->id);
    QFormLayout* budget = addForm();
    m_editors =
        addEditors(*budget, binding, [&](const Parameter& each) { return each.section == section && !each.applies; });
    insertAbove(*budget, "fitsCharacterMemory", new CharacterMemorySummary(workspace));
    // A form of their own, since Qt 6.4 writes out of bounds where one has both hidden rows and wrapped text.
    QFormLayout* detail = addForm();
    m_detail = detail->parentWidget();
    std::ranges::copy(
        addEditors(*detail, binding, [&](const Parameter& each) { return each.section == section && each.applies; }),
        std::back_inserter(m_editors));
    // The form above has the heading already.
    detail->removeRow(0);
    m_column->addStretch();
}

void MemoryPage::refresh() {
    const Path path = pathTo(m_document.project(), m_document.project().crowd->id);
    for (const ParameterEditor& editor : m_editors) {
        editor.refresh(path);
    }
    m_detail->setVisible(!m_document.project().crowd->fitsCharacterMemory);
}

} // namespace grandstand
