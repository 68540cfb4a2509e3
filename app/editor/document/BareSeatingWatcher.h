#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/document/Document.h"
#include "core/seatfinding/bare/BareSeating.h"

#include <map>

namespace grandstand {

/// The bare seating of the models that have been checked. It is measured again, off the UI thread, after each edit
/// that could change it.
class BareSeatingWatcher : public QObject {
    Q_OBJECT

public:
    explicit BareSeatingWatcher(Document& document);

    const std::vector<BareArea>& areas() const { return m_areas; }
    /// The one that the artist has picked, or -1.
    int picked() const { return m_picked; }
    bool isChecked() const { return !m_sources.empty(); }
    bool isBusy() const { return m_measuring.isRunning() || m_seating.isRunning(); }
    /// Why the last check failed, if it did.
    const QString& error() const { return m_error; }

    /// Checks a model that has just been searched for seats. Without `searchable` its file is read.
    void check(const Id& model, Shared<SearchableModel> searchable);
    void checkAll();
    void pick(int area);
    /// Each is one undo step.
    void seat(int area);
    void seatAll();
    void dismiss(int area);

signals:
    void changed();
    /// A check that the artist caused has found some.
    void found();
    void framingWanted(const grandstand::Bounds& bounds, glm::vec3 front);

private:
    /// A model's file as it was when it was read.
    struct Source {
        std::string file;
        std::uint64_t stamp = 0;
        Shared<SearchableModel> searchable;
    };

    struct Measurement {
        std::map<Id, Source> sources;
        std::vector<BareArea> areas;
    };

    void followEdits();
    void measure();
    void seatAreas(const std::vector<BareArea>& areas);
    void show(std::vector<BareArea> areas);
    /// Says so where a dialog's draft is in the way of an edit.
    bool mayEdit();

    Document& m_document;
    std::map<Id, Source> m_sources;
    std::vector<BareArea> m_areas;
    int m_picked = -1;
    QString m_error;
    bool m_announces = false;
    /// Hashes of the models' places, and of all else that the areas depend on, when they were last measured.
    std::uint64_t m_places = 0;
    std::uint64_t m_inputs = 0;
    BackgroundJob m_measuring;
    BackgroundJob m_seating;
};

} // namespace grandstand
