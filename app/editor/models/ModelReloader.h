#pragma once

#include "app/editor/models/BackgroundJob.h"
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

    void watch();
    void startNext();
    void finish(const PlacedModel& model, const Result<FoundSeats>& found);

    Document& m_document;
    QWidget* m_window;
    std::map<Id, Inputs> m_seen;
    std::set<Id> m_due;
    BackgroundJob m_job;
};

} // namespace grandstand
