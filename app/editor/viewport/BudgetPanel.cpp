#include "app/editor/viewport/BudgetPanel.h"

#include "app/editor/widgets/Text.h"
#include "core/export/PackSizes.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

namespace grandstand {

BudgetPanel::BudgetPanel(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("budget");
    setFixedWidth(236);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(3);
    int row = 0;
    for (const Parameter& parameter : schemaOf<Budgets>().parameters) {
        Gauge& gauge = m_gauges[row / 2] = {plainLabel(), new QProgressBar};
        gauge.figure->setObjectName(qt(parameter.key) + "Used");
        gauge.figure->setToolTip(plainTip(qt(parameter.help)));
        gauge.bar->setTextVisible(false);
        gauge.bar->setFixedHeight(4);
        grid->addWidget(plainLabel(qt(parameter.label), "hint"), row, 0);
        grid->addWidget(gauge.figure, row++, 1, Qt::AlignRight);
        grid->addWidget(gauge.bar, row++, 0, 1, 2);
    }
    auto* edit = new QPushButton("Set the budgets");
    edit->setFocusPolicy(Qt::NoFocus);
    grid->addWidget(edit, row, 0, 1, 2);
    Document& document = workspace.document;
    connect(edit, &QPushButton::clicked, this, [&document] { document.inspect(document.project().budgets->id); });
    connect(&document, &Document::replaced, edit, [edit, &document] { edit->setVisible(!document.viewedPack()); });
    connect(&document, &Document::changed, this, &BudgetPanel::refresh);
}

void BudgetPanel::take(FrameCost cost, double milliseconds) {
    constexpr std::size_t framesKept = 9;
    m_cost = cost;
    m_times.insert(m_times.begin(), milliseconds);
    m_times.resize(std::min(m_times.size(), framesKept));
    refresh();
}

void BudgetPanel::refresh() {
    const Shared<Pack>& pack = m_workspace.baking.pack();
    if (!pack || m_workspace.baking.isDraft() || m_times.empty() || !isVisible()) {
        return;
    }
    std::vector<double> times = m_times;
    std::ranges::sort(times);
    const std::array used{static_cast<double>(m_cost.quads), static_cast<double>(m_cost.draws),
                          static_cast<double>(textureBytesOf(*pack)) / (1 << 20), times[(times.size() - 1) / 2]};
    for (std::size_t index = 0; const Parameter& parameter : schemaOf<Budgets>().parameters) {
        const double budget = std::get<double>(parameter.get(*m_workspace.document.project().budgets));
        const auto text = [&](double value) { return locale().toString(value, 'f', parameter.unit == "ms" ? 1 : 0); };
        const auto& [figure, bar] = m_gauges[index];
        figure->setText((text(used[index]) + " / " + text(budget) + " " + qt(parameter.unit)).trimmed());
        bar->setValue(static_cast<int>(100 * std::min(1.0, used[index] / budget)));
        if (const bool over = used[index++] > budget; bar->property("over").toBool() != over) {
            bar->setProperty("over", over);
            style()->polish(bar);
        }
    }
}

} // namespace grandstand
