#include "app/editor/vibration/VibrationPanel.h"

#include "app/editor/tables/TablePanel.h"
#include "app/editor/vibration/ModePreviewSpectators.h"
#include "app/editor/vibration/VibrationPlot.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace grandstand {

VibrationPanel::VibrationPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(plainLabel({}, "score")), m_plot(new VibrationPlot(workspace.document)),
      m_row(new ModePreviewSpectators(workspace)) {
    MatchClock& clock = workspace.clock;
    m_hold = makeAction(this, "pin", "Hold in preview", [this, &clock] {
        clock.holdMode(m_hold->isChecked() ? m_mode : Id());
        clock.setPlaying(clock.isPlaying() || m_hold->isChecked());
    });
    m_hold->setCheckable(true);
    m_hold->setToolTip("Puts the whole crowd in this mode, whatever the match does");
    QToolBar* bar = panelBar();
    bar->addWidget(m_title);
    addSpacer(*bar);
    addLabelled(*bar, m_hold);
    auto* side = new QWidget;
    QBoxLayout* layout = stack(side, {bar, m_plot, m_row}, nullptr);
    layout->setStretchFactor(m_plot, 5);
    layout->setStretchFactor(m_row, 4);

    auto* modes = new TablePanel(workspace, vibrationTable, {});
    addWidget(modes);
    addWidget(side);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({776, 250});
    connect(&workspace.document, &Document::changed, this, &VibrationPanel::refresh);
    connect(&workspace.document, &Document::selectionChanged, this, &VibrationPanel::refresh);
    connect(&clock, &MatchClock::stateChanged, this, [this, modes, &clock] {
        m_hold->setChecked(!clock.heldMode().empty());
        // The hold follows the selection, so moving down would hide what was just typed.
        modes->table().setKeepsRow(m_hold->isChecked());
    });
}

void VibrationPanel::refresh() {
    const Document& document = m_workspace.document;
    const List<Mode>& modes = document.project().modes;
    const Address* address = document.project().addresses.find(document.selection());
    const Mode* mode = modes.find(address != nullptr ? address->mode : document.selection());
    mode = mode != nullptr ? mode : modes.find(m_mode);
    mode = mode != nullptr || modes.empty() ? mode : &modes[0];
    const Id before = std::exchange(m_mode, mode != nullptr ? mode->id : Id());
    m_title->setText(mode != nullptr ? fontMetrics().elidedText(qt(mode->name), Qt::ElideRight, 120) : QString());
    m_plot->showMode(m_mode);
    m_row->showMode(m_mode);
    if (m_mode != before && !m_workspace.clock.heldMode().empty()) {
        m_workspace.clock.holdMode(m_mode);
    }
}

void VibrationPanel::enterEvent(QEnterEvent* /*event*/) {
    m_row->setLively(true);
}

void VibrationPanel::leaveEvent(QEvent* /*event*/) {
    m_row->setLively(false);
}

} // namespace grandstand
