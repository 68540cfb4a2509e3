#include "app/editor/characters/PartsPage.h"

#include "app/editor/characters/CharacterEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/bake/crowd/CharacterProblems.h"

#include <QTreeWidget>

namespace grandstand {

PartsPage::PartsPage(Workspace& workspace, ShownCharacter& shown) : CharacterPage(workspace, shown) {
    addText("Untick what a spectator should not have, such as a weapon.");
    m_parts = addList("characterParts", {"Part"});
    connect(m_parts, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        if (const Person* person = ownPerson()) {
            setPartHidden(m_document, person->id, row->text(0).toStdString(), row->checkState(0) == Qt::Unchecked);
        }
    });
}

void PartsPage::refresh() {
    const QSignalBlocker quiet(m_parts);
    std::vector<std::string> names;
    const Person* person = ownPerson();
    if (person != nullptr && m_shown.character() != nullptr) {
        names = m_shown.character()->contents.partNames;
    }
    // These stay listed while the model cannot be read, and once it has lost them.
    for (const HiddenPart& hidden : person != nullptr ? person->hiddenParts : List<HiddenPart>()) {
        if (std::ranges::count(names, hidden.name) == 0) {
            names.push_back(hidden.name);
        }
    }
    setRowCount(*m_parts->invisibleRootItem(), names.size());
    for (int index = 0; const std::string& name : names) {
        QTreeWidgetItem& row = *m_parts->topLevelItem(index++);
        row.setText(0, qt(name));
        row.setCheckState(0, hidesPart(*person, name) ? Qt::Unchecked : Qt::Checked);
    }
}

} // namespace grandstand
