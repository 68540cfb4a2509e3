#include "app/editor/export/PackSizePanel.h"

#include "app/editor/widgets/Text.h"
#include "core/atlas/AtlasCompression.h"

#include <QGridLayout>
#include <QLabel>
#include <QStyle>

namespace grandstand {
namespace {

constexpr double bytesInMegabyte = 1 << 20;

QString megabytesText(std::size_t bytes) {
    constexpr double leastShown = 0.1;
    const double megabytes = static_cast<double>(bytes) / bytesInMegabyte;
    const QString number = QLocale().toString(std::max(megabytes, leastShown), 'f', 1) + " MB";
    return bytes == 0 ? "–" : megabytes < leastShown ? "< " + number : number;
}

/// With no `sizes`, it shows that they are being measured.
void showByPart(const std::vector<QLabel*>& column, const BytesByPart* sizes) {
    for (std::size_t row = 0; row < column.size(); ++row) {
        column[row]->setText(sizes == nullptr            ? "…"
                             : row < sizes->bytes.size() ? megabytesText(sizes->bytes[row])
                                                         : megabytesText(sizes->total()));
    }
}

} // namespace

PackSizePanel::PackSizePanel(const Workspace& workspace) : m_workspace(workspace), m_origin(plainLabel({}, "hint")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(18);
    const auto addHeading = [&](const char* text, const char* tip) {
        QLabel* heading = plainLabel(text, "section");
        heading->setToolTip(tip);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
    };
    const auto addRow = [&](const QString& label) { grid->addWidget(plainLabel(label, "hint"), grid->rowCount(), 0); };
    const auto addFigure = [&](int column, int columns) {
        QLabel* figure = plainLabel();
        grid->addWidget(figure, grid->rowCount() - 1, column, 1, columns, Qt::AlignRight);
        return figure;
    };
    addHeading("The size of the pack", "With this profile. Texture memory is uncompressed, and includes mip levels.");
    addRow({});
    for (int column = 1; const char* title : {"On disk", "Texture memory"}) {
        grid->addWidget(plainLabel(title, "hint"), grid->rowCount() - 1, column++, Qt::AlignRight);
    }
    for (std::size_t row = 0; row <= packPartLabels.size(); ++row) {
        addRow(row < packPartLabels.size() ? qt(packPartLabels[row]) : "Total");
        m_disk.push_back(addFigure(1, 1));
        m_memory.push_back(addFigure(2, 1));
    }
    for (const auto& [total, name] : {std::pair(m_disk.back(), "packSize"), {m_memory.back(), "packMemory"}}) {
        total->setObjectName(name);
        total->setStyleSheet("font-weight: bold");
    }
    addHeading("The heaviest frame, against the budgets",
               "The most that any camera draws at kick-off, at 1920 x 1080. Set the budgets in the outliner.");
    for (const Parameter& budget : std::span(schemaOf<Budgets>().parameters).first(3)) {
        addRow(qt(budget.label));
        m_costs.emplace_back(addFigure(1, 2))->setObjectName(qt(budget.key) + "Exported");
    }
    m_origin->setObjectName("heaviestOrigin");
    m_origin->setWordWrap(true);
    m_origin->setAlignment(Qt::AlignTop);
    m_origin->setFixedSize(310, 6 * fontMetrics().lineSpacing());
    grid->addWidget(m_origin, grid->rowCount(), 0, 1, 3);
    grid->setColumnStretch(0, 1);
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
    m_job.cancel();
    m_diskSizes.reset();
    showDiskSizes();
    showByPart(m_memory, nullptr);
    if (const BackgroundBaker::Measurement* measured = baking.measurement()) {
        showCosts(*measured);
        const BytesByPart memory = textureBytesByPart(*measured->pack);
        showByPart(m_memory, &memory);
        m_job.start(
            [pack = measured->pack](const Progress& progress) { return diskSizesOf(decompressed(*pack), progress); },
            [this](const Result<DiskSizes>& sizes) {
                m_diskSizes = sizes.value_or(DiskSizes());
                showDiskSizes();
            });
    }
}

void PackSizePanel::setOneFile(bool isOneFile) {
    m_isOneFile = isOneFile;
    showDiskSizes();
}

void PackSizePanel::showDiskSizes() {
    showByPart(m_disk, !m_diskSizes ? nullptr : m_isOneFile ? &m_diskSizes->archive : &m_diskSizes->folder);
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
                          : QString("From “%1” at 1920 x 1080: %2 quads of crowd and %3 of plants. The three.js "
                                    "package or your own engine draws %4 for the crowd, one for each seat.")
                                .arg(qt(cost.camera).left(24), locale().toString(qulonglong{cost.crowdQuads}),
                                     locale().toString(qulonglong{cost.quads - cost.crowdQuads}),
                                     locale().toString(qulonglong{cost.seats})));
    if (cost.meshes > 0) {
        m_origin->setText(
            m_origin->text() +
            QString(" The closest camera also draws %1 people as meshes, with %2 triangles.")
                .arg(locale().toString(qulonglong{cost.meshes}), locale().toString(qulonglong{cost.meshTriangles})));
    }
}

} // namespace grandstand
