#include "app/editor/characters/BonesPage.h"

#include "app/editor/characters/CharacterEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QTreeWidget>

namespace grandstand {
namespace {

/// The entries of the list of joints that come before the model's own.
enum JointEntry { FoundJointEntry, NoJointEntry };

QString jointNameIn(const LoadedCharacter& character, int joint) {
    return joint < 0 ? "none" : qt(character.character.model.joints[joint].name);
}

} // namespace

BonesPage::BonesPage(Workspace& workspace, ShownCharacter& shown)
    : CharacterPage(workspace, shown), m_verdict(addText({})), m_bones(addList("boneMap", {"Bone", "In the model"})),
      m_joints(steadyCombo()) {
    m_verdict->setObjectName("humanoidVerdict");
    for (std::size_t bone = 0; bone < humanoidBoneNames.size(); ++bone) {
        m_bones->addTopLevelItem(new QTreeWidgetItem({labelOf(static_cast<HumanoidBone>(bone))}));
    }
    m_bones->setCurrentItem(m_bones->topLevelItem(0));
    m_joints->setObjectName("boneJoint");
    m_joints->setToolTip("The joint of the model that the selected bone is. Left and right are the character's own.");
    addForm()->addRow("Joint", m_joints);
    connect(m_bones, &QTreeWidget::currentItemChanged, this, [this] {
        refresh();
        emit boneSelected();
    });
    connect(m_joints, &QComboBox::activated, this, [this](int index) {
        const std::string joint = index == NoJointEntry ? "" : m_joints->itemText(index).toStdString();
        correctBone(m_document, m_shown.person()->id, selectedBone(),
                    index == FoundJointEntry ? std::nullopt : std::optional(joint));
    });
}

HumanoidBone BonesPage::selectedBone() const {
    return static_cast<HumanoidBone>(std::max(m_bones->currentIndex().row(), 0));
}

void BonesPage::refresh() {
    const Person* person = ownPerson();
    const LoadedCharacter* character = person != nullptr ? m_shown.character() : nullptr;
    m_bones->setEnabled(character != nullptr);
    m_joints->setEnabled(character != nullptr);
    if (character == nullptr) {
        m_verdict->clear();
        return;
    }
    const HumanoidMap& map = character->character.humanoid;
    m_verdict->setText(map.isHumanoid() ? "The built-in clips move these bones. Select a wrong one to correct it."
                                        : "This is not a humanoid, so it plays only its own clips. The built-in clips "
                                          "need hips, a head, both upper arms and both thighs.");
    for (int index = 0; index < m_bones->topLevelItemCount(); ++index) {
        const auto bone = static_cast<HumanoidBone>(index);
        QTreeWidgetItem& row = *m_bones->topLevelItem(index);
        row.setText(1, jointNameIn(*character, map[bone]));
        row.setForeground(1, correctionOf(*person, bone) != nullptr ? theme::byHand
                             : map[bone] < 0                        ? theme::dim
                                                                    : theme::text);
    }
    QStringList choices{"As found: " + jointNameIn(*character, character->contents.foundHumanoid[selectedBone()]),
                        "Leave it out"};
    // The first joint only places the model.
    for (const Joint& joint : std::span(character->character.model.joints).subspan(1)) {
        choices += qt(joint.name);
    }
    const MappedBone* correction = correctionOf(*person, selectedBone());
    setChoices(*m_joints, choices,
               correction == nullptr       ? int{FoundJointEntry}
               : correction->joint.empty() ? int{NoJointEntry}
                                           : static_cast<int>(choices.lastIndexOf(qt(correction->joint))));
}

} // namespace grandstand
