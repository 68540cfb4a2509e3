#pragma once

#include "app/editor/characters/CharacterPage.h"
#include "app/editor/forms/ParameterEditor.h"

class QPushButton;

namespace grandstand {

/// Lists a character's recolourings, and adjusts or removes the selected one. A new one becomes the selected one.
class ColorsPage : public CharacterPage {
public:
    ColorsPage(Workspace& workspace, ShownCharacter& shown);

private:
    void refresh() override;
    /// `recoloring` may be empty.
    void showEditorsOf(const Id& recoloring);

    QTreeWidget* m_list = nullptr;
    QFormLayout* m_form = nullptr;
    QPushButton* m_remove;
    std::vector<Id> m_listed;
    Id m_edited;
    std::vector<ParameterEditor> m_editors;
};

} // namespace grandstand
