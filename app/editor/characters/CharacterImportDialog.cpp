#include "app/editor/characters/CharacterImportDialog.h"

#include "app/editor/characters/CharacterImportTrial.h"
#include "app/editor/characters/CharacterMemory.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace grandstand {
namespace {

constexpr QSize importPortraitSize(190, 300);

/// In the order of the list that each file has.
enum class FileUse { Character, Clips, LeftOut, Scenery };

/// A file of clips often carries a copy of the mesh, and then only its name tells.
bool isNamedAsClips(const ModelFileOfKind& file) {
    const QString name = QFileInfo(file.path).completeBaseName();
    return name.contains('@') || name.contains("anim", Qt::CaseInsensitive);
}

FileUse likelyUseOf(const ModelFileOfKind& file, const std::vector<ModelFileOfKind>& all) {
    const bool comesWithModel = std::ranges::any_of(
        all, [](const ModelFileOfKind& each) { return each.kind == ModelKind::Character && !isNamedAsClips(each); });
    return file.kind == ModelKind::Clips || (comesWithModel && isNamedAsClips(file)) ? FileUse::Clips
                                                                                     : FileUse::Character;
}

class CharacterImportDialog : public QDialog {
public:
    CharacterImportDialog(Workspace& workspace, QWidget* window, const std::vector<ModelFileOfKind>& files, Id person,
                          bool offersScenery)
        : QDialog(window), m_workspace(workspace), m_person(std::move(person)), m_portrait(plainLabel()),
          m_faults(plainLabel({}, "over")), m_notes(plainLabel()), m_memory(plainLabel({}, "hint")),
          m_ownOnly(new QCheckBox("Hide the built-in people")) {
        setWindowTitle("Import a character");
        m_portrait->setFixedSize(importPortraitSize);
        m_portrait->setStyleSheet("background: " + theme::line.name());
        m_ownOnly->setObjectName("ownOnly");
        m_ownOnly->setToolTip("Seats only your own people. The People tab brings the built-in ones back.");
        m_ownOnly->setChecked(workspace.document.project().crowd->onlyOwnPeople);
        m_ownOnly->setEnabled(!m_ownOnly->isChecked());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_import = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
        m_import->setDefault(true);
        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(14);
        grid->addWidget(m_portrait, 0, 0, Qt::AlignTop);
        grid->addWidget(makeReport(files, offersScenery), 0, 1);
        grid->addWidget(m_job.makeBar(), 1, 0, 1, 2);
        grid->addWidget(m_ownOnly, 2, 0);
        grid->addWidget(buttons, 2, 1);
        resize(720, 420);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_ownOnly, &QCheckBox::toggled, this, &CharacterImportDialog::showMemory);
        startTrial();
    }

    QStringList filesUsedAs(FileUse use) const {
        QStringList paths;
        for (const auto& [path, list] : m_uses) {
            if (static_cast<FileUse>(list->currentIndex()) == use) {
                paths += path;
            }
        }
        return paths;
    }

    void commit() {
        if (!m_trial) {
            return;
        }
        Document& document = m_workspace.document;
        const QString first = (filesUsedAs(FileUse::Character) + filesUsedAs(FileUse::Clips)).front();
        if (document.add("Import " + QFileInfo(first).fileName(), [this](Project& project) {
                project.people = m_trial->people;
                project.crowd.edit().onlyOwnPeople = m_ownOnly->isChecked();
                return m_trial->person;
            })) {
            emit document.characterWorkspaceWanted();
        }
    }

private:
    QWidget* makeReport(const std::vector<ModelFileOfKind>& files, bool offersScenery) {
        auto* report = new QWidget;
        auto* grid = new QGridLayout(report);
        grid->setContentsMargins(0, 0, 4, 0);
        grid->setColumnStretch(0, 1);
        for (const ModelFileOfKind& file : files) {
            QComboBox* list = steadyCombo();
            list->setObjectName(QFileInfo(file.path).fileName());
            list->addItems({"A character", "Clips only", "Leave out"});
            if (offersScenery) {
                list->addItem("Scenery");
            }
            list->setMinimumContentsLength(10);
            list->setCurrentIndex(static_cast<int>(likelyUseOf(file, files)));
            connect(list, &QComboBox::currentIndexChanged, this, &CharacterImportDialog::startTrial);
            QLabel* name = plainLabel(list->objectName());
            name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            name->setStyleSheet("font-weight: 600");
            grid->addWidget(name, static_cast<int>(m_uses.size()), 0);
            grid->addWidget(list, static_cast<int>(m_uses.size()), 1);
            m_uses.emplace_back(file.path, list);
        }
        m_faults->setObjectName("importFaults");
        m_notes->setObjectName("importNotes");
        for (QLabel* text : {m_faults, m_notes, m_memory}) {
            text->setWordWrap(true);
            text->setContentsMargins(0, 4, 0, 0);
            grid->addWidget(text, grid->rowCount(), 0, 1, 2);
        }
        grid->setRowStretch(grid->rowCount(), 1);
        auto* scroll = new QScrollArea;
        scroll->setWidget(report);
        scroll->setWidgetResizable(true);
        scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        return scroll;
    }

    void startTrial() {
        const CharacterFiles files{utf8Paths(filesUsedAs(FileUse::Character)), utf8Paths(filesUsedAs(FileUse::Clips)),
                                   m_person};
        const bool isEmpty = files.models.empty() && files.clips.empty();
        m_job.cancel();
        m_trial.reset();
        showTrial({}, isEmpty ? QStringList() : QStringList("Reading the files…"));
        if (isEmpty) {
            m_import->setEnabled(!filesUsedAs(FileUse::Scenery).empty());
            return;
        }
        m_job.start([files, project = m_workspace.document.history().committed(),
                     size = importPortraitSize *
                            devicePixelRatioF()](const Progress&) { return tryCharacterImport(project, files, size); },
                    [this](const Result<CharacterImportTrial>& trial) {
                        if (trial) {
                            m_trial = *trial;
                            showTrial(trial->faults, trial->notes);
                        } else {
                            showTrial({qt(trial.error().message)}, {});
                        }
                    });
    }

    void showTrial(const QStringList& faults, const QStringList& notes) {
        QPixmap portrait = m_trial ? QPixmap::fromImage(m_trial->portrait) : QPixmap();
        portrait.setDevicePixelRatio(devicePixelRatioF());
        m_portrait->setPixmap(portrait);
        m_faults->setText(faults.join('\n'));
        m_faults->setVisible(!faults.empty());
        m_notes->setText(notes.join('\n'));
        m_import->setEnabled(m_trial.has_value());
        showMemory();
    }

    void showMemory() {
        if (!m_trial) {
            m_memory->clear();
            return;
        }
        CharacterCast cast = m_workspace.baking.catalog().cast;
        std::erase_if(cast.characters,
                      [this](const Shared<LoadedCharacter>& each) { return m_ownOnly->isChecked() || each->isOwn(); });
        cast.characters.insert(cast.characters.end(), m_trial->ownCharacters.begin(), m_trial->ownCharacters.end());
        m_memory->setText(describeSprites(cast, *m_workspace.document.project().crowd));
    }

    Workspace& m_workspace;
    Id m_person;
    std::vector<std::pair<QString, QComboBox*>> m_uses;
    QLabel* m_portrait;
    QLabel* m_faults;
    QLabel* m_notes;
    QLabel* m_memory;
    QCheckBox* m_ownOnly;
    QPushButton* m_import = nullptr;
    std::optional<CharacterImportTrial> m_trial;
    BackgroundJob m_job;
};

constexpr const char* riggedFiles = "Rigged models (*.gltf *.glb *.vrm *.fbx *.dae)";

} // namespace

void sortModelFiles(Document& document, QWidget* window, const QStringList& paths,
                    const std::function<void(const std::vector<ModelFileOfKind>&)>& then) {
    const auto hasRiggedFormat = [](const QString& path) { return fitsFilter(riggedFiles, path); };
    const auto sort = [paths, hasRiggedFormat](const Progress&) {
        std::vector<ModelFileOfKind> files;
        for (const QString& path : paths) {
            files.push_back({path, hasRiggedFormat(path) ? modelKindOf(path.toStdString()) : ModelKind::Scenery});
        }
        return files;
    };
    if (std::ranges::none_of(paths, hasRiggedFormat)) {
        then(sort({}));
        return;
    }
    auto* job = new BackgroundJob;
    job->setParent(window);
    job->start(sort, then);
    job->offerCancel(window, "Reading " + QFileInfo(paths.front()).fileName() + "…");
    QObject::connect(&document, &Document::replaced, job, &BackgroundJob::cancel);
    QObject::connect(job, &BackgroundJob::ended, job, &QObject::deleteLater);
}

QStringList offerCharacterImport(Workspace& workspace, QWidget* window, const std::vector<ModelFileOfKind>& files,
                                 const Id& person, bool offersScenery) {
    finishTyping();
    CharacterImportDialog dialog(workspace, window, files, person, offersScenery);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    dialog.commit();
    return dialog.filesUsedAs(FileUse::Scenery);
}

bool takeCharacterFiles(Workspace& workspace, QWidget* window, const QStringList& paths, const Id& person) {
    QStringList models = paths;
    models.removeIf([](const QString& path) { return !fitsFilter(modelFiles, path); });
    if (!models.empty()) {
        sortModelFiles(workspace.document, window, models,
                       [&workspace, window, person](const std::vector<ModelFileOfKind>& files) {
                           offerCharacterImport(workspace, window, files, person, false);
                       });
    }
    return !models.empty();
}

void askForCharacterFiles(Workspace& workspace, QWidget* window) {
    const Path selected = workspace.document.selectedPath();
    const Id person = selected.size() > 1 ? selected[1].item->id : Id();
    takeCharacterFiles(workspace, window, askForFiles(window, "Import a character, with any clip files", modelFiles),
                       person);
}

void askForClipFiles(Workspace& workspace, QWidget* window, const Id& person) {
    std::vector<ModelFileOfKind> files;
    for (const QString& path : askForFiles(window, "Add clip files", riggedFiles)) {
        files.push_back({path, ModelKind::Clips});
    }
    if (!files.empty()) {
        offerCharacterImport(workspace, window, files, person, false);
    }
}

} // namespace grandstand
