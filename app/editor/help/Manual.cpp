#include "app/editor/help/Manual.h"

#include "app/editor/widgets/Theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace grandstand {
namespace {

constexpr int manualWidth = 860;

} // namespace

Manual::Manual(QWidget* window) : QTextBrowser(window) {
    setWindowFlag(Qt::Window);
    setWindowTitle("Manual – Grandstand");
    setOpenExternalLinks(true);
    document()->setDocumentMargin(24);
    resize(manualWidth, window->height() * 9 / 10);
    connect(this, &QTextBrowser::sourceChanged, this, &Manual::typeset);
}

void Manual::showPage(const QString& page) {
    setSource(QUrl::fromLocalFile(
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/grandstand/manual/" + page)));
    show();
    raise();
    activateWindow();
}

QVariant Manual::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return resource;
    }
    QImage picture = QImage::fromData(resource.toByteArray());
    picture = picture.scaledToWidth(qRound(std::min(picture.width(), manualWidth - 70) * devicePixelRatioF()),
                                    Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void Manual::typeset() {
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

} // namespace grandstand
