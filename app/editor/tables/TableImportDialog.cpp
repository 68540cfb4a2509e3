#include "app/editor/tables/TableImportDialog.h"

#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/items/ChangeList.h"
#include "core/edit/tables/TableImport.h"
#include "core/formats/tables/Csv.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace grandstand {
namespace {

using ImportPreview = Result<std::vector<std::string>>;

class TableImportDialog : public QDialog {
public:
    TableImportDialog(const QString& title, ImportPreview update, ImportPreview replacement)
        : QDialog(QApplication::activeWindow()), m_update(std::move(update)), m_replacement(std::move(replacement)) {
        setWindowTitle(title);
        auto* updating = new QRadioButton("Update the table");
        updating->setToolTip("Changes the rows that the file names, adds its new ones, and removes nothing.");
        updating->setChecked(true);
        m_replacing->setToolTip("Makes the table equal to the file, and so removes the rows that the file lacks.");
        m_changes->setObjectName("changes");
        m_changes->setReadOnly(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_import = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
        m_import->setDefault(true);
        auto* layout = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{updating, m_replacing, m_count, m_changes, buttons}) {
            layout->addWidget(part);
        }
        connect(m_replacing, &QRadioButton::toggled, this, &TableImportDialog::showChanges);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(620, 380);
        showChanges();
    }

    TableMerge merge() const { return m_replacing->isChecked() ? TableMerge::Replace : TableMerge::Update; }
    const ImportPreview& preview() const { return m_replacing->isChecked() ? m_replacement : m_update; }

private:
    void showChanges() {
        QStringList lines;
        for (const std::string& line : preview() ? *preview() : std::vector{preview().error().message}) {
            lines += capitalized(qt(line));
        }
        m_changes->setPlainText(lines.join('\n'));
        m_count->setText(!preview()        ? "The file cannot be imported this way:"
                         : lines.isEmpty() ? "This would change nothing."
                                           : "This makes " + qt(counted(lines.size(), "change")) + ":");
        m_import->setEnabled(preview() && !lines.isEmpty());
    }

    ImportPreview m_update;
    ImportPreview m_replacement;
    QRadioButton* m_replacing = new QRadioButton("Replace the table");
    QLabel* m_count = plainLabel();
    QPlainTextEdit* m_changes = new QPlainTextEdit;
    QPushButton* m_import = nullptr;
};

} // namespace

void importCsv(Document& document, const Table& table, const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const auto text = readTextFile(path.toStdString());
    const auto applied = [&](const Project& project, TableMerge merge) {
        return text.and_then([&](const std::string& csv) { return applyTable(project, table, csv, merge); })
            .map_error(errorIn(path.toStdString()));
    };
    const auto previewOf = [&](TableMerge merge) {
        return applied(document.project(), merge).map([&](const Project& changed) {
            return listChanges(document.project(), changed);
        });
    };
    const ImportPreview update = previewOf(TableMerge::Update);
    const ImportPreview replacement = previewOf(TableMerge::Replace);
    if (!update && !replacement) {
        emit document.refused(qt(update.error().message));
        return;
    }
    if (replacement && replacement->empty()) {
        emit document.told(name + " agrees with the " + qt(table.name) + " table, so nothing changed.");
        return;
    }
    TableImportDialog dialog("Import " + name + " into the " + qt(table.name) + " table", update, replacement);
    const auto edit = [&](Project& project) {
        return applied(project, dialog.merge()).map([&](Project&& changed) { project = std::move(changed); });
    };
    if (dialog.exec() == QDialog::Accepted && document.change("Import " + name, edit)) {
        emit document.told("Imported " + name + ", which made " + qt(counted(dialog.preview()->size(), "change")) +
                           ".");
    }
}

} // namespace grandstand
