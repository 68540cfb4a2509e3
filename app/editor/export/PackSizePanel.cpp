#include "app/editor/export/PackSizePanel.h"

#include "app/editor/widgets/Text.h"
#include "core/atlas/AtlasCompression.h"

#include <QGridLayout>
#include <QLabel>
#include <QStyle>

#include <numeric>

namespace grandstand {
namespace {

constexpr double bytesInMegabyte = 1 << 20;

} // namespace

PackSizePanel::PackSizePanel(const Workspace& workspace) : m_workspace(workspace), m_origin(plainLabel({}, "hint")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    const auto addHeading = [&](const char* text, const char* tip) {
        QLabel* heading = plainLabel(text, "section");
        heading->setToolTip(tip);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
    };
    const auto addFigure = [&](const QString& label, const QString& name) {
        QLabel* figure = plainLabel();
        figure->setObjectName(name);
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(label, "hint"), row, 0);
        grid->addWidget(figure, row, 1, Qt::AlignRight);
        return figure;
    };
    addHeading("The pack on disk", "Of a pack or a web preview, with this profile.");
    for (const std::string_view label : PackSizes::labels) {
        m_sizes.push_back(addFigure(qt(label), {}));
    }
    m_sizes.push_back(addFigure("Total", "packSize"));
    addHeading("The heaviest frame, against the budgets",
               "The most that any camera draws at kick-off, at 1920 x 1080. Set the budgets in the outliner.");
    for (const Parameter& budget : std::span(schemaOf<Budgets>().parameters).first(3)) {
        m_costs.push_back(addFigure(qt(budget.label), qt(budget.key) + "Exported"));
    }
    m_origin->setObjectName("heaviestOrigin");
    m_origin->setWordWrap(true);
    m_origin->setAlignment(Qt::AlignTop);
    m_origin->setFixedSize(270, 4 * fontMetrics().lineSpacing());
    grid->addWidget(m_origin, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);

    connect(&workspace.baking, &BackgroundBaker::baked, this, &PackSizePanel::measure);
    connect(&workspace.baking, &BackgroundBaker::measured, this, &PackSizePanel::measure);
}

void PackSizePanel::showEvent(QShowEvent* /*event*/) {
    measure();
}

void PackSizePanel::hideEvent(QHideEvent* /*event*/) {
    m_job.cancel();
}

void PackSizePanel::measure() {
    const BackgroundBaker& baking = m_workspace.baking;
    if (!isVisible() || !baking.pack()) {
        return;
    }
    for (QLabel* figure : m_sizes) {
        figure->setText("…");
    }
    m_job.cancel();
    if (const BackgroundBaker::Measurement* measured = baking.measurement()) {
        showCosts(*measured);
        m_job.start(
            [pack = measured->pack](const Progress& progress) { return sizesOf(decompressed(*pack), progress); },
            [this](const Result<PackSizes>& sizes) { showSizes(sizes.value_or(PackSizes())); });
    }
}

void PackSizePanel::showSizes(const PackSizes& sizes) {
    const auto text = [&](std::size_t bytes) {
        return locale().toString(static_cast<double>(bytes) / bytesInMegabyte, 'f', 1) + " MB";
    };
    for (std::size_t index = 0; index < sizes.bytes.size(); ++index) {
        m_sizes[index]->setText(text(sizes.bytes[index]));
    }
    m_sizes.back()->setText(text(std::accumulate(sizes.bytes.begin(), sizes.bytes.end(), std::size_t{0})));
}

void PackSizePanel::showCosts(const BackgroundBaker::Measurement& measured) {
    const HeaviestFrame& cost = measured.frame;
    for (std::size_t index = 0;
         const BudgetUse& use : budgetUseOf(*m_workspace.baking.project().budgets, *measured.pack, cost)) {
        QLabel* figure = m_costs[index++];
        figure->setText(((use.isOver() ? "Over: " : "") + locale().toString(use.used, 'f', 0) + " of " +
                         locale().toString(use.budget, 'f', 0) + " " + qt(use.parameter->unit))
                            .trimmed());
        figure->setProperty("role", use.isOver() ? "over" : "within");
        style()->polish(figure);
    }
    m_origin->setText(cost.quads == 0
                          ? QString()
                          : QString("From “%1” at 1920 x 1080: %2 quads of crowd and %3 of plants. A smaller picture, "
                                    "like the preview’s, draws less.")
                                .arg(qt(cost.camera).left(24), locale().toString(qulonglong{cost.crowdQuads}),
                                     locale().toString(qulonglong{cost.quads - cost.crowdQuads})));
}

} // namespace grandstand
