#include "app/editor/models/ModelCommands.h"

#include "app/editor/state/Operations.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Dialogs.h"

namespace grandstand {

ModelCommands::ModelCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window) {
    importAction = makeAction(this, "model", "Import &model…",
                              [this] { importModel(askForFile(m_window, "Import a model", modelFiles)); });
    seatsAction = makeAction(this, "import", "Import s&eats…",
                             [this] { importSeats(askForFile(m_window, "Import seats", tableFiles)); });
    findAction = makeAction(this, "find-seats", "&Find seats…", {});
}

void ModelCommands::importModel(const QString& path) {
    importModelFile(m_workspace.document, path);
}

void ModelCommands::importSeats(const QString&) {}

} // namespace grandstand
