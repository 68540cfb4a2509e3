#pragma once

#include "app/editor/camera/ViewCommands.h"
#include "app/editor/characters/ShownCharacter.h"

#include <QWidget>

namespace grandstand {

class CharacterTurntable;

/// The character workspace: one person on a turntable, beside tabs for their clips, colours, bones and parts, and for
/// the memory that all characters take.
class CharacterPanel : public QWidget {
public:
    CharacterPanel(Workspace& workspace, const ViewCommands& viewCommands);

    const ShownCharacter& shown() const { return *m_shown; }

    /// Checked while the workspace is to be on show.
    QAction* open;

private:
    void setOpen(bool isOpen);
    /// Waits for the first opening, so that the window starts sooner.
    void makeContents();
    QWidget* makeChooser();
    QWidget* makePages(CharacterTurntable& turntable);
    void selectShownPerson();

    Workspace& m_workspace;
    const ViewCommands& m_viewCommands;
    ShownCharacter* m_shown;
};

} // namespace grandstand
