#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/textureaddresses/PoseThumbnails.h"

#include <QWidget>

class QComboBox;

namespace grandstand {

class AddressGrid;

/// The texture address table beside the poses that can be dragged into it.
class AddressPanel : public QWidget {
public:
    explicit AddressPanel(Workspace& workspace);

private:
    void addToCurrentCell(const Id& pose);
    void showPerson(const Id& person);

    Workspace& m_workspace;
    /// The person last chosen, who may have yet to be baked.
    Id m_wanted;
    PoseThumbnails m_art;
    QComboBox* m_person;
    AddressGrid* m_grid;
};

} // namespace grandstand
