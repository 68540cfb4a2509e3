#include "app/editor/people/PersonInspectorExtras.h"

#include "app/editor/characters/CharacterMemory.h"
#include "app/editor/people/RowPoseEditor.h"
#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/people/TeamColorPicker.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Theme.h"

#include <QFormLayout>
#include <QPushButton>

namespace grandstand {

InspectorExtras personInspectorExtras(Workspace& workspace) {
    const auto addRows = [&workspace](QFormLayout& form, const Item& item) {
        const auto& person = static_cast<const Person&>(item);
        if (person.isFlatArt()) {
            insertAbove(form, "shirt", new TeamColorPicker(workspace, person.id));
        } else {
            auto* open = new QPushButton(icon("character"), "Show on the turntable");
            open->setToolTip("Opens the character workspace");
            QObject::connect(open, &QPushButton::clicked, &workspace.document, &Document::characterWorkspaceWanted);
            form.addRow(open);
        }
        if (person.hasModel()) {
            return;
        }
        auto* button = new QPushButton(icon("add"), "Add pictures…");
        QObject::connect(button, &QPushButton::clicked, button, [&workspace, button, id = person.id] {
            importPictures(workspace.document, askForFiles(button->window(), "Add pictures", imageFiles()), id);
        });
        form.addRow(button);
    };
    const auto addRowPoses = [&workspace](QFormLayout& form, const Item& picture) {
        form.addRow(new RowPoseEditor(workspace.document, picture.id, form.parentWidget()));
    };
    const auto addMemory = [&workspace](QFormLayout& form, const Item& /*crowd*/) {
        insertAbove(form, "fitsCharacterMemory", new CharacterMemorySummary(workspace));
    };
    const auto kindOfPerson = [](const Item& item) {
        const auto& person = static_cast<const Person&>(item);
        return person.hasModel() ? "character" : person.isFlatArt() ? "flat art" : "built-in person";
    };
    return {{.schema = &schemaOf<Person>(), .summary = kindOfPerson, .addRows = addRows},
            {.schema = &schemaOf<CrowdSettings>(), .addRows = addMemory},
            {.schema = &schemaOf<Picture>(), .addRows = addRowPoses}};
}

} // namespace grandstand
