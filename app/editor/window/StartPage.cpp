#include "app/editor/window/StartPage.h"

#include "app/editor/document/Autosave.h"
#include "app/editor/keymap/PresetChooser.h"
#include "app/editor/widgets/MessageBoxes.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/window/FileCommands.h"
#include "core/templates/Templates.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace grandstand {
namespace {

constexpr QSize templatePicture(200, 112);
constexpr std::size_t mostAbandonedShown = 3;

/// A button with a picture, a title and a description.
class TemplateCard : public QPushButton {
public:
    explicit TemplateCard(const Template& start) {
        setObjectName(qt(start.name));
        setProperty("role", "card");
        setAccessibleName(qt(start.title));
        auto* picture = new QLabel;
        picture->setPixmap(
            QIcon(":/templates/" + qt(start.name) + ".jpg").pixmap(templatePicture, devicePixelRatioF()));
        QLabel* description = plainLabel(qt(start.description), "hint");
        description->setWordWrap(true);
        description->setAlignment(Qt::AlignTop);
        description->setFixedSize(templatePicture.width(), 3 * description->fontMetrics().lineSpacing());
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(7, 7, 7, 5);
        column->setSpacing(4);
        for (QLabel* part : {picture, plainLabel(qt(start.title), "title"), description}) {
            column->addWidget(part);
        }
        setFixedSize(column->sizeHint());
    }
};

} // namespace

StartPage::StartPage(FileCommands& files, Keymap& keymap, QWidget* window) : QDialog(window), m_files(files) {
    setObjectName("startPage");
    setWindowTitle("Start");
    setAttribute(Qt::WA_DeleteOnClose);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(18, 10, 18, 18);
    page->setSizeConstraint(QLayout::SetFixedSize);
    const std::vector<AbandonedCopy> abandoned = abandonedCopies(Autosave::folder());
    if (!abandoned.empty()) {
        page->addWidget(plainLabel("Unsaved work from an editor that did not close", "section"));
    }
    for (const AbandonedCopy& copy : std::span(abandoned).first(std::min(abandoned.size(), mostAbandonedShown))) {
        addAbandoned(*page, copy);
    }
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addLayout(templateCards());
    columns->addLayout(recentFiles());
    page->addLayout(columns);
    page->addWidget(new PresetChooser(keymap));
}

void StartPage::leaveFor(const std::function<void()>& command) {
    // Keys that were typed ahead still reach the page after it has closed.
    if (!isVisible()) {
        return;
    }
    QMetaObject::invokeMethod(&m_files, command, Qt::QueuedConnection);
    accept();
}

void StartPage::addAbandoned(QBoxLayout& page, const AbandonedCopy& copy) {
    const QString name =
        copy.origin.path.empty() ? qt(copy.projectName) + " (never saved)" : QFileInfo(qt(copy.origin.path)).fileName();
    auto* banner = new QFrame;
    banner->setObjectName("banner");
    QLabel* label =
        plainLabel(name + ", as it was on " + QLocale::system().toString(copy.written, QLocale::ShortFormat));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setToolTip(plainTip(qt(copy.origin.path)));
    auto* recover = new QPushButton("Recover");
    auto* discard = new QPushButton("Discard…");
    auto* row = new QHBoxLayout(banner);
    row->addWidget(label, 1);
    row->addWidget(recover);
    row->addWidget(discard);
    page.addWidget(banner);
    connect(recover, &QPushButton::clicked, this,
            [this, copy] { leaveFor([&files = m_files, copy] { files.recover(copy); }); });
    connect(discard, &QPushButton::clicked, this, [this, copy, banner, name] {
        if (askQuestion(this, "Delete the unsaved work on “" + name + "” for good?",
                        QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard) {
            discardCopy(copy);
            banner->hide();
        }
    });
}

QLayout* StartPage::templateCards() {
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    grid->addWidget(plainLabel("New from a template", "section"), 0, 0);
    for (int index = 0; const Template& start : allTemplates()) {
        auto* card = new TemplateCard(start);
        grid->addWidget(card, 1 + index / 3, index % 3);
        ++index;
        connect(card, &QPushButton::clicked, this,
                [this, &start] { leaveFor([&files = m_files, &start] { files.askToCreate(start); }); });
    }
    return grid;
}

QLayout* StartPage::recentFiles() {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(plainLabel("Recent", "section"));
    auto* list = new QListWidget;
    list->setObjectName("recent");
    list->setFixedWidth(230);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& path : FileCommands::recentPaths()) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), list);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainTip(QDir::toNativeSeparators(path)));
    }
    if (list->count() == 0) {
        (new QListWidgetItem("What you open or save shows here.", list))->setFlags(Qt::NoItemFlags);
    }
    const auto choose = [this](const QListWidgetItem* item) {
        if (const QString path = item->data(Qt::UserRole).toString(); !path.isEmpty()) {
            leaveFor([&files = m_files, path] { files.askToOpen([&] { return path; }); });
        }
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
    column->addWidget(list, 1);
    const auto addButton = [&](const QString& text, QAction* action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, action] { leaveFor([action] { action->trigger(); }); });
        column->addWidget(button);
    };
    addButton("&Open…", m_files.openAction);
    auto* own = new QPushButton("Start from your own &model…");
    connect(own, &QPushButton::clicked, this, [this] {
        leaveFor([&files = m_files] {
            if (files.askToCreate(*findTemplate("empty"))) {
                files.models->importAction->trigger();
            }
        });
    });
    column->addWidget(own);
    addButton("Ten-minute &tutorial", parentWidget()->findChild<QAction*>("tutorial"));
    return column;
}

} // namespace grandstand
