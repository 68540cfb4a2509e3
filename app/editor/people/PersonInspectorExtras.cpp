#include "app/editor/people/PersonInspectorExtras.h"

#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/people/TeamColorPicker.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Theme.h"

#include <QFormLayout>
#include <QPushButton>

namespace grandstand {

InspectorExtras personInspectorExtras(Workspace& workspace) {
    const auto addRows = [&workspace](QFormLayout& form, const Item& person) {
        if (!static_cast<const Person&>(person).pictures.empty()) {
            insertAbove(form, "shirt", new TeamColorPicker(workspace, person.id));
        }
        auto* button = new QPushButton(icon("add"), "Add pictures…");
        QObject::connect(button, &QPushButton::clicked, button, [&workspace, button, id = person.id] {
            importPictures(workspace.document, askForFiles(button->window(), "Add pictures", imageFiles()), id);
        });
        form.addRow(button);
    };
    return {{.schema = &schemaOf<Person>(), .addRows = addRows}};
}

} // namespace grandstand
