#include "app/editor/plan/PlanPanel.h"

#include "app/editor/plan/PlacingTools.h"
#include "app/editor/plan/PlanView.h"
#include "app/editor/plan/SelectTool.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolBar>

namespace grandstand {

PlanPanel::PlanPanel(Workspace& workspace, QAction* enlarge) : m_document(workspace.document), m_region(steadyCombo()) {
    auto* view = new PlanView(workspace);
    m_tools.push_back(std::make_unique<SelectTool>(m_document));
    m_tools.push_back(std::make_unique<BlockTool>(m_document, view->models()));
    m_tools.push_back(std::make_unique<PaintTool>(m_document, m_brush, false));
    m_tools.push_back(std::make_unique<PaintTool>(m_document, m_brush, true));
    m_tools.push_back(std::make_unique<TreeTool>(m_document, view->models()));
    auto* group = new QActionGroup(this);
    for (const auto& tool : m_tools) {
        const PlanTool::About about = tool->about();
        QAction* action =
            makeAction(this, about.icon, about.name, [view, &tool = *tool] { view->setTool(tool); }, about.shortcut);
        action->setCheckable(true);
        action->setStatusTip(about.hint);
        m_commands += group->addAction(action);
    }
    m_commands.front()->trigger();

    QToolBar* bar = panelBar();
    bar->setIconSize({18, 18});
    bar->addActions(m_commands);
    addSpacer(*bar);
    bar->addActions({makeAction(this, "frame", "Show the whole ground", [view] { view->fit(); }), enlarge});
    stack(this, {bar, view, makeBrushBar(m_commands[2])}, view);

    connect(&m_document, &Document::replaced, m_commands.front(), &QAction::trigger);
    connect(&m_document, &Document::historyChanged, this, &PlanPanel::showRegions);
    connect(&m_document, &Document::selectionChanged, this, [this] {
        if (m_document.selectedPath().back().as<Region>() != nullptr) {
            m_brush.region = m_document.selection();
            showRegions();
        }
    });
}

QToolBar* PlanPanel::makeBrushBar(QAction* paint) {
    m_region->setObjectName("brushRegion");
    m_region->setToolTip("The region that the brush paints");
    m_region->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(m_region, &QComboBox::activated, this, [this, paint](int index) {
        m_document.select(m_document.project().regions[index].id);
        paint->trigger();
    });
    auto* size = new QSlider(Qt::Horizontal);
    size->setObjectName("brushSize");
    size->setToolTip("The brush's width");
    size->setFocusPolicy(Qt::NoFocus);
    size->setFixedWidth(64);
    size->setRange(1, 40);
    QLabel* metres = plainLabel({}, "hint");
    metres->setFixedWidth(32);
    metres->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(size, &QSlider::valueChanged, this, [this, metres](int width) {
        m_brush.radius = width / 2.0;
        metres->setText(QString::number(width) + " m");
    });
    size->setValue(8);
    QToolBar* bar = panelBar();
    for (QWidget* part : std::initializer_list<QWidget*>{plainLabel("Brush ", "hint"), m_region, size, metres}) {
        bar->addWidget(part);
    }
    return bar;
}

void PlanPanel::showRegions() {
    const List<Region>& regions = m_document.project().regions;
    if (regions.find(m_brush.region) == nullptr && !regions.empty()) {
        m_brush.region = regions[0].id;
    }
    setChoices(*m_region, namesOf(regions), regions.indexOf(m_brush.region));
    for (int index = 0; const Region& region : regions) {
        QPixmap swatch(12, 12);
        swatch.fill(qt(region.color));
        m_region->setItemIcon(index++, swatch);
    }
}

} // namespace grandstand
