#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/document/Workspace.h"
#include "core/seatfinding/SeatFinder.h"

#include <map>

namespace grandstand {

/// Finds a model's seats again when its file or its seat settings change, as an undo step that says what changed.
class ModelReloader : public QObject {
public:
    ModelReloader(Workspace& workspace, QWidget* window);

    /// For files that changed while the project was closed.
    void reloadAll();

private:
    /// A model's file as a bake has read it. The shape is empty until one could.
    struct Source {
        std::string file;
        std::string shape;
    };

    /// Hashes of a model's seat settings, apart from its place, and of its seats.
    struct Inputs {
        std::uint64_t settings = 0;
        std::uint64_t stands = 0;
    };

    /// What was found, and on what. The survey is null where the file could not be read.
    struct Search {
        Result<FoundSeats> found;
        Shared<SearchableModel> searchable;
    };

    /// A file that was only moved, copied or touched keeps its seats as the artist has left them.
    enum class Cause { File, Request };

    void makeDue(const Id& model, Cause cause);
    bool hasRedo() const;
    void watchSettings();
    void watchFiles();
    /// Makes the changed models due once no file has been written for a while.
    void awaitSettling();
    void startNext();
    void finish(const PlacedModel& model, Cause cause, const Search& search);

    Document& m_document;
    const BackgroundBaker& m_baking;
    BareSeatingWatcher& m_bare;
    QWidget* m_window;
    std::map<Id, Inputs> m_seen;
    std::map<Id, Source> m_sources;
    std::map<Id, Cause> m_due;
    /// The models whose files may still be being written, and the files' stamps when the timer last started.
    std::set<Id> m_changed;
    std::uint64_t m_stamps = 0;
    QTimer m_settling;
    BackgroundJob m_job;
};

} // namespace grandstand
