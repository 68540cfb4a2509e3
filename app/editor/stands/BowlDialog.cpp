#include "app/editor/stands/BowlDialog.h"

#include "app/editor/camera/Viewpoint.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/forms/LivePreviewDialog.h"
#include "app/editor/forms/SettingsForm.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/stands/BowlBuilding.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

namespace grandstand {
namespace {

int millimetres(double metres) {
    return static_cast<int>(std::lround(metres * 1000));
}

class BowlDialog : public LivePreviewDialog {
public:
    BowlDialog(Document& document, QWidget* window)
        : LivePreviewDialog(document, window, "Build a bowl", "Build"), m_settings(bowlSettingsFor(document.project())),
          m_form(new SettingsForm(document, m_settings, schemaOf<BowlSettings>())), m_capacity(plainLabel({}, "title")),
          m_tiers(plainLabel({}, "hint")) {
        m_capacity->setObjectName("bowlCapacity");
        m_tiers->setObjectName("bowlTiers");
        m_tiers->setAlignment(Qt::AlignTop);
        m_tiers->setMinimumHeight(3 * fontMetrics().lineSpacing());
        m_form->setShown("replaces", !document.project().stands.empty());
        body().addWidget(m_form);
        body().addStretch();
        body().addWidget(m_capacity);
        body().addWidget(m_tiers);
        connect(m_form, &SettingsForm::changed, this, &BowlDialog::rebuild);
        rebuild();
    }

private:
    void rebuild() {
        m_form->setShown("middleRows", m_settings.tiers > 2);
        m_form->setShown("upperRows", m_settings.tiers > 1);
        BowlReport report;
        const bool built = draft([&](Project& project) {
            return buildBowl(project, m_settings).map([&](const BowlReport& made) { report = made; });
        });
        showFigures(report);
        if (built) {
            tell(remarksOn(report));
        }
    }

    void showFigures(const BowlReport& report) {
        std::size_t seats = 0;
        QStringList lines;
        for (const BowlReport::Tier& tier : report.tiers) {
            seats += tier.seats;
            lines += capitalized(QString(tier.name.empty() ? "" : qt(tier.name) + ": ") +
                                 QString("%1 mm risers, %2°, C ≥ %3 mm")
                                     .arg(millimetres(tier.rise))
                                     .arg(std::lround(tier.rake))
                                     .arg(millimetres(tier.leastCValue)));
        }
        m_capacity->setText(countText(seats) + " seats");
        m_tiers->setText(lines.join('\n'));
    }

    QString remarksOn(const BowlReport& report) const {
        QStringList remarks;
        const auto fallsShort = [&](const BowlReport::Tier& tier) {
            return millimetres(tier.leastCValue) < m_settings.cValue;
        };
        if (std::ranges::any_of(report.tiers, fallsShort)) {
            remarks += "Some seats miss the C-value even at the steepest rake. Try more run-off.";
        }
        if (report.treesMoved > 0) {
            remarks += report.treesMoved == 1 ? "Moves a tree out of the way."
                                              : "Moves " + countText(report.treesMoved) + " trees out of the way.";
        }
        return remarks.join(' ');
    }

    BowlSettings m_settings;
    SettingsForm* m_form;
    QLabel* m_capacity;
    QLabel* m_tiers;
};

} // namespace

QAction* makeBowlAction(Workspace& workspace, QWidget* window) {
    QAction* action = makeAction(window, "bowl", "Build a bowl…", [&workspace, window] {
        (new BowlDialog(workspace.document, window))->show();
        if (auto* viewpoint = window->findChild<Viewpoint*>()) {
            viewpoint->lookThrough(aerialCamera);
        }
    });
    action->setStatusTip("Builds a whole ground round the pitch, with risers worked out from the sightlines.");
    disableForPacks(workspace.document, {action});
    return action;
}

} // namespace grandstand
