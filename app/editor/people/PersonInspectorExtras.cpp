#include "app/editor/people/PersonInspectorExtras.h"

#include "app/editor/people/RowPoseEditor.h"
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
    const auto addRowPoses = [&workspace](QFormLayout& form, const Item& picture) {
        form.addRow(new RowPoseEditor(workspace.document, picture.id, form.parentWidget()));
    };
    return {{.schema = &schemaOf<Person>(), .addRows = addRows},
            {.schema = &schemaOf<Picture>(), .addRows = addRowPoses}};
}

} // namespace grandstand
