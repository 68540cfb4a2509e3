#pragma once

#include "app/editor/characters/CharacterPage.h"
#include "app/editor/forms/ParameterEditor.h"

namespace grandstand {

/// The memory budget of all characters' sprites, what fits it, and the artist's own settings.
class MemoryPage : public CharacterPage {
public:
    MemoryPage(Workspace& workspace, ShownCharacter& shown);

private:
    void refresh() override;

    QWidget* m_detail = nullptr;
    std::vector<ParameterEditor> m_editors;
};

} // namespace grandstand
