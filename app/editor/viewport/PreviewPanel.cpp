#include "app/editor/viewport/PreviewPanel.h"

#include "app/editor/camera/FlyCamera.h"
#include "app/editor/tools/ProblemLocation.h"
#include "app/editor/viewport/BudgetPanel.h"
#include "app/editor/viewport/CaptureDialog.h"
#include "app/editor/viewport/Viewport.h"
#include "app/editor/viewport/ViewportOverlay.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "preview/cameras/OrbitPanZoom.h"

#include <QComboBox>
#include <QGridLayout>
#include <QToolBar>

namespace grandstand {

PreviewPanel::PreviewPanel(Workspace& workspace, Toolbox& toolbox, const PaintToolset& paint,
                           const ViewCommands& viewCommands)
    : m_workspace(workspace), m_viewpoint(new Viewpoint(workspace)), m_camera(steadyCombo()),
      m_release(makeAction(this, "close", "Release", [&workspace] { workspace.clock.holdMode({}); })) {
    m_viewpoint->setParent(this);
    m_camera->setObjectName("camera");
    m_camera->setToolTip("The camera that the preview looks through");
    m_camera->setPlaceholderText("free view");
    m_camera->setMinimumContentsLength(12);
    QAction* save = makeAction(this, "camera", "Save view as camera", [this] { m_viewpoint->saveAsCamera(); });
    const auto nextCamera = [this] {
        m_viewpoint->lookThrough(
            m_camera->itemText((m_camera->currentIndex() + 1) % std::max(1, m_camera->count())).toStdString());
    };
    m_commands = {makeAction(this, {}, "Next camera", nextCamera, Qt::Key_C), save, paint.heatMap};

    auto* capture = new CaptureDialog(workspace, *m_viewpoint, this);
    m_capture = makeAction(this, "capture", "Capture…", [capture] { capture->run(); }, Qt::Key_F12);
    m_capture->setStatusTip("Writes what the preview shows as a still, an MP4 or a PNG sequence.");

    QToolBar* bar = panelBar();
    bar->addWidget(m_camera);
    bar->addActions({viewCommands.frameSelection, save, paint.heatMap});
    m_release->setToolTip("Lets the crowd follow the match again");
    m_release->setCheckable(true);
    QWidget* picture = makePicture(*bar, toolbox, paint);
    bar->addAction(viewCommands.fullSize);
    picture->setMinimumSize(240, 140);
    stack(this, {bar, picture}, picture);

    connect(m_camera, &QComboBox::textActivated, this,
            [this](const QString& name) { m_viewpoint->lookThrough(name.toStdString()); });
    connect(&workspace.bare, &BareSeatingWatcher::framingWanted, this, [this](const Bounds& bounds, glm::vec3 front) {
        m_viewpoint->move([&](View& view) {
            view = {.eye = front + 0.05F * worldUp, .fov = 60};
            frameBounds(view, bounds);
        });
    });
    connect(&workspace.selectedProblem, &SelectedProblem::framingWanted, this, [this, &toolbox] {
        if (const ProblemLocation place = locationOfSelectedProblem(m_workspace); !place.bounds.empty()) {
            // A species shows best in its own workspace, if that is open.
            if (m_workspace.document.selectedPath()[1].as<Species>() == nullptr) {
                emit toolbox.stadiumViewWanted();
            }
            m_viewpoint->move([&](View& view) { view = clearestViewOf(place, toolbox.picker); });
        }
    });
    connect(m_viewpoint, &Viewpoint::changed, this, &PreviewPanel::showState);
    connect(&workspace.clock, &MatchClock::stateChanged, this, &PreviewPanel::showState);
    obey(viewCommands);
}

void PreviewPanel::obey(const ViewCommands& commands) {
    connect(commands.frameSelection, &QAction::triggered, this, [this] {
        if (isVisible()) {
            m_viewpoint->frameSelection();
        }
    });
    connect(commands.frameAll, &QAction::triggered, this, [this] {
        if (isVisible()) {
            m_viewpoint->frameAll();
        }
    });
    connect(&commands, &ViewCommands::sideWanted, this, [this](ViewSide side) {
        if (const Shared<Pack>& pack = m_workspace.baking.pack(); pack && isVisible()) {
            const float front = yawOf(pack->field().rotation().toWorld(glm::dvec3(0, 0, 1)));
            m_viewpoint->move([&](View& view) { lookFrom(view, side, front); });
        }
    });
}

QComboBox* PreviewPanel::makeOverlayChooser() {
    QComboBox* chooser = steadyCombo();
    chooser->setObjectName("overlay");
    chooser->addItems({"no overlay", "regions", "blocks", "modes", "gaze zones", "billboard outlines"});
    chooser->setMinimumContentsLength(9);
    chooser->setToolTip("Shows how the crowd is made up");
    connect(chooser, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_viewpoint->inspect(static_cast<Inspection>(index)); });
    m_commands += makeAction(
        this, {}, "Next overlay",
        [chooser] { chooser->setCurrentIndex((chooser->currentIndex() + 1) % chooser->count()); },
        Qt::SHIFT | Qt::Key_O);
    return chooser;
}

QAction* PreviewPanel::makeBudgetAction(Viewport& viewport, QWidget& overlay) {
    auto* budget = new BudgetPanel(m_workspace);
    auto* corner = new QGridLayout;
    corner->setContentsMargins(6, 6, 6, 6);
    corner->addWidget(budget, 0, 0, Qt::AlignTop | Qt::AlignRight);
    auto* layers = new QGridLayout(&viewport);
    layers->setContentsMargins(0, 0, 0, 0);
    layers->addWidget(&overlay, 0, 0);
    layers->addLayout(corner, 0, 0);
    layers->setSizeConstraint(QLayout::SetNoConstraint);
    budget->hide();
    QAction* action = makeAction(this, "budgets", "Budgets", {}, Qt::SHIFT | Qt::Key_B);
    action->setCheckable(true);
    action->setStatusTip("Shows quads, draws, texture memory and frame time against the project's budgets.");
    connect(action, &QAction::toggled, budget, &QWidget::setVisible);
    connect(action, &QAction::toggled, &viewport, &Viewport::setMeasuring);
    connect(&viewport, &Viewport::measured, budget, &BudgetPanel::take, Qt::QueuedConnection);
    return action;
}

QWidget* PreviewPanel::makePicture(QToolBar& bar, Toolbox& toolbox, const PaintToolset& paint) {
    if (QWidget* label = PackView::standIn()) {
        addSpacer(bar);
        addLabelled(bar, m_release);
        m_capture->setEnabled(false);
        return label;
    }
    auto* viewport = new Viewport(m_workspace, *m_viewpoint, toolbox, paint);
    QAction* fly = (new FlyCamera(m_workspace, *m_viewpoint, *viewport))->toggle;
    QAction* budgets =
        makeBudgetAction(*viewport, *new ViewportOverlay(m_workspace, *m_viewpoint, toolbox, viewport->input()));
    m_commands += {fly, budgets};
    bar.addAction(fly);
    addSpacer(bar);
    addLabelled(bar, m_release);
    bar.addWidget(makeOverlayChooser());
    bar.addAction(budgets);

    QComboBox* quality = steadyCombo();
    quality->addItems({"fast", "best"});
    quality->setToolTip(
        "Picture quality. Best smooths edges and sharpens shadows, and is slow without a graphics card.");
    bar.addWidget(quality);
    addLabelled(bar, m_capture);
    connect(quality, &QComboBox::activated, viewport,
            [viewport](int index) { viewport->setQuality(static_cast<Quality>(index)); });
    connect(viewport, &Viewport::qualityChanged, quality,
            [=] { quality->setCurrentIndex(static_cast<int>(viewport->quality())); });
    return viewport;
}

void PreviewPanel::showState() {
    QStringList names;
    if (const Shared<Pack>& pack = m_workspace.baking.pack()) {
        for (const Pack::Camera& camera : pack->cameras) {
            names += qt(camera.name);
        }
    }
    setChoices(*m_camera, names, m_viewpoint->cameraIndex());
    const Mode* held = m_workspace.document.project().modes.find(m_workspace.clock.heldMode());
    m_release->setVisible(held != nullptr);
    if (held != nullptr) {
        m_release->setChecked(true);
        m_release->setText("Holding " + plainAction(fontMetrics().elidedText(qt(held->name), Qt::ElideRight, 140)));
    }
}

} // namespace grandstand
