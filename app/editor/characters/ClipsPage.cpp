#include "app/editor/characters/ClipsPage.h"

#include "app/editor/characters/CharacterEdits.h"
#include "app/editor/characters/CharacterImportDialog.h"
#include "app/editor/document/DeleteWithNotice.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/base/Text.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace grandstand {
namespace {

/// The entries of the list of clips that come before the character's own.
enum ClipEntry { MatchedClipEntry, BuiltInClipEntry, FirstOwnClipEntry };

/// Null until it is loaded.
const PlayedClip* playedClipOf(const ShownCharacter& shown, const Id& pose) {
    const int index = shown.loaded().poses.indexOf(pose);
    return shown.character() != nullptr && index >= 0 ? &shown.character()->clipOfPose[index] : nullptr;
}

/// The range of the pose on show. Setting it for a clip that was matched by name chooses that clip.
class ClipRangeBinding : public SettingBinding {
public:
    ClipRangeBinding(Document& document, const ShownCharacter& shown) : m_document(document), m_shown(shown) {}

    Path path() const override {
        const Person* person = m_shown.person();
        const PoseClip* chosen = person != nullptr ? chosenClipOf(*person, m_shown.pose()) : nullptr;
        return {{&m_document.project(), &schemaOf<Project>()},
                {chosen != nullptr ? chosen : &m_whole, &schemaOf<PoseClip>()}};
    }

    void set(const Parameter& parameter, const Change& change) override {
        const PlayedClip* played = playedClipOf(m_shown, m_shown.pose());
        if (played == nullptr) {
            return;
        }
        PoseClip chosen = *path().back().as<PoseClip>();
        chosen.pose = m_shown.pose();
        chosen.clip = played->name;
        parameter.set(chosen, change(parameter.get(chosen)));
        const std::vector<AnimationClip>& clips = m_shown.character()->character.model.clips;
        const auto clip = std::ranges::find(clips, chosen.clip, &AnimationClip::name);
        const Document::Edit put = [&, person = m_shown.person()->id](Project& project) -> Result<> {
            const double seconds = clip != clips.end() ? clip->seconds() : 0;
            chosen.to = chosen.to < seconds ? chosen.to : 0;
            if (chosen.from > 0 && chosen.from >= (chosen.to > 0 ? chosen.to : seconds)) {
                return fail("The loop must begin before it ends. The clip is " + formatFixed(seconds, 2) + " s long.");
            }
            putChosenClip(edit<Person>(project, person), chosen);
            return {};
        };
        if (m_isDragging) {
            m_document.draft(put);
        } else {
            m_document.change(label(), put);
        }
    }

    void refuse(const QString& reason) override { emit m_document.refused(reason); }

    void beginDrag(const Parameter& /*parameter*/) override {
        m_document.beginGesture(label());
        m_isDragging = true;
    }

    void endDrag(bool keep) override {
        m_isDragging = false;
        keep ? m_document.endGesture() : m_document.cancelGesture();
    }

private:
    QString label() const { return "Set a clip's range of " + qt(m_shown.person()->name); }

    Document& m_document;
    const ShownCharacter& m_shown;
    PoseClip m_whole;
    bool m_isDragging = false;
};

} // namespace

ClipsPage::ClipsPage(Workspace& workspace, ShownCharacter& shown)
    : CharacterPage(workspace, shown), m_poses(addList("poseClips", {"Pose", "Plays"})), m_form(addForm()),
      m_clips(steadyCombo()), m_range(std::make_shared<ClipRangeBinding>(m_document, shown)), m_files(steadyCombo()),
      m_removeFile(new QPushButton(icon("delete"), "Remove")) {
    m_poses->setUniformRowHeights(false);
    connect(m_poses, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr) {
            m_shown.showPose(m_document.project().poses[m_poses->indexOfTopLevelItem(row)].id);
        }
    });
    addClipChoice();
    addClipFiles(workspace);
}

void ClipsPage::addClipChoice() {
    m_clips->setObjectName("poseClip");
    m_clips->setToolTip("The clip that plays in the pose that is selected above");
    m_form->addRow("Clip", m_clips);
    connect(m_clips, &QComboBox::activated, this, [this](int index) {
        chooseClip(m_document, m_shown.person()->id, m_shown.pose(),
                   index == MatchedClipEntry ? std::nullopt
                                             : std::optional(m_clips->itemData(index).toString().toStdString()));
    });
    m_rangeEditors = addEditors(*m_form, m_range, [](const Parameter& each) { return each.unit == "s"; });
}

void ClipsPage::addClipFiles(Workspace& workspace) {
    auto* add = new QPushButton(icon("add"), "Add clip files…");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(add, 1);
    buttons->addWidget(m_removeFile);
    m_files->setObjectName("clipFiles");
    m_files->setPlaceholderText("None");
    m_removeFile->setToolTip("Takes the file that is chosen above away from this character");
    m_form->addItem(new QSpacerItem(0, 8));
    m_form->addRow("Clip files", m_files);
    m_form->addRow(buttons);
    connect(add, &QPushButton::clicked, this,
            [this, &workspace] { askForClipFiles(workspace, window(), Id(m_shown.person()->id)); });
    connect(m_removeFile, &QPushButton::clicked, this, [this] {
        removeItems(m_document, "Remove " + m_files->currentText(),
                    {m_shown.person()->clipFiles[m_files->currentIndex()].id});
    });
}

void ClipsPage::refresh() {
    showPoses();
    const Person* person = ownPerson();
    m_form->parentWidget()->setVisible(person != nullptr);
    if (person == nullptr) {
        return;
    }
    showClipChoice(*person);
    QStringList files;
    for (const ClipFile& each : person->clipFiles) {
        files += QFileInfo(qt(each.file)).fileName();
    }
    setChoices(*m_files, files, std::min(std::max(m_files->currentIndex(), 0), static_cast<int>(files.size()) - 1));
    m_files->setEnabled(!files.empty());
    m_removeFile->setEnabled(!files.empty());
}

void ClipsPage::showPoses() {
    const QSignalBlocker quiet(m_poses);
    const List<Pose>& poses = m_document.project().poses;
    const Person* person = ownPerson();
    setRowCount(*m_poses->invisibleRootItem(), poses.size());
    for (int index = 0; const Pose& pose : poses) {
        QTreeWidgetItem& row = *m_poses->topLevelItem(index++);
        const PlayedClip* played = playedClipOf(m_shown, pose.id);
        const bool isOwn = played != nullptr && played->isOwn;
        const bool isChosen = person != nullptr && chosenClipOf(*person, pose.id) != nullptr;
        row.setText(0, qt(pose.name));
        row.setText(1, played == nullptr                                      ? QString()
                       : isOwn                                                ? qt(played->name)
                       : m_shown.character()->character.humanoid.isHumanoid() ? "built-in clip"
                                                                              : "keeps still");
        if (played != nullptr && !played->seatedName.empty()) {
            row.setText(1, row.text(1) + "\nSeated: " + qt(played->seatedName));
        }
        row.setToolTip(1, plainTip(row.text(1)));
        row.setForeground(1, isChosen ? theme::byHand : isOwn ? theme::text : theme::dim);
    }
    m_poses->setCurrentItem(m_poses->topLevelItem(poses.indexOf(m_shown.pose())));
}

void ClipsPage::showClipChoice(const Person& person) {
    const PoseClip* chosen = chosenClipOf(person, m_shown.pose());
    QStringList labels{"Match by name", "Built-in clip"};
    QStringList names(FirstOwnClipEntry);
    if (const LoadedCharacter* character = m_shown.character()) {
        for (const AnimationClip& clip : character->character.model.clips) {
            names += qt(clip.name);
            labels += qt(clip.name + " (" + formatFixed(clip.seconds(), 2) + " s)");
        }
    }
    if (chosen != nullptr && !names.contains(qt(chosen->clip))) {
        names += qt(chosen->clip);
        labels += names.back() + " (not found)";
    }
    setChoices(*m_clips, labels,
               static_cast<int>(chosen != nullptr ? names.indexOf(qt(chosen->clip), BuiltInClipEntry) : 0));
    for (int index = 0; index < names.size(); ++index) {
        m_clips->setItemData(index, names[index]);
    }
    const PlayedClip* played = playedClipOf(m_shown, m_shown.pose());
    for (const ParameterEditor& editor : m_rangeEditors) {
        editor.refresh(m_range->path());
        editor.widget->setEnabled(played != nullptr && played->isOwn);
    }
}

} // namespace grandstand
