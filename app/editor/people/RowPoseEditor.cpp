#include "app/editor/people/RowPoseEditor.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/people/SpriteSheets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace grandstand {

RowPoseEditor::RowPoseEditor(Document& document, Id picture, QWidget* parent)
    : QWidget(parent), m_document(document), m_picture(std::move(picture)), m_form(new QFormLayout(this)) {
    setObjectName("rowPoses");
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->addRow(plainLabel("Pose of each row", "section"));
    connect(&document, &Document::changed, this, &RowPoseEditor::refresh);
    refresh();
}

void RowPoseEditor::refresh() {
    const Project& project = m_document.project();
    const auto* sheet = findItem<Picture>(project, m_picture);
    const int rows = sheet != nullptr && sheet->hasPoseARow() ? sheet->rows : 0;
    for (; std::ssize(m_lists) > rows; m_lists.pop_back()) {
        m_form->removeRow(m_lists.back());
    }
    while (std::ssize(m_lists) < rows) {
        addRow();
    }
    const QStringList choices = namesOf(project.poses) << "Leave out";
    for (int row = 0; row < rows; ++row) {
        const int pose = sheet->poseOfRow(row, project.poses);
        setChoices(*m_lists[row], choices, pose >= 0 ? pose : static_cast<int>(project.poses.size()));
    }
    setVisible(rows > 0);
}

void RowPoseEditor::addRow() {
    const auto row = static_cast<int>(m_lists.size());
    QComboBox* list = m_lists.emplace_back(steadyCombo());
    list->setObjectName(QString("poseOfRow%1").arg(row + 1));
    m_form->addRow(QString("Row %1").arg(row + 1), list);
    connect(list, &QComboBox::activated, this, [this, row](int choice) { choose(row, choice); });
}

void RowPoseEditor::choose(int row, int choice) {
    m_document.change(QString("Set the pose of row %1").arg(row + 1), [&](Project& project) -> Result<> {
        auto& sheet = edit<Picture>(project, m_picture);
        setPoseOfRow(sheet, row, choice < std::ssize(project.poses) ? project.poses[choice].id : Id());
        if (std::ranges::all_of(sheet.rowPoses, &Id::empty)) {
            return fail("At least one row needs a pose. To leave out the whole sheet, delete it.");
        }
        return {};
    });
    // A choice that was refused must not stay in its list.
    refresh();
}

} // namespace grandstand
