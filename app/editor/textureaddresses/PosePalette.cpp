#include "app/editor/textureaddresses/PosePalette.h"

#include "app/editor/document/DeleteWithNotice.h"
#include "app/editor/forms/ItemDialog.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/crowd/PoseOrder.h"

#include <QAbstractButton>
#include <QDrag>
#include <QGridLayout>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace grandstand {
namespace {

/// A pose to drag into a cell, or to click for the current one.
class PoseButton : public QAbstractButton {
public:
    PoseButton(PoseThumbnails& art, const Pose& pose, int index) : m_art(art), m_pose(pose), m_index(index) {
        setObjectName(qt(pose.id));
        setText(plainAction(qt(pose.name)));
        setToolTip(plainTip(qt(pose.name) + ". Drag it into a cell, or click to add it to the selected one. "
                                            "Right-click to edit, move or delete it."));
        setFixedSize(58, 82);
        setCursor(Qt::OpenHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setContextMenuPolicy(Qt::CustomContextMenu);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect picture(0, 0, width(), height() - captionHeight);
        painter.fillRect(picture, theme::line);
        m_art.draw(painter, m_pose.id, Density::Full, picture.adjusted(8, 0, -8, 0));
        painter.setFont(poseCaptionFont(font()));
        QTextOption wrapped(Qt::AlignHCenter);
        wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter.drawText(rect().adjusted(0, picture.height(), 0, 0), qt(m_pose.name), wrapped);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (isDown() && !rect().contains(event->pos())) {
            setDown(false);
            auto* drag = new QDrag(this);
            drag->setMimeData(new QMimeData);
            drag->mimeData()->setData(poseMimeType, QByteArray::number(m_index));
            drag->setPixmap(grab());
            drag->exec(Qt::CopyAction);
        }
    }

private:
    static constexpr int captionHeight = 28;

    PoseThumbnails& m_art;
    Pose m_pose;
    int m_index;
};

} // namespace

PosePalette::PosePalette(Document& document, PoseThumbnails& art) : m_document(document), m_art(art) {
    setObjectName("posePalette");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::changed, this, &PosePalette::layOut);
    connect(&document, &Document::selectionChanged, this, &PosePalette::showSelection);
    layOut();
}

void PosePalette::askForNewPose() {
    askToAdd(m_document, "poses",
             "People show their own pictures of this pose. A character plays the clip that is named like it. "
             "Everybody else shows the built-in figure.");
}

void PosePalette::layOut() {
    if (m_shown.isSameAs(m_document.project().poses)) {
        return;
    }
    m_shown = m_document.project().poses;
    // It widens to keep to two rows, and scrolls once it is as wide as it may be.
    constexpr int mostColumns = 6;
    const auto count = static_cast<int>(m_shown.size());
    const int columns = std::clamp((count + 1) / 2, 1, mostColumns);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(6, 4, 4, 0);
    grid->setSpacing(3);
    for (int index = 0; index < count; ++index) {
        const Id id = m_shown[index].id;
        auto* button = new PoseButton(m_art, m_shown[index], index);
        grid->addWidget(button, index / columns, index % columns);
        connect(button, &QAbstractButton::clicked, this, [this, id] { emit clicked(id); });
        connect(button, &QWidget::customContextMenuRequested, this,
                [this, id, button](QPoint at) { offerEdits(id, button->mapToGlobal(at)); });
    }
    const int scrolled = verticalScrollBar()->value();
    const bool scrolls = count > 2 * columns;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedWidth(page->sizeHint().width() + (scrolls ? verticalScrollBar()->sizeHint().width() : 0));
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

void PosePalette::showSelection() {
    if (auto* button = widget()->findChild<QAbstractButton*>(qt(m_document.selection()))) {
        ensureWidgetVisible(button, 0, 0);
    }
}

void PosePalette::offerEdits(const Id& pose, QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const int index = m_shown.indexOf(pose);
    // Queued, since the menu is deleted while the dialog is open.
    connect(
        menu->addAction("Edit name and figure…"), &QAction::triggered, this,
        [this, pose] { askToChange(m_document, pose); }, Qt::QueuedConnection);
    menu->addAction("Move earlier", this, [this, pose] { movePoseBy(pose, -1); })->setEnabled(index > 0);
    menu->addAction("Move later", this, [this, pose] { movePoseBy(pose, 1); })
        ->setEnabled(index + 1 < std::ssize(m_shown));
    menu->addSeparator();
    menu->addAction(icon("delete"), "Delete pose", this, [this, pose, name = qt(m_shown[index].name)] {
        removeItems(m_document, "Delete " + name, {pose});
    });
    menu->popup(at);
}

void PosePalette::movePoseBy(const Id& pose, int steps) {
    m_document.change("Move " + qt(m_document.project().poses.find(pose)->name), [&](Project& project) {
        movePose(project, pose, steps);
        return Result<>();
    });
}

} // namespace grandstand
