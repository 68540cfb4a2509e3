#pragma once

#include "app/editor/characters/CharacterPage.h"
#include "app/editor/forms/ParameterEditor.h"

class QComboBox;
class QPushButton;

namespace grandstand {

/// Lists the clip of each pose, and chooses the pose that the turntable plays. For the artist's own character it also
/// edits that pose's clip and range, and the clip files.
class ClipsPage : public CharacterPage {
public:
    ClipsPage(Workspace& workspace, ShownCharacter& shown);

private:
    void refresh() override;
    void addClipChoice();
    void addClipFiles(Workspace& workspace);
    void showPoses();
    void showClipChoice(const Person& person);

    QTreeWidget* m_poses;
    QFormLayout* m_form;
    QComboBox* m_clips;
    std::shared_ptr<SettingBinding> m_range;
    std::vector<ParameterEditor> m_rangeEditors;
    QComboBox* m_files;
    QPushButton* m_removeFile;
};

} // namespace grandstand
