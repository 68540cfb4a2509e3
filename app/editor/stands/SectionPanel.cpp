#include "app/editor/stands/SectionPanel.h"

#include "app/editor/paint/SightlineColors.h"
#include "app/editor/stands/SectionPlot.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/stands/checks/Sightlines.h"
#include "core/stands/checks/UsualDimensions.h"

#include <QLabel>
#include <QMenu>
#include <QToolBar>

#include <map>

namespace grandstand {

SectionPanel::SectionPanel(Document& document)
    : m_document(document), m_plot(new SectionPlot), m_summary(plainLabel()),
      m_setRise(makeAction(this, "fix", "Set the rise", {})) {
    auto* targets = new QMenu(this);
    for (const auto& [value, name] : namedSightlines) {
        targets->addAction(QString("For C = %1 mm (%2)").arg(std::lround(value * 1000)).arg(name), this,
                           [this, target = value] { setRiseFor(target); });
    }
    m_setRise->setToolTip("Gives the selected blocks the least rise with which all their seats reach a C-value");
    m_summary->setObjectName("sectionSummary");
    m_summary->setIndent(4);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* summary = new QWidget;
    stack(summary, {m_summary}, m_summary);
    summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QToolBar* bar = panelBar();
    bar->addWidget(summary);
    addLabelled(*bar, m_setRise, targets);
    stack(this, {bar, m_plot}, m_plot);
    connect(&document, &Document::changed, this, &SectionPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &SectionPanel::refresh);
}

void SectionPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SectionPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::vector<const Block*> blocks = blocksAmong(m_document.project(), m_document.selected());
    m_setRise->setEnabled(std::ranges::any_of(blocks, [](const Block* block) { return block->listed.empty(); }));
    if (blocks.empty()) {
        m_summary->clear();
        m_plot->setSection({}, "Select a block or a stand to see its sightlines.");
        return;
    }
    const auto* last = m_document.selectedPath().back().as<Block>();
    const Block& block = last != nullptr ? *last : *blocks[blocks.size() / 2];
    const QString figures = QString("%1 mm risers on %2 mm rows, a rake of %3°")
                                .arg(std::lround(block.rise * 1000))
                                .arg(std::lround(block.rowDepth * 1000))
                                .arg(rakeOf(block), 0, 'f', 1);
    m_summary->setText(qt(block.name) + ": " + (block.listed.empty() ? figures : "found or imported seats"));
    m_plot->setSection(sectionThrough(m_document.project(), block), "This block has no seats.");
}

void SectionPanel::setRiseFor(double cValue) {
    std::vector<const Block*> blocks = blocksAmong(m_document.project(), m_document.selected());
    std::erase_if(blocks, [](const Block* block) { return !block->listed.empty() || block->rows < 2; });
    m_document.change("Set the rise from the C-value", [&](Project& project) -> Result<> {
        // Blocks that start level with each other climb alike, so that their rows still meet.
        std::map<double, double> rises;
        std::erase_if(blocks, [&](const Block* block) { return pathTo(project, block->id).empty(); });
        for (const Block* block : blocks) {
            double& rise = rises[block->position.y];
            rise = std::max(rise, riseFor(*block, *project.field, cValue));
            if (!schemaOf<Block>().parameter("rise")->validate(rise)) {
                return fail("No rise gives " + mentionBlocks({&block, 1}) +
                            " that C-value. Move it back from the pitch.");
            }
        }
        for (const Block* block : blocks) {
            edit<Block>(project, block->id).rise = rises[block->position.y];
        }
        return {};
    });
}

} // namespace grandstand
