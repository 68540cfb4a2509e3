#pragma once

#include "app/editor/document/Workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace grandstand {

/// In plain words, what is baked of `cast` with these settings, and the memory that it takes. A line a fact.
QString describeSprites(const CharacterCast& cast, const CrowdSettings& crowd);

/// That description of the project's characters, with a button that makes the proposal the artist's own settings.
class CharacterMemorySummary : public QWidget {
public:
    explicit CharacterMemorySummary(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void adoptProposal();

    Workspace& m_workspace;
    QLabel* m_text;
    QPushButton* m_adopt;
};

} // namespace grandstand
