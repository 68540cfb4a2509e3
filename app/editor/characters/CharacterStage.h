#pragma once

#include "app/editor/characters/CharacterTurntable.h"

class QComboBox;
class QLabel;
class QSlider;
class QToolBar;

namespace grandstand {

/// The turntable with its controls, and the faults and notes of the character's files.
class CharacterStage : public QWidget {
public:
    /// `leave` goes back to the stadium.
    CharacterStage(Workspace& workspace, ShownCharacter& shown, const ViewCommands& viewCommands, QAction* leave);

    CharacterTurntable& turntable() const { return *m_turntable; }

private:
    QToolBar* makePlayBar(const ViewCommands& viewCommands, QAction* leave);
    QToolBar* makeHeadBar();
    void changeDisplay(const std::function<void(CharacterTurntable::Display&)>& change);
    void refresh();
    void showHead();

    Document& m_document;
    ShownCharacter& m_shown;
    CharacterTurntable* m_turntable;
    QComboBox* m_poses = nullptr;
    QComboBox* m_teams = nullptr;
    QComboBox* m_looks = nullptr;
    QSlider* m_head;
    QLabel* m_headText;
    QLabel* m_notes;
};

} // namespace grandstand
