#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/document/BackgroundWorker.h"
#include "app/editor/document/Document.h"
#include "core/bake/Baker.h"
#include "core/export/Exports.h"
#include "core/export/PackBudgets.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>
#include <atomic>

namespace grandstand {

/// Keeps a pack in step with the document and with the artist's files, off the UI thread.
class BackgroundBaker : public QObject {
    Q_OBJECT

public:
    explicit BackgroundBaker(const Document& document);
    /// Stops drawing the preview's sprites, but finishes any export.
    ~BackgroundBaker() override;

    /// Null until the open project is first baked.
    const Shared<Pack>& pack() const { return m_bake.pack; }
    /// The project that `pack` and `problems` came from.
    const Project& project() const { return m_project; }
    /// The budgets that the pack is over come last, and are those of the last measurement.
    const std::vector<Problem>& problems() const { return m_problems; }
    const std::map<Id, std::string>& modelShapes() const { return m_bake.shapes; }
    /// The people of `project`, also where the pack has no seats for them.
    const SpectatorCatalog& catalog() const { return m_bake.catalog; }
    const Shared<RayCaster>& modelRays() const { return m_bake.modelRays; }
    bool isDraft() const { return m_bake.draft; }
    bool isCurrent() const { return !m_running; }
    bool isExporting() const { return m_exports > 0; }

    /// From 0 to 1, while the people's sprites are being drawn and that has taken a while.
    std::optional<double> spriteShare() const;
    /// Keeps the pack as it is. Until `resumeSprites` or an export, each later bake is a draft with coarse sprites.
    void cancelSprites();
    void resumeSprites();
    bool areSpritesCancelled() const { return m_spritesCancelled; }

    /// The pack that an export would write, hidden blocks included, with its heaviest frame.
    struct Measurement {
        Shared<Pack> pack;
        HeaviestFrame frame;
    };
    /// Null from each bake until `measured`.
    const Measurement* measurement() const { return m_measurement.pack ? &m_measurement : nullptr; }

    /// For whatever else the editor writes.
    OverwriteGuard outputGuard() const { return OverwriteGuard(m_document.project(), m_bake.files); }
    /// Changes whenever one of the artist's files does.
    std::uint64_t fileStamps() const;

    /// Writes the project as it is now, and then emits `exported`.
    void exportAs(const ExportRequest& request);
    /// Stops those under way, which then fail.
    void cancelExports();
    /// From 0 to 1.
    double exportShare() const { return m_exportShare; }

signals:
    void baked();
    /// Comes once the edits have paused.
    void measured();
    void problemsChanged();
    void busyChanged();
    /// One of the artist's files may have changed. A bake follows.
    void filesChanged();
    /// `error` is empty on success.
    void exported(const QString& path, const QString& error);

private:
    /// How the running bake's drawing of sprites is going. Both threads use it.
    struct SpriteDrawing {
        /// The worker's `Progress`.
        bool goOn(double done);

        QElapsedTimer clock;
        std::atomic<double> share = 0;
        std::atomic<bool> isLong = false;
        /// An outdated drawing stops once it is long, and a cancelled one at once.
        std::atomic<bool> isOutdated = false;
        std::atomic<bool> isCancelled = false;
        std::atomic<bool> hasStopped = false;
    };

    void request();
    /// Requests a bake, and stops a long one that is under way.
    void supersede();
    void followFiles();
    void finish(const Project& project, const Result<Bake>& result);
    void watchFiles();
    void measure();
    void listProblems();

    const Document& m_document;
    Project m_project;
    Bake m_bake;
    Measurement m_measurement;
    std::vector<Problem> m_overBudget;
    std::vector<Problem> m_problems;
    QTimer m_pause;
    BackgroundJob m_measuring;
    bool m_running = false;
    int m_exports = 0;
    std::atomic<double> m_exportShare = 0;
    std::atomic<int> m_cancellations = 0;
    /// What has happened since the running bake began.
    bool m_edited = false;
    bool m_replaced = false;
    std::shared_ptr<SpriteDrawing> m_drawing = std::make_shared<SpriteDrawing>();
    bool m_spritesCancelled = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    /// Of the files of the last bake, as it ended.
    std::uint64_t m_stamps = 0;
    /// Only the worker touches the baker.
    Baker m_baker;
    BackgroundWorker m_worker;
};

} // namespace grandstand
