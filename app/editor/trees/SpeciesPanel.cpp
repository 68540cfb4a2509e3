#include "app/editor/trees/SpeciesPanel.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/trees/SpeciesPartsList.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDropTarget.h"
#include "app/editor/widgets/Text.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "core/runtime/plants/TreeLod.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

namespace grandstand {
namespace {

QString countsOf(const Pack::Species& tree, Season season, int level) {
    if (level == impostorLevel) {
        return "2 triangles";
    }
    std::size_t leaves = 0;
    for (const Pack::LeafGroup& group : tree.groups) {
        const int halvings = group.levels[level].halvings;
        for (std::size_t slot = 0; slot < slotCount(group.leaves.size(), halvings); ++slot) {
            const std::size_t leaf = leafInSlot(slot, halvings);
            leaves += leaf < group.leaves.size() && isInSeason(leaf, group.lookIn(season).share) ? 1 : 0;
        }
    }
    const std::size_t wood = tree.bark.empty() ? 0 : tree.woodAt(level)->triangleCount();
    return countText(wood + 2 * leaves) + " triangles   " + countText(leaves) + " leaves";
}

} // namespace

SpeciesPanel::SpeciesPanel(Workspace& workspace, const ViewCommands& viewCommands)
    : open(makeAction(this, "species", "Trees", {}, Qt::Key_W)), menu(new QMenu("T&rees", this)),
      m_document(workspace.document), m_previewBaker(new SpeciesPreviewBaker(workspace)),
      m_commands(new SpeciesCommands(workspace, *m_previewBaker, this, [this] {
          return m_turntable != nullptr ? glm::degrees(yawOf(m_turntable->view().axes()[2])) : 0;
      })) {
    m_previewBaker->setParent(this);
    new FileDropTarget(*this, [this](const QStringList& paths, QPoint) { return m_commands->takeDropped(paths); });
    open->setCheckable(true);
    open->setStatusTip("Opens or leaves the species workspace, where trees are grown and shaped.");
    QWidget* picture = PackView::standIn();
    if (picture == nullptr) {
        picture = m_turntable = new Turntable(m_document, workspace.keymap, *m_previewBaker);
        obey(viewCommands);
    }
    auto* stage = new QWidget;
    stack(stage, {makeEditBar(viewCommands), picture, makeViewBar()}, picture);
    QWidget* parts = makeParts();
    connect(viewCommands.fullSize, &QAction::toggled, parts, &QWidget::setHidden);
    stack(this, {parts, stage}, stage)->setDirection(QBoxLayout::LeftToRight);

    menu->addAction(open);
    menu->addMenu(m_commands->newSpecies);
    menu->addActions({menu->addSeparator(), draw, m_commands->mirror, m_commands->ghost, m_commands->revert,
                      m_commands->freeze, m_commands->exportModel});
    connect(m_commands->newSpecies, &QMenu::triggered, this, [this] { open->setChecked(true); });
    connect(open, &QAction::toggled, this, &SpeciesPanel::setOpen);
    const auto keepToTheTree = [this] {
        if (open->isChecked() && m_document.selectedPath().size() == 1 &&
            !m_previewBaker->treeVariant().species.empty()) {
            m_document.select(m_previewBaker->treeVariant().species);
        }
    };
    connect(&m_document, &Document::historyChanged, this, keepToTheTree, Qt::QueuedConnection);
    connect(&m_document, &Document::replaced, this, [this] {
        open->setChecked(false);
        open->setEnabled(!m_document.viewedPack());
        menu->setEnabled(!m_document.viewedPack());
    });
}

void SpeciesPanel::obey(const ViewCommands& commands) {
    for (const QAction* frame : {commands.frameSelection, commands.frameAll}) {
        connect(frame, &QAction::triggered, this, [this] {
            if (isVisible()) {
                m_turntable->frameTree();
            }
        });
    }
    connect(&commands, &ViewCommands::sideWanted, this, [this](ViewSide side) {
        if (isVisible()) {
            m_turntable->turnTo(side);
        }
    });
}

void SpeciesPanel::setOpen(bool shown) {
    draw->setEnabled(shown);
    m_previewBaker->setOpen(shown);
    const Path path = m_document.selectedPath();
    if (shown && (path.size() == 1 || path[1].as<Species>() == nullptr)) {
        m_document.select(m_previewBaker->treeVariant().species);
    }
}

QWidget* SpeciesPanel::makeParts() {
    QToolBar* top = panelBar();
    QComboBox* chooser = addChoice(*top, "speciesChooser", {}, "The species on show",
                                   [this](int index) { m_document.select(m_document.project().species[index].id); });
    chooser->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addLabelled(*top, makeAction(this, "add", "New species", {}), m_commands->newSpecies);

    QToolBar* adding = panelBar();
    for (const auto& [text, key] : {std::pair("Add level", "levels"), {"Add leaves", "leafGroups"}}) {
        addLabelled(*adding, makeAction(this, "add", text, [this, key = key] {
            addTo(m_document, m_previewBaker->treeVariant().species, key);
        }));
    }
    QToolBar* freezing = panelBar();
    addLabelled(*freezing, m_commands->freeze);
    connect(m_previewBaker, &SpeciesPreviewBaker::changed, this, [this, chooser, adding] {
        const List<Species>& all = m_document.project().species;
        setChoices(*chooser, namesOf(all), all.indexOf(m_previewBaker->treeVariant().species));
        adding->setEnabled(!all.empty());
    });
    auto* parts = new QWidget;
    auto* list = new SpeciesPartsList(m_document, *m_previewBaker);
    stack(parts, {top, list, adding, freezing}, list);
    parts->setFixedWidth(240);
    return parts;
}

QComboBox* SpeciesPanel::addChoice(QToolBar& bar, const char* name, const QStringList& choices, const QString& tip,
                                   const std::function<void(int)>& choose) {
    QComboBox* combo = steadyCombo();
    combo->setObjectName(name);
    combo->addItems(choices);
    combo->setToolTip(tip);
    if (!choices.isEmpty()) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    bar.addWidget(combo);
    connect(combo, &QComboBox::activated, this, [this, choose](int index) {
        choose(index);
        showDisplay();
    });
    return combo;
}

QAction* SpeciesPanel::makeToggle(const QString& iconName, const QString& text, bool& setting,
                                  const QKeySequence& shortcut) {
    const auto flip = [this, &setting] {
        setting = !setting;
        showDisplay();
    };
    QAction* action = makeAction(this, iconName, text, flip, shortcut);
    action->setCheckable(true);
    return action;
}

void SpeciesPanel::showDisplay() {
    if (m_turntable != nullptr) {
        m_turntable->setDisplay(m_display);
    }
}

QToolBar* SpeciesPanel::makeEditBar(const ViewCommands& viewCommands) {
    QToolBar* bar = panelBar();
    draw = makeToggle("branch", "Draw branch", m_display.drawing, Qt::Key_D);
    draw->setEnabled(false);
    for (QAction* action : {draw, m_commands->mirror, m_commands->ghost, m_commands->revert}) {
        addLabelled(*bar, action);
    }
    bar->addSeparator();
    bar->addAction(viewCommands.frameSelection);
    addLabelled(*bar, makeToggle("spin", "Spin", m_display.spinning));
    addLabelled(*bar, makeToggle("wind", "Wind", m_display.windy));
    addSpacer(*bar);
    addLabelled(*bar, m_commands->exportModel);
    bar->addAction(viewCommands.fullSize);
    return bar;
}

QToolBar* SpeciesPanel::makeViewBar() {
    QToolBar* bar = panelBar();
    const auto change = [this](const auto& edit) {
        TreeVariant treeVariant = m_previewBaker->treeVariant();
        edit(treeVariant);
        m_previewBaker->show(treeVariant);
    };
    auto* variant = new QSpinBox;
    variant->setObjectName("shownVariant");
    variant->setPrefix("variant ");
    variant->setMaximum(maxVariant);
    variant->setKeyboardTracking(false);
    variant->setToolTip("Each number is another tree from the same recipe. Hand edits apply to them all.");
    bar->addWidget(variant);
    connect(variant, &QSpinBox::valueChanged, this, [=](int number) {
        change([&](TreeVariant& treeVariant) { treeVariant.variant = number; });
        // It would otherwise keep Undo and the one-key shortcuts.
        variant->clearFocus();
    });
    QStringList seasons;
    std::ranges::transform(seasonNames, std::back_inserter(seasons), [](std::string_view name) { return qt(name); });
    addChoice(*bar, "shownSeason", seasons, "The season on show", [=](int index) {
        change([&](TreeVariant& treeVariant) { treeVariant.season = static_cast<Season>(index); });
    })->setCurrentIndex(static_cast<int>(m_previewBaker->treeVariant().season));
    addChoice(*bar, "shownLeaves", {"leaves", "guard view", "no leaves"},
              "The guard view shows in pink the leaves that the edge-on guard is turning.",
              [this](int index) { m_display.leaves = static_cast<LeafDisplay>(index); });
    addChoice(*bar, "shownArrows", {"main arrows", "all arrows", "no arrows"},
              "Which branch vectors are drawn. Blue ones are drawn or edited by hand.",
              [this](int index) { m_display.arrows = static_cast<ArrowChoice>(index); });
    QComboBox* detail = addChoice(*bar, "shownLevel", {"near", "middle", "far", "impostor"},
                                  "The level of detail on show", [this](int index) { m_display.level = index; });
    addSpacer(*bar);
    QLabel* counts = plainLabel();
    counts->setObjectName("treeCounts");
    counts->setMargin(4);
    bar->addWidget(counts);

    const auto showState = [=, this] {
        const Shared<Pack>& pack = m_previewBaker->pack();
        variant->setValue(m_previewBaker->treeVariant().variant);
        counts->setText(
            pack ? countsOf(pack->species.front(), m_previewBaker->treeVariant().season, detail->currentIndex()) : "");
    };
    connect(m_previewBaker, &SpeciesPreviewBaker::baked, this, showState);
    connect(detail, &QComboBox::activated, this, showState);
    return bar;
}

} // namespace grandstand
