#include "app/editor/paint/PaintPanel.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/forms/SettingsForm.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QToolBar>
#include <QTreeWidget>

namespace grandstand {

PaintPanel::PaintPanel(Document& document, PaintToolset& paint)
    : m_paint(paint), m_form(new SettingsForm(document, paint.activePaint.settings, schemaOf<PaintSettings>())),
      m_legend(new QTreeWidget) {
    ActivePaint& activePaint = paint.activePaint;
    m_form->layout()->setContentsMargins(9, 7, 9, 7);
    m_legend->setObjectName("legend");
    m_legend->setHeaderLabels({"Legend", "Seats"});
    m_legend->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    m_legend->setRootIsDecorated(false);
    m_legend->setFocusPolicy(Qt::NoFocus);
    m_legend->header()->setStretchLastSection(false);
    m_legend->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_legend->header()->resizeSection(1, 72);
    QToolBar* bar = panelBar();
    addLabelled(*bar, makeAction(this, "add", "Add region",
                                 [&document] { addTo(document, document.project().id, "regions"); }));
    addLabelled(*bar, makeAction(this, "region", "Edit region", [&document, &paint] {
        document.select(paint.activePaint.settings.region);
        emit document.inspectorWanted();
    }));
    m_regionButtons = bar;
    stack(this, {m_form, m_legend, bar}, m_legend);

    connect(m_form, &SettingsForm::changed, &activePaint, &ActivePaint::changed);
    connect(&activePaint, &ActivePaint::changed, this, &PaintPanel::showSettings);
    connect(&paint.seats, &SeatColors::changed, this, &PaintPanel::showLegend);
    connect(m_legend, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row) {
        m_paint.paintWith(row->data(0, Qt::UserRole).toString().toStdString());
    });
    showSettings();
}

void PaintPanel::showSettings() {
    const SeatView view = m_paint.activePaint.settings.view;
    m_form->refresh();
    m_form->setShown("occupancyValue", view == SeatView::Occupancy);
    m_form->setShown("shadeValue", view == SeatView::Shade);
    m_form->setShown("cardValue", view == SeatView::Cards);
    for (const std::string_view key : {"brushSize", "scatter", "fill"}) {
        m_form->setShown(key, view != SeatView::Sightlines);
    }
    m_regionButtons->setVisible(view == SeatView::Regions);
    showLegend();
}

void PaintPanel::showLegend() {
    const std::vector<Swatch> legend = m_paint.seats.legend();
    setRowCount(*m_legend->invisibleRootItem(), legend.size());
    for (int index = 0; const Swatch& swatch : legend) {
        QTreeWidgetItem* row = m_legend->topLevelItem(index++);

        QPixmap square(12, 12);
        square.fill(swatch.color);
        QIcon untinted(square);
        untinted.addPixmap(square, QIcon::Selected);
        row->setIcon(0, untinted);
        row->setText(0, swatch.label);
        row->setData(0, Qt::UserRole, qt(swatch.value));
        row->setSizeHint(0, {0, 22});
        row->setText(1, countText(swatch.seats));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(1, swatch.seats > 0 ? theme::text : theme::dim);
        row->setSelected(!swatch.value.empty() && swatch.value == m_paint.activePaint.value());
    }
}

} // namespace grandstand
