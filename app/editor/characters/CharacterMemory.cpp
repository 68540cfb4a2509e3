#include "app/editor/characters/CharacterMemory.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace grandstand {
namespace {

std::string linesDescribing(const CharacterDetail& detail) {
    constexpr std::array stances{"standing", "standing and seated", "standing, half risen and seated",
                                 "standing, half risen, seated and slumped"};
    constexpr std::array mirroring{"", ", mirrored where alike", ", mirrored"};
    return "Size: " + std::to_string(detail.texelsPerMetre) +
           " texels a metre.\nViews: " + counted(detail.yaws, "side") + " from " +
           counted(detail.elevations, "height") + mirroring.at(static_cast<std::size_t>(detail.mirroring)) +
           ".\nFrames: up to " + std::to_string(detail.frames) + " a clip" +
           (detail.elevations > 1 ? ", and " + std::to_string(detail.raisedFrames) + " from above" : "") +
           ".\nStances: " + stances.at(detail.stances - 1) + ".";
}

std::string aboutMegabytes(const CharacterCost& cost) {
    return "about " + formatFixed(std::ceil(cost.megabytes), 0) + " MB";
}

} // namespace

QString describeSprites(const CharacterCast& cast, const CrowdSettings& crowd) {
    if (cast.characters.empty()) {
        return "No rigged character has a share of the seats.";
    }
    const double budget = crowd.characterMemory;
    const CharacterDetail detail = cast.detailFor(crowd);
    std::string text;
    if (!cast.fits(detail, budget)) {
        text = "Even the least detail is over the budget. Raise it, or seat fewer characters or looks.\n\n";
    } else if (!crowd.fitsCharacterMemory && detail != crowd.characterDetail) {
        const CharacterCost wanted = cast.costAt(crowd.characterDetail);
        text = "Your settings need " + counted(wanted.sprites, "sprite") + " and " + aboutMegabytes(wanted) +
               ", which is too much. This is baked instead.\n\n";
    }
    std::size_t looks = 0;
    for (const Shared<LoadedCharacter>& each : cast.characters) {
        looks += each->character.lookCount;
    }
    const CharacterCost cost = cast.costAt(detail);
    return qt(text + "The " + counted(cost.sprites, "sprite") + " of " + counted(cast.characters.size(), "character") +
              (looks > cast.characters.size() ? " in " + counted(looks, "look") : "") + " take " +
              aboutMegabytes(cost) + " of the " + formatNumber(budget) + " MB.\n" + linesDescribing(detail));
}

CharacterMemorySummary::CharacterMemorySummary(Workspace& workspace)
    : m_workspace(workspace), m_text(plainLabel({}, "hint")), m_adopt(new QPushButton("Start from the proposal")) {
    m_text->setObjectName("spriteSummary");
    m_text->setWordWrap(true);
    m_adopt->setToolTip("Copies the detail that fits the budget into settings that you can change");
    QBoxLayout* column = stack(this, {m_text, m_adopt}, nullptr);
    column->setContentsMargins(0, 4, 0, 4);
    column->setSpacing(6);
    connect(m_adopt, &QPushButton::clicked, this, &CharacterMemorySummary::adoptProposal);
    connect(&workspace.document, &Document::changed, this, &CharacterMemorySummary::refresh);
    connect(&workspace.baking, &BackgroundBaker::baked, this, &CharacterMemorySummary::refresh);
}

void CharacterMemorySummary::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CharacterMemorySummary::refresh() {
    if (isVisible()) {
        const CharacterCast& cast = m_workspace.baking.catalog().cast;
        m_text->setText(describeSprites(cast, *m_workspace.document.project().crowd));
        m_adopt->setEnabled(!cast.characters.empty());
    }
}

void CharacterMemorySummary::adoptProposal() {
    m_workspace.document.change("Take the proposed sprite detail", [this](Project& project) {
        CrowdSettings& crowd = project.crowd.edit();
        crowd.characterDetail = m_workspace.baking.catalog().cast.proposeDetail(crowd.characterMemory);
        crowd.fitsCharacterMemory = false;
        return Result<>();
    });
}

} // namespace grandstand
