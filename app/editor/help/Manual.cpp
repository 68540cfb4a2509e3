#include "app/editor/help/Manual.h"

#include "app/editor/widgets/Theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace grandstand {
namespace {

constexpr int widestPicture = 780;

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
                table->setFormat(format);
            }
        }
        // Qt gives the headings of Markdown neither room nor the anchors that links name.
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
            }
        }
        scrollToAnchor(source().fragment());
    }
};

} // namespace

Manual::Manual(QWidget* window) : QSplitter(window), m_page(new ManualPage) {
    setWindowFlag(Qt::Window);
    setWindowTitle("Manual – Grandstand");
    auto* contents = new QListWidget;
    contents->setObjectName("contents");
    contents->setFixedWidth(220);
    for (const QFileInfo& page : manualFolder().entryInfoList({"*.md"})) {
        if (QFile file(page.filePath()); file.open(QFile::ReadOnly)) {
            const QString heading = QString::fromUtf8(file.readLine()).mid(2).trimmed();
            (new QListWidgetItem(heading, contents))->setData(Qt::UserRole, page.fileName());
        }
    }
    contents->sortItems();
    addWidget(contents);
    addWidget(m_page);
    connect(contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (const QString page = item->data(Qt::UserRole).toString(); page != m_page->source().fileName()) {
            showPage(page);
        }
    });
    connect(m_page, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& page) {
        for (int row = 0; row < contents->count(); ++row) {
            if (contents->item(row)->data(Qt::UserRole) == page.fileName()) {
                contents->setCurrentRow(row);
            }
        }
    });
}

void Manual::showPage(const QString& page) {
    if (!isVisible()) {
        resize(widestPicture + 300, parentWidget()->height() * 9 / 10);
        m_page->setFocus();
    }
    show();
    m_page->setSource(QUrl::fromLocalFile(manualFolder().filePath(page)));
    raise();
    activateWindow();
}

} // namespace grandstand
