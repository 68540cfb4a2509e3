#include "app/editor/models/BareSeatingPanel.h"

#include "app/editor/forms/SettingsForm.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolBar>

namespace grandstand {

BareSeatingPanel::BareSeatingPanel(Workspace& workspace, Toolbox& toolbox)
    : m_document(workspace.document), m_bare(workspace.bare), m_status(plainLabel({}, "hint")), m_list(new QListWidget),
      m_seat(new QPushButton("Add seats")), m_dismiss(new QPushButton("Dismiss")),
      m_seatAll(new QPushButton("Add to all")), m_check(new QPushButton("Check for bare seating")) {
    QToolBar* tools = panelBar();
    m_rowBrush = toolbox.add(std::make_unique<RowBrush>(toolbox.context(), m_brushSettings));
    addLabelled(*tools, m_rowBrush);
    m_status->setObjectName("bareStatus");
    m_status->setWordWrap(true);
    m_list->setObjectName("bareAreas");
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_dismiss->setToolTip("Leaves it bare, and lists it no more");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_seat, m_dismiss, m_seatAll}) {
        buttons->addWidget(button);
    }
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(9, 7, 9, 7);
    layout->addWidget(new SettingsForm(workspace.document, m_brushSettings, schemaOf<RowBrushSettings>()));
    layout->addWidget(plainLabel("Bare seating", "section"));
    layout->addWidget(m_status);
    layout->addWidget(m_check);
    layout->addWidget(m_list, 100);
    layout->addLayout(buttons);
    layout->addStretch(1);
    stack(this, {tools, body}, body);

    const auto target = [this] { return std::max(m_bare.picked(), 0); };
    connect(m_seat, &QPushButton::clicked, this, [this, target] { m_bare.seat(target()); });
    connect(m_dismiss, &QPushButton::clicked, this, [this, target] { m_bare.dismiss(target()); });
    connect(m_seatAll, &QPushButton::clicked, &m_bare, &BareSeatingWatcher::seatAll);
    connect(m_check, &QPushButton::clicked, &m_bare, &BareSeatingWatcher::checkAll);
    connect(m_list, &QListWidget::itemClicked, this, [this] { m_bare.pick(m_list->currentRow()); });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_list->selectedItems().empty()) {
            m_bare.pick(m_list->row(m_list->selectedItems().front()));
        }
    });
    connect(&m_bare, &BareSeatingWatcher::changed, this, &BareSeatingPanel::refresh);
    connect(&m_document, &Document::historyChanged, this, &BareSeatingPanel::refresh);
    refresh();
}

QString BareSeatingPanel::status() const {
    const std::size_t count = m_bare.areas().size();
    return m_document.project().models.empty() ? "There is no model to check."
           : !m_bare.isChecked()               ? "Lists what looks like seating on your models and has no seats."
           : m_bare.isBusy()                   ? "Working…"
           : !m_bare.error().isEmpty()         ? m_bare.error()
           : count == 0                        ? "Nothing that looks like seating is bare."
                                               : qt(counted(count, "area")) + " without seats. Click one to see it.";
}

void BareSeatingPanel::refresh() {
    const std::vector<BareArea>& areas = m_bare.areas();
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(areas)) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    for (int row = 0; const BareArea& area : areas) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString::number(++row) + ". " + qt(area.title()) + ". " + qt(area.reason) + " It has room for " +
                      qt(counted(area.seatCount(), "seat")) + ".");
    }
    // The buttons act on the first until another is picked.
    m_list->setCurrentRow(areas.empty() ? -1 : std::max(m_bare.picked(), 0));
    m_status->setText(status());
    m_list->setVisible(!areas.empty());
    for (QPushButton* button : {m_seat, m_dismiss, m_seatAll}) {
        button->setVisible(!areas.empty());
    }
    m_check->setVisible(areas.empty() && !m_bare.isBusy() && !m_document.project().models.empty());
}

} // namespace grandstand
