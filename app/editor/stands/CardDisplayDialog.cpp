#include "app/editor/stands/CardDisplayDialog.h"

#include "app/editor/camera/Viewpoint.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/forms/LivePreviewDialog.h"
#include "app/editor/forms/SettingsForm.h"
#include "app/editor/stands/CardDisplaySettings.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/atlas/QtImage.h"
#include "core/edit/stands/CardDisplayMode.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/formats/images/Images.h"
#include "core/project/checks/LimitChecks.h"
#include "core/stands/checks/Sightlines.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>

namespace grandstand {
namespace {

/// The stand of which the main camera, which looks north, sees most. Empty where there is none.
Id standFacingCamera(const Project& project) {
    std::pair<double, Id> best(std::numeric_limits<double>::lowest(), {});
    for (const Stand& stand : project.stands) {
        double seen = 0;
        for (const Block& block : stand.blocks) {
            seen += static_cast<double>(capacityOf(block)) * std::cos(glm::radians(block.yaw - project.field->yaw)) /
                    (1 + glm::length(project.field->frame().toField(block.position)));
        }
        best = std::max(best, {seen, stand.id});
    }
    return best.second;
}

/// The blocks of the display that was applied last or, where there is none, the stand that faces the camera.
std::vector<Id> usualHolders(const Project& project) {
    std::vector<Id> holders;
    const Id latest = project.cardDisplays.empty() ? Id() : project.cardDisplays.items().back()->id;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (!latest.empty() && block.cardDisplay == latest) {
                holders.push_back(block.id);
            }
        }
    }
    return holders.empty() ? std::vector{standFacingCamera(project)} : holders;
}

/// From over the far side of the pitch, where no stand is in the way.
View viewOf(std::span<const Block* const> blocks, const Field& field) {
    Bounds bounds;
    glm::vec3 front(0, 0, 0.01F);
    for (const Block* block : blocks) {
        for (const glm::vec3 corner : rimOf(*block)) {
            bounds.add(corner);
        }
        front += facing(static_cast<float>(glm::radians(block->yaw)));
    }
    const glm::vec3 target = bounds.center() + worldUp;
    const glm::vec2 place = nearestOnPitch(inPlan(target + facing(yawOf(front)) * (20 + 3 * bounds.radius())), field);
    const glm::vec3 eye = atHeight(place, target.y + 8);
    const float fov = glm::degrees(2 * std::atan2(0.62F * bounds.radius(), glm::distance(eye, target)));
    return {eye, target, std::clamp(fov, 12.0F, 75.0F)};
}

class CardDisplayDialog : public LivePreviewDialog {
public:
    CardDisplayDialog(Workspace& workspace, QWidget* window)
        : LivePreviewDialog(workspace.document, window, "Card display", "Apply"), m_clock(workspace.clock),
          m_viewpoint(window->findChild<Viewpoint*>()), m_timeBefore(m_clock.time()), m_heldBefore(m_clock.heldMode()) {
        if (blocksAmong(document().project(), document().selected()).empty()) {
            document().selectAll(usualHolders(document().project()));
        }
        Project project = document().project();
        if (const CardDisplay* earlier = displayOf(project, blocksAmong(project, document().selected()))) {
            static_cast<CardDisplay&>(m_settings) = *earlier;
        }
        if (const auto mode = ensureDisplayMode(project)) {
            m_settings.cue = cueFor(cueOf(project, *mode));
            m_settings.duration = project.modes.find(*mode)->duration;
        }
        m_form = new SettingsForm(document(), m_settings, schemaOf<CardDisplaySettings>());
        body().addWidget(m_form);
        body().addStretch();
        connect(m_form, &SettingsForm::changed, this, &CardDisplayDialog::redraft);
        connect(m_form->findChild<QLineEdit*>("text"), &QLineEdit::textEdited, this, [this](const QString& text) {
            m_settings.text = text.toStdString();
            redraft();
        });
        m_form->findChild<QLineEdit*>("text")->setFocus();
        m_following = connect(&document(), &Document::selectionChanged, this, &CardDisplayDialog::followSelection);
        followSelection();
    }

    void done(int result) override {
        LivePreviewDialog::done(result);
        if (!isVisible() && disconnect(m_following) && result == Rejected) {
            m_clock.holdMode(m_heldBefore);
            m_clock.seek(m_timeBefore);
        }
    }

private:
    void followSelection() {
        // Opening another project changes the selection just before it closes this dialog.
        if (!document().inGesture()) {
            return;
        }
        const std::vector<const Block*> blocks = blocksAmong(document().project(), document().selected());
        m_blocks.clear();
        for (const Block* block : blocks) {
            m_blocks.push_back(block->id);
        }
        if (m_viewpoint != nullptr && !blocks.empty()) {
            m_viewpoint->move([&](View& view) { view = viewOf(blocks, *document().project().field); });
        }
        redraft();
    }

    Result<Image> picture() {
        if (m_settings.source != DisplaySource::Picture) {
            return lettering(m_settings.source == DisplaySource::Text ? m_settings.text : "", m_settings.color);
        }
        if (m_settings.file.empty()) {
            return fail("choose an image.");
        }
        if (std::exchange(m_loadedFile, m_settings.file) != m_settings.file || !m_loaded) {
            // No ground has more seats in a row, and a huge image would slow every change.
            static constexpr int longestSide = 2048;
            m_loaded = loadImage(m_settings.file).map([](const Image& image) {
                const int shrink = (std::max(image.width, image.height) - 1) / longestSide + 1;
                return resized(image, std::max(1, image.width / shrink), std::max(1, image.height / shrink));
            });
        }
        return m_loaded;
    }

    void showSettingsThatApply() {
        const bool any = m_settings.source != DisplaySource::Nothing;
        for (const char* key : {"filled", "fit", "size", "right", "up"}) {
            m_form->setShown(key, any);
        }
        m_form->setShown("background", any && m_settings.filled);
        m_form->setShown("text", m_settings.source == DisplaySource::Text);
        m_form->setShown("color", m_settings.source == DisplaySource::Text);
        m_form->setShown("file", m_settings.source == DisplaySource::Picture);
    }

    void redraft() {
        showSettingsThatApply();
        DisplayReport report;
        Id mode;
        const auto apply = [&](Project& next) -> Result<> {
            if (m_blocks.empty()) {
                return fail("select the stands or blocks that hold the cards.");
            }
            const Result<Image> shown = picture();
            const Result<Id> raising = ensureDisplayMode(next);
            if (!shown || !raising) {
                return tl::unexpected(shown ? raising.error() : shown.error());
            }
            mode = *raising;
            report = projectDisplay(next, m_blocks, *shown, m_settings.placement());
            rememberDisplay(next, m_blocks, m_settings);
            edit<Mode>(next, mode).duration = m_settings.duration;
            if (const auto event = eventOf(m_settings.cue)) {
                setCue(next, mode, *event);
            }
            return checkLimits(next);
        };
        if (draft(apply)) {
            constexpr int legibleRows = 8;
            tell(countText(report.cards) + " cards in " + countText(m_blocks.size()) +
                 (m_blocks.size() == 1 ? " block. " : " blocks. ") +
                 (report.rows > 0 && report.rows < legibleRows ? "That is too small to read: select a whole stand."
                                                               : "Select others in the outliner to move the picture."));
            showRaised(mode);
        }
    }

    /// Goes to the first moment of the match when the cards are up or, if there is none, holds their mode.
    void showRaised(const Id& mode) {
        const Project& project = document().project();
        const double rising = project.modes.find(mode)->blend + project.crowd->personalDelay;
        m_clock.setPlaying(false);
        if (const Pack::Scenario* scenario = m_clock.scenario(); scenario != nullptr && m_settings.duration > rising) {
            for (const MatchEvent& event : scenario->match.events) {
                if (event.kind == eventOf(m_settings.cue)) {
                    m_clock.holdMode({});
                    m_clock.seek(event.time + rising);
                    return;
                }
            }
        }
        m_clock.holdMode(mode);
    }

    MatchClock& m_clock;
    Viewpoint* m_viewpoint;
    double m_timeBefore;
    Id m_heldBefore;
    CardDisplaySettings m_settings;
    SettingsForm* m_form = nullptr;
    QMetaObject::Connection m_following;
    std::vector<Id> m_blocks;
    std::string m_loadedFile;
    Result<Image> m_loaded;
};

} // namespace

QAction* makeCardDisplayAction(Workspace& workspace, QWidget* window) {
    QAction* action = makeAction(window, "card-display", "Card display…",
                                 [&workspace, window] { (new CardDisplayDialog(workspace, window))->show(); });
    action->setStatusTip("Projects a text or an image on the selected stands, as cards that their spectators raise.");
    disableForPacks(workspace.document, {action});
    return action;
}

} // namespace grandstand
