#pragma once

#include "app/editor/document/Workspace.h"
#include "core/edit/people/CharacterImport.h"

#include <QStringList>

namespace grandstand {

struct ModelFileOfKind {
    QString path;
    ModelKind kind = ModelKind::Scenery;
};

/// Finds out off the UI thread what each model file holds, and then calls `then`, unless the artist has cancelled or
/// opened another project. Where none can have a skeleton, it calls it at once.
void sortModelFiles(Document& document, QWidget* window, const QStringList& paths,
                    const std::function<void(const std::vector<ModelFileOfKind>&)>& then);

/// Shows what importing the files would do, with any faults, and on a yes does that as one undo step. The clip files go
/// to each character among them or, with none, to `person`. Gives the files that the artist has said are scenery,
/// which is a choice only where `offersScenery`.
QStringList offerCharacterImport(Workspace& workspace, QWidget* window, const std::vector<ModelFileOfKind>& files,
                                 const Id& person, bool offersScenery);

/// The two above, for files that are meant as characters or clips. False where there is no model among `paths`.
bool takeCharacterFiles(Workspace& workspace, QWidget* window, const QStringList& paths, const Id& person);

// These ask for the files first.

void askForCharacterFiles(Workspace& workspace, QWidget* window);
void askForClipFiles(Workspace& workspace, QWidget* window, const Id& person);

} // namespace grandstand
