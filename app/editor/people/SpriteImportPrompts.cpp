#include "app/editor/people/SpriteImportPrompts.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/people/SpriteSheetDialog.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "core/atlas/QtImage.h"
#include "core/base/Text.h"
#include "core/edit/people/PictureImport.h"
#include "core/formats/images/Images.h"
#include "core/formats/pack/PackFiles.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace grandstand {
namespace {

/// A row for each sequence of pictures, with a list of the poses that it could show.
class PoseDialog : public QDialog {
public:
    PoseDialog(std::span<const UnknownPose> unknown, List<Pose> poses)
        : QDialog(QApplication::activeWindow()), m_poses(std::move(poses)) {
        setWindowTitle("Choose poses");
        QLabel* question =
            plainLabel("The names of these files do not say which pose they show. Choose a pose for each. "
                       "Pictures that have the same pose play one after another, as its frames.");
        question->setWordWrap(true);
        auto* rows = new QWidget;
        auto* grid = new QGridLayout(rows);
        grid->setColumnStretch(1, 1);
        grid->setAlignment(Qt::AlignTop);
        for (const UnknownPose& each : unknown) {
            addRow(*grid, each);
        }
        auto* scroll = new QScrollArea;
        scroll->setWidget(rows);
        scroll->setWidgetResizable(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton("Add pictures", QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(question);
        layout->addWidget(scroll, 1);
        layout->addWidget(buttons);
        resize(520, std::min(130 + rows->sizeHint().height(), 560));
    }

    PoseChoices choices() const {
        PoseChoices chosen;
        for (const auto& [sequence, list] : m_lists) {
            const int index = list->currentIndex();
            chosen[sequence] = index < std::ssize(m_poses) ? std::optional(m_poses[index].id) : std::nullopt;
        }
        return chosen;
    }

private:
    void addRow(QGridLayout& grid, const UnknownPose& unknown) {
        const QFileInfo file(qt(unknown.firstFile));
        QLabel* picture = plainLabel();
        const Image image = loadImage(unknown.firstFile).value_or(Image(1, 1));
        picture->setPixmap(QIcon(QPixmap::fromImage(asQImage(image).copy())).pixmap(48, 48));
        const QString more = unknown.frames > 1 ? " and " + qt(counted(unknown.frames - 1, "more frame")) : "";
        QComboBox* list = steadyCombo();
        list->setObjectName(file.fileName());
        for (const Pose& pose : m_poses) {
            list->addItem(qt(pose.name));
        }
        list->addItem("Leave out");
        list->setCurrentIndex(unknown.suggestion ? m_poses.indexOf(*unknown.suggestion) : list->count() - 1);
        list->setMinimumContentsLength(14);
        const auto row = static_cast<int>(m_lists.size());
        grid.addWidget(picture, row, 0, Qt::AlignCenter);
        grid.addWidget(plainLabel(file.dir().dirName() + "/" + file.fileName() + more), row, 1);
        grid.addWidget(list, row, 2);
        m_lists.emplace_back(unknown.sequence, list);
    }

    List<Pose> m_poses;
    std::vector<std::pair<std::string, QComboBox*>> m_lists;
};

void askAndAddPictures(Document& document, const QStringList& paths, const Id& person, bool isSheet) {
    if (paths.value(0).isEmpty()) {
        return;
    }
    const std::vector<std::string> files = utf8Paths(paths);
    const std::optional<SheetGrid> grid = askHowToCut(document.project(), paths, isSheet);
    if (!grid) {
        return;
    }
    PoseChoices choices;
    if (const auto unknown = unknownPosesAmong(document.project(), person, files); !unknown.empty()) {
        PoseDialog dialog(unknown, document.project().poses);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        choices = dialog.choices();
    }
    document.add("Add sprites " + QFileInfo(paths.front()).fileName(),
                 [&](Project& project) { return addPictures(project, person, files, {}, choices, *grid); });
}

} // namespace

void importPictures(Document& document, const QStringList& paths, const Id& person) {
    askAndAddPictures(document, paths, person, false);
}

std::optional<SheetGrid> askHowToCut(const Project& project, const QStringList& paths, bool isSheet) {
    // A file that cannot be read is reported when it is added.
    const std::string first = firstPictureAmong(utf8Paths(paths));
    const auto image = loadImage(first);
    return image && (isSheet || detectGrid(*image).hasCells()) ? askForSheetGrid(first, *image, project.poses)
                                                               : SheetGrid();
}

bool arePictures(const QStringList& paths) {
    return std::ranges::all_of(paths, [](const QString& path) {
        if (!QFileInfo(path).isDir()) {
            return fitsFilter(imageFiles(), path);
        }
        const QStringList names = QDir(path).entryList(QDir::Files);
        const auto holds = [&](const QString& filter) {
            return std::ranges::any_of(names, [&](const QString& name) { return fitsFilter(filter, name); });
        };
        return holds(imageFiles()) && !holds(projectFiles) && !holds(modelFiles) && !names.contains(qt(manifestName));
    });
}

void importSheet(Document& document, const QString& path) {
    askAndAddPictures(document, {path}, {}, true);
}

} // namespace grandstand
