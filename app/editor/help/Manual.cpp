#include "app/editor/help/Manual.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace grandstand {
namespace {

constexpr int widestPicture = 780;

enum PageRole { FileRole = Qt::UserRole, TextRole };

/// The artist's pages, in the order of the work. Those for programmers follow.
constexpr std::array firstPages{"tutorial",      "editor",     "stands",   "models",  "finding-seats", "missing-seats",
                                "reloading",     "seat-lists", "painting", "crowd",   "characters",    "sprites",
                                "card-displays", "tables",     "matches",  "cameras", "trees",         "planting",
                                "files",         "exporting",  "glossary"};

QDir manualFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/grandstand/manual");
}

class ManualPage : public QTextBrowser {
public:
    ManualPage() {
        setOpenExternalLinks(true);
        document()->setDocumentMargin(24);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::typeset);
    }

protected:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        QImage picture = QImage::fromData(resource.toByteArray());
        picture = picture.scaledToWidth(qRound(std::min(picture.width(), widestPicture) * devicePixelRatioF()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }

private:
    void typeset() {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(theme::line);
                format.setCellPadding(4);
                format.setTopMargin(10);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
        // Qt gives Markdown no room between blocks, and its headings none of the anchors that links name.
        static const QRegularExpression punctuation("[^\\w -]");
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                QTextCursor cursor(block);
                format.setTopMargin(18);
                format.setBottomMargin(6);
                cursor.setBlockFormat(format);
                QTextCharFormat anchor;
                anchor.setAnchor(true);
                anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
                cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(anchor);
            } else if (QTextCursor cursor(block);
                       cursor.currentTable() == nullptr && !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setTopMargin(block.textList() != nullptr ? 2 : 8);
                cursor.setBlockFormat(format);
            }
        }
        scrollToAnchor(source().fragment());
    }
};

} // namespace

Manual::Manual(QWidget* window)
    : QSplitter(window), m_search(new QLineEdit), m_nothing(plainLabel("No page has those words.", "hint")),
      m_contents(new QListWidget), m_page(new ManualPage) {
    setWindowFlag(Qt::Window);
    setWindowTitle("Manual – Grandstand");
    m_search->setObjectName("search");
    m_search->setPlaceholderText("Search (Ctrl+F)");
    m_search->setToolTip("Return goes to the next place");
    m_search->setClearButtonEnabled(true);
    m_contents->setObjectName("contents");
    auto* side = new QWidget;
    side->setFixedWidth(230);
    stack(side, {m_search, m_nothing, m_contents}, m_contents);
    m_nothing->setMargin(6);
    m_nothing->hide();
    addWidget(side);
    addWidget(m_page);
    listPages();
    new QShortcut(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(QKeySequence::Cancel, this, [this] { m_search->text().isEmpty() ? hide() : m_search->clear(); });
    new QShortcut(QKeySequence::Close, this, [this] { hide(); });
    connect(m_page, &QTextBrowser::selectionChanged, this, [this] {
        if (m_page->textCursor().hasSelection() && !m_page->hasFocus()) {
            QScrollBar* bar = m_page->verticalScrollBar();
            bar->setValue(bar->value() + m_page->cursorRect().top() - m_page->height() / 3);
        }
    });
    connect(m_search, &QLineEdit::textChanged, this, &Manual::filterPages);
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr && item->data(FileRole) != m_page->source().fileName()) {
            showPage(item->data(FileRole).toString());
            m_page->find(m_search->text());
        }
    });
    connect(m_page, &QTextBrowser::sourceChanged, m_contents, [this](const QUrl& page) {
        for (int row = 0; row < m_contents->count(); ++row) {
            if (m_contents->item(row)->data(FileRole) == page.fileName()) {
                m_contents->setCurrentRow(row);
            }
        }
    });
}

void Manual::listPages() {
    QFileInfoList pages = manualFolder().entryInfoList({"*.md"});
    const auto placeOf = [](const QFileInfo& page) {
        return std::find(firstPages.begin(), firstPages.end(), page.baseName());
    };
    std::stable_sort(pages.begin(), pages.end(),
                     [&](const QFileInfo& one, const QFileInfo& other) { return placeOf(one) < placeOf(other); });
    for (const QFileInfo& page : pages) {
        if (QFile file(page.filePath()); file.open(QFile::ReadOnly)) {
            const QString text = QString::fromUtf8(file.readAll());
            auto* item = new QListWidgetItem(text.section('\n', 0, 0).mid(2).trimmed(), m_contents);
            item->setData(FileRole, page.fileName());
            item->setData(TextRole, text);
        }
    }
}

void Manual::filterPages() {
    m_nothing->show();
    for (int row = 0; row < m_contents->count(); ++row) {
        QListWidgetItem* item = m_contents->item(row);
        item->setHidden(!item->data(TextRole).toString().contains(m_search->text(), Qt::CaseInsensitive));
        if (!item->isHidden()) {
            m_nothing->hide();
        }
    }
    m_page->moveCursor(QTextCursor::Start);
    findNext();
}

void Manual::findNext() {
    if (m_search->text().isEmpty() || m_page->find(m_search->text())) {
        return;
    }
    for (int step = 1; step <= m_contents->count(); ++step) {
        if (const int row = (m_contents->currentRow() + step) % m_contents->count(); !m_contents->isRowHidden(row)) {
            m_contents->setCurrentRow(row);
            m_page->moveCursor(QTextCursor::Start);
            m_page->find(m_search->text());
            return;
        }
    }
}

void Manual::showPage(const QString& page) {
    if (!isVisible()) {
        resize(widestPicture + 300, parentWidget()->height() * 9 / 10);
        move(parentWidget()->geometry().center() - rect().center());
        m_page->setFocus();
    }
    show();
    m_page->setSource(QUrl::fromLocalFile(manualFolder().filePath(page)));
    raise();
    activateWindow();
}

} // namespace grandstand
