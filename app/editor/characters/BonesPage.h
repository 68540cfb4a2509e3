#pragma once

#include "app/editor/characters/CharacterPage.h"

class QComboBox;

namespace grandstand {

/// Shows which joint of the model each humanoid bone is, and corrects that.
class BonesPage : public CharacterPage {
    Q_OBJECT

public:
    BonesPage(Workspace& workspace, ShownCharacter& shown);

    HumanoidBone selectedBone() const;

signals:
    void boneSelected();

private:
    void refresh() override;

    QLabel* m_verdict;
    QTreeWidget* m_bones;
    QComboBox* m_joints;
};

} // namespace grandstand
