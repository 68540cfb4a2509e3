#include "app/editor/window/FileCommands.h"

#include "app/editor/characters/CharacterImportDialog.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/MessageBoxes.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/window/RelinkAndCollectCommands.h"
#include "core/formats/files/Paths.h"
#include "core/formats/pack/PackFiles.h"
#include "core/templates/Templates.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace grandstand {
namespace {

constexpr int recentCount = 10;

} // namespace

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), menu(new QMenu("&File", window)), models(new ModelCommands(workspace, window)),
      exports(new ExportCommands(workspace, window)), m_workspace(workspace), m_window(window) {
    Document& document = workspace.document;
    startPageAction = menu->addAction("Start pa&ge…");
    startPageAction->setStatusTip("Templates, recent files, and unsaved work to recover");
    templates = menu->addMenu(icon("new"), "&New");
    for (const Template& start : allTemplates()) {
        QAction* action = makeAction(
            this, {}, qt(start.title), [this, &start] { askToCreate(start); },
            start.name == "empty" ? QKeySequence::New : QKeySequence());
        action->setStatusTip(qt(start.description));
        templates->addAction(action);
    }
    openAction = makeAction(
        this, "open", "&Open…",
        [this] {
            askToOpen([this] {
                return askForFile(m_window, "Open", "Projects and packs (*.grandstand *.gspack pack.json)");
            });
        },
        QKeySequence::Open);
    menu->addAction(openAction);
    QMenu* recent = menu->addMenu("Open &recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu->addAction("&View a pack…", this,
                    [this] { askToOpen([this] { return askForFile(m_window, "View a pack", packFiles); }); });

    saveAction = makeAction(this, "save", "&Save", [this] { save(false); }, QKeySequence::Save);

    const auto* assets =
        new RelinkAndCollectCommands(document, window, [this](const QString& path) { return saveTo(path); });
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    const QList<QAction*> editing{
        menu->addSeparator(),
        saveAction,
        makeAction(
            this, {}, "Save &as…", [this] { save(true); }, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
        assets->collectAction,
        menu->addSeparator(),
        models->importAction,
        models->seatsAction,
        models->reloadAction,
        makeAction(this, "character", "Import c&haracter…", [this] { askForCharacterFiles(m_workspace, m_window); }),
        makeAction(
            this, "picture", "Import s&prites…",
            [this, &document] { importPictures(document, askForFiles(m_window, "Import sprites", imageFiles())); }),
        assets->relinkAction,
        separator,
        exports->exportAction,
        exports->againAction,
        exports->webAction,
        exports->showAction};
    menu->addActions(editing);
    menu->addSeparator();
    menu->addAction("&Quit", Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
    disableForPacks(document, editing);
    // Left to itself, Qt gives the focus to the first field on show, which then swallows the one-key shortcuts.
    connect(&document, &Document::replaced, this, [this] { m_window->setFocus(); });
}

QString FileCommands::documentName() const {
    const Document& document = m_workspace.document;
    return document.path().isEmpty() ? qt(document.project().name) : QFileInfo(document.path()).fileName();
}

void FileCommands::create(const Template& start) {
    m_workspace.document.open(start.build(), {});
}

bool FileCommands::askToCreate(const Template& start) {
    if (!mayDiscard()) {
        return false;
    }
    create(start);
    return true;
}

bool FileCommands::open(const QString& path) {
    Document& document = m_workspace.document;
    const QString whole = qt(absolutePath(path.toStdString()));
    const QFileInfo file(whole);
    const auto opened = isPackPath(whole.toStdString()) ? loadPack(whole.toStdString()).map([&](Pack&& pack) {
        document.view(share(std::move(pack)), file.fileName() == qt(manifestName) ? file.absolutePath() : whole);
    })
                                                        : document.load(whole);
    opened ? remember(document.path()) : showError(m_window, "The file could not be opened.", opened.error());
    return opened.has_value();
}

void FileCommands::recover(const AbandonedCopy& copy) {
    if (const auto recovered = mayDiscard() ? m_workspace.autosave.recover(copy) : Result<>(); !recovered) {
        showError(m_window, "The work could not be recovered.", recovered.error());
    }
}

QStringList FileCommands::recentPaths() {
    return QSettings().value("recent").toStringList();
}

void FileCommands::askToOpen(const std::function<QString()>& ask) {
    if (const QString path = ask(); !path.isEmpty() && mayDiscard()) {
        open(path);
    }
}

bool FileCommands::mayDiscard() {
    finishTyping();
    if (!m_workspace.document.history().isModified()) {
        return true;
    }
    const auto answer = askQuestion(m_window, "Save the changes to “" + documentName() + "”?",
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

bool FileCommands::save(bool underNewName) {
    finishTyping();
    Document& document = m_workspace.document;
    QString path = document.path();
    if (underNewName || path.isEmpty()) {
        path = askForNewFile(m_window, "Save the project", projectFiles,
                             path.isEmpty() ? document.fileStem() + ".grandstand" : path);
    }
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    Document& document = m_workspace.document;
    const bool overwrites = path == document.path() && (document.isChangedOnDisk() || document.hasUndoneReload());
    if (overwrites) {
        QMessageBox box(QMessageBox::Warning, "Grandstand",
                        "“" + documentName() +
                            "” has been changed by another program since you opened it.\n\n"
                            "Overwriting it loses those changes.",
                        QMessageBox::Cancel, m_window);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(box.addButton("Save as…", QMessageBox::AcceptRole));
        const QAbstractButton* overwrite = box.addButton("Overwrite", QMessageBox::DestructiveRole);
        box.exec();
        if (box.clickedButton() != overwrite) {
            return box.clickedButton() == box.defaultButton() && save(true);
        }
    }
    const auto saved = m_workspace.baking.outputGuard().checkNotInput(path.toStdString()).and_then([&] {
        return document.save(path, overwrites);
    });
    saved ? remember(path)
          : showError(m_window, "The project was not saved. Any earlier file is unchanged.", saved.error());
    return saved.has_value();
}

void FileCommands::listRecent(QMenu& recent) {
    recent.clear();
    for (const QString& path : recentPaths()) {
        recent.addAction(plainAction(QDir::toNativeSeparators(path)), this,
                         [this, path] { askToOpen([&] { return path; }); });
    }
    recent.setEnabled(!recent.isEmpty());
}

void FileCommands::remember(const QString& path) {
    QStringList recent = recentPaths();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("recent", recent.mid(0, recentCount));
}

} // namespace grandstand
