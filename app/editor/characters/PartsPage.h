#pragma once

#include "app/editor/characters/CharacterPage.h"

namespace grandstand {

/// The objects of a character's model, with a tick for each that shows.
class PartsPage : public CharacterPage {
public:
    PartsPage(Workspace& workspace, ShownCharacter& shown);

private:
    void refresh() override;

    QTreeWidget* m_parts = nullptr;
};

} // namespace grandstand
