#include "app/editor/widgets/FileDialogs.h"

#include "app/editor/widgets/Text.h"
#include "core/formats/images/Images.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QSettings>
#include <QTreeView>

namespace grandstand {
namespace {

class Chooser : public QFileDialog {
public:
    Chooser(QWidget* parent, const QString& title, const QString& filter, FileMode mode)
        : QFileDialog(parent, title, {}, filter.isEmpty() ? filter : filter + ";;All files (*)"),
          m_key(filter.contains("*.grandstand") ? "projectFolder" : "folder") {
        setDirectory(QSettings().value(m_key, QDir::currentPath()).toString());
        setFileMode(mode);
        resize(760, 460);
    }

    QStringList ask() {
        // Only Qt's own dialog has this list, whose last column it would cut short.
        if (const auto* list = findChild<QTreeView*>()) {
            list->header()->setStretchLastSection(false);
            list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
            list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        }
        if (exec() != Accepted) {
            return {};
        }
        for (const char* key : {m_key, "folder"}) {
            QSettings().setValue(key, QFileInfo(selectedFiles().value(0)).path());
        }
        return selectedFiles();
    }

private:
    /// Projects keep their own last folder, so that one is not saved among the sprites.
    const char* m_key;
};

/// Qt's own dialog takes either a folder that exists or a file that need not. This one takes any name.
class NewFolderChooser : public Chooser {
public:
    NewFolderChooser(QWidget* parent, const QString& title) : Chooser(parent, title, {}, AnyFile) {
        setOptions(DontUseNativeDialog | ShowDirsOnly);
        setAcceptMode(AcceptSave);
        setLabelText(FileName, "Folder:");
        // Qt relabels its own button "Open" whenever the name is that of a folder.
        auto* buttons = findChild<QDialogButtonBox*>();
        buttons->addButton("Choose", QDialogButtonBox::AcceptRole)->setDefault(true);
        buttons->button(QDialogButtonBox::Save)->hide();
    }

    void accept() override { done(Accepted); }
};

} // namespace

QString imageFiles() {
    QStringList patterns;
    for (const std::string_view extension : imageExtensions) {
        patterns += "*." + qt(extension);
    }
    return "Images (" + patterns.join(' ') + ")";
}

bool fitsFilter(const QString& filter, const QString& path) {
    return QDir::match(filter.section('(', 1).chopped(1), QFileInfo(path).fileName());
}

QString askForFile(QWidget* parent, const QString& title, const QString& filter) {
    return Chooser(parent, title, filter, QFileDialog::ExistingFile).ask().value(0);
}

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter) {
    return Chooser(parent, title, filter, QFileDialog::ExistingFiles).ask();
}

QString askForFolder(QWidget* parent, const QString& title) {
    return Chooser(parent, title, {}, QFileDialog::Directory).ask().value(0);
}

QString askForNewFile(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                      bool confirmsReplacing) {
    Chooser chooser(parent, title, filter, QFileDialog::AnyFile);
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setOption(QFileDialog::DontConfirmOverwrite, !confirmsReplacing);
    chooser.setDefaultSuffix(QFileInfo(name).suffix());
    chooser.selectFile(name);
    return chooser.ask().value(0);
}

QString askForNewFolder(QWidget* parent, const QString& title, const QString& name) {
    NewFolderChooser chooser(parent, title);
    chooser.selectFile(name);
    return chooser.ask().value(0);
}

} // namespace grandstand
