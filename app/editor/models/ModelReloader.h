#pragma once

#include "app/editor/state/BackgroundJob.h"
#include "app/editor/state/Workspace.h"
#include "core/edit/ModelSeats.h"

#include <map>
#include <set>

namespace grandstand {

/// Finds a model's seats again when its file or its seat settings change, as an undo step that says what changed.
class ModelReloader : public QObject {
public:
    ModelReloader(Workspace& workspace, QWidget* window);

    /// For files that changed while the project was closed.
    void reloadAll();

private:
    /// What a model's seats depend on, apart from its place.
    struct Inputs {
        std::uint64_t file = 0;
        std::uint64_t settings = 0;
        std::uint64_t stands = 0;
    };

    /// A file that was only moved, copied or touched keeps its seats as the artist has left them.
    enum class Cause { File, Request };

    void makeDue(const Id& model, Cause cause);
    void watch();
    void startNext();
    void finish(const PlacedModel& model, Cause cause, const Result<FoundSeats>& found);

    Document& m_document;
    const Baking& m_baking;
    QWidget* m_window;
    std::map<Id, Inputs> m_seen;
    /// The models whose seats fitted them at the last bake.
    std::set<Id> m_fitting;
    std::map<Id, Cause> m_due;
    BackgroundJob m_job;
};

} // namespace grandstand
