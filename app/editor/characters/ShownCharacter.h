#pragma once

#include "app/editor/characters/CharacterPictures.h"
#include "app/editor/document/BackgroundWorker.h"
#include "app/editor/document/Workspace.h"

namespace grandstand {

/// The one person whom the character workspace shows. It follows the selection, and loads them off the UI thread.
class ShownCharacter : public QObject {
    Q_OBJECT

public:
    /// What has been loaded, which may lag behind the document.
    struct Loaded {
        Id person;
        DressedCharacter dressed;
        /// With no recolourings.
        DressedCharacter authored;
        int look = 0;
        /// Those that `dressed` has clips for.
        List<Pose> poses;
        /// Of the person's files.
        Problems problems;
    };

    explicit ShownCharacter(Workspace& workspace);

    /// It loads only while open.
    void setOpen(bool open);

    /// As the document has them now. Null where everybody is flat art.
    const Person* person() const { return m_document.project().people.find(m_person); }
    const Loaded& loaded() const { return m_loaded; }
    /// Null until `person` has been loaded, and where their model cannot be read.
    const LoadedCharacter* character() const {
        return m_loaded.person == m_person ? m_loaded.dressed.loaded.get() : nullptr;
    }
    bool isCurrent() const { return !m_running; }

    /// One of the project's.
    const Id& pose() const { return m_pose; }
    void showPose(const Id& pose);
    int look() const { return m_look; }
    void showLook(int look);

signals:
    /// Any of the above has changed.
    void changed();

private:
    void followSelection();
    void refresh();
    void request();
    Loaded load(const Person& person, const List<Pose>& poses, int look, const Loaded& before);

    Document& m_document;
    Id m_person;
    Id m_pose;
    int m_look = 0;
    Loaded m_loaded;
    bool m_open = false;
    bool m_running = false;
    bool m_stale = false;
    /// Only the worker touches these two.
    AssetCache m_assets;
    CharacterLoader m_loader;
    BackgroundWorker m_worker;
};

} // namespace grandstand
