#include "app/editor/models/ModelReloader.h"

#include "app/editor/models/FindSeatsDialog.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/models/FieldFit.h"
#include "core/edit/models/SearchableFile.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/performance/CacheKey.h"
#include "core/stands/seats/SeatLayout.h"

#include <QFileInfo>

namespace grandstand {
namespace {

std::uint64_t settingsKeyOf(PlacedModel model) {
    const PlacedModel plain;
    model.name.clear();
    model.file.clear();
    model.seatedShape.clear();
    model.seatedScale = plain.seatedScale;
    model.seatedUp = plain.seatedUp;
    model.offset = plain.offset;
    model.yaw = plain.yaw;
    return cacheKeyOf(model, schemaOf<PlacedModel>(), false);
}

std::uint64_t seatsKeyOf(const Project& project, const Id& model) {
    CacheKey key;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.model == model ? stand.blocks : List<Block>()) {
            key.add(seatDataKeyOf(block)).add(block.structure);
        }
    }
    return key.value();
}

} // namespace

ModelReloader::ModelReloader(Workspace& workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_baking(workspace.baking), m_bare(workspace.bare),
      m_window(window) {
    connect(&m_document, &Document::replaced, this, [this] {
        m_job.cancel();
        m_seen.clear();
        m_sources.clear();
        m_due.clear();
        m_changed.clear();
    });
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingTime);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (m_baking.fileStamps() != m_stamps) {
            awaitSettling();
            return;
        }
        for (const Id& model : std::exchange(m_changed, {})) {
            makeDue(model, Cause::File);
        }
        startNext();
    });
    connect(&m_document, &Document::historyChanged, this, &ModelReloader::watchSettings);
    connect(&m_document, &Document::modelsReloadWanted, this, &ModelReloader::reloadAll);
    connect(&workspace.baking, &BackgroundBaker::baked, this, &ModelReloader::watchFiles);
}

void ModelReloader::reloadAll() {
    m_document.cancelGesture();
    for (const PlacedModel& model : m_document.project().models) {
        makeDue(model.id, Cause::Request);
    }
    startNext();
}

void ModelReloader::makeDue(const Id& model, Cause cause) {
    m_due[model] = std::max(m_due[model], cause);
}

bool ModelReloader::hasRedo() const {
    const UndoHistory& history = m_document.history();
    return history.position() + 1 < history.steps().size();
}

void ModelReloader::watchSettings() {
    if (m_document.inGesture()) {
        return;
    }
    for (const PlacedModel& model : m_document.project().models) {
        const Inputs now{settingsKeyOf(model), seatsKeyOf(m_document.project(), model.id)};
        const Inputs was = std::exchange(m_seen.try_emplace(model.id, now).first->second, now);
        // Settings that came with their seats, or by undo, need no search.
        if (now.settings != was.settings && now.stands == was.stands && !hasRedo() &&
            QFileInfo::exists(qt(model.file))) {
            makeDue(model.id, Cause::Request);
        }
    }
    startNext();
}

void ModelReloader::watchFiles() {
    if (!m_baking.pack()) {
        return;
    }
    for (const PlacedModel& model : m_baking.project().models) {
        const auto read = m_baking.modelShapes().find(model.id);
        if (read == m_baking.modelShapes().end()) {
            m_sources.try_emplace(model.id, Source{model.file, {}});
            continue;
        }
        const Source now{model.file, read->second};
        const Source was = std::exchange(m_sources.try_emplace(model.id, now).first->second, now);
        // Undo and redo may bring another file, and must not cost the steps ahead.
        const bool cameByUndo = hasRedo() && now.file != was.file;
        if (now.shape != was.shape && now.shape != model.seatedShape && !cameByUndo) {
            m_changed.insert(model.id);
        }
    }
    if (!m_changed.empty() && (!m_settling.isActive() || m_baking.fileStamps() != m_stamps)) {
        awaitSettling();
    }
    startNext();
}

void ModelReloader::awaitSettling() {
    m_stamps = m_baking.fileStamps();
    m_settling.start();
}

void ModelReloader::startNext() {
    while (!m_job.isRunning() && !m_due.empty() && !m_document.inGesture()) {
        const auto [id, cause] = *m_due.begin();
        m_due.erase(id);
        if (!hasFoundSeats(m_document.project(), id) || m_document.project().models.find(id) == nullptr) {
            continue;
        }
        const PlacedModel model = *m_document.project().models.find(id);
        const auto search = [model, cause = cause](const Progress& progress) -> Search {
            const auto file = loadSearchableFile(model.file, model.textures);
            if (!file) {
                return {tl::unexpected(file.error())};
            }
            const bool isSame = cause == Cause::File && shapeDigestOf(*file->searchable->model) == model.seatedShape;
            return {isSame ? FoundSeats{.shape = model.seatedShape} : findSeats(*file->searchable, model, progress),
                    file->searchable};
        };
        m_job.start(search, [this, model, cause = cause, stamp = stampOf(model.file)](const Search& found) {
            // A file that was written during the search may have been read half way.
            if (stampOf(model.file) == stamp) {
                finish(model, cause, found);
            } else if (cause == Cause::File) {
                m_changed.insert(model.id);
                awaitSettling();
            } else {
                makeDue(model.id, cause);
            }
            startNext();
        });
        m_job.offerCancel(m_window, "Finding the seats of “" + qt(model.name) + "” again…");
    }
}

void ModelReloader::finish(const PlacedModel& model, Cause cause, const Search& search) {
    const Result<FoundSeats>& found = search.found;
    const PlacedModel* now = m_document.project().models.find(model.id);
    const Schema& schema = schemaOf<PlacedModel>();
    // An edit would cancel the artist's gesture, so the search is repeated once that has ended.
    if (m_document.inGesture() || now == nullptr ||
        cacheKeyOf(*now, schema, false) != cacheKeyOf(model, schema, false)) {
        makeDue(model.id, cause);
        return;
    }
    if (cause == Cause::File && found && found->shape == model.seatedShape) {
        return;
    }
    const QString name = "“" + qt(model.name) + "”";
    Project next = m_document.project();
    const auto report = found.and_then(
        [&](const FoundSeats& seats) { return seatAndFitField(next, model.id, seats, *search.searchable); });
    if (!report) {
        emit m_document.refused("The seats of " + name + " stay as they were: " + qt(report.error().message));
        return;
    }
    m_document.change("Reload " + qt(model.name), [&](Project& project) {
        project = next;
        return Result<>();
    });
    m_document.markAddedSeats(report->added);
    m_bare.check(model.id, search.searchable);
    const QString news = "Reloaded " + name + ", with its paint carried over: " + reportText(*report);
    report->changes && report->changes->lost > 0 ? emit m_document.refused(news) : emit m_document.told(news);
}

} // namespace grandstand
