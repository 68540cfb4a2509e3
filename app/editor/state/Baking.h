#pragma once

#include "app/editor/state/Document.h"
#include "core/bake/Baker.h"
#include "core/edit/Exports.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>
#include <atomic>

namespace grandstand {

/// Keeps a pack in step with the document and with the artist's files, off the UI thread.
class Baking : public QObject {
    Q_OBJECT

public:
    explicit Baking(const Document& document);
    ~Baking() override;

    /// Null until the open project is first baked.
    const Shared<Pack>& pack() const { return m_bake.pack; }
    /// The project that `pack` and `problems` came from.
    const Project& project() const { return m_project; }
    const std::vector<Problem>& problems() const { return m_bake.problems; }
    const std::map<Id, std::string>& modelShapes() const { return m_bake.shapes; }
    /// The people of `project`, also where the pack has no seats for them.
    const Cast& cast() const { return m_bake.cast; }
    const Shared<RayCaster>& modelRays() const { return m_bake.modelRays; }
    bool isDraft() const { return m_bake.draft; }
    bool isCurrent() const { return !m_running; }
    bool isExporting() const { return m_exports > 0; }

    /// Writes the project as it is now, and then emits `exported`.
    void exportAs(const ExportOrder& order);
    /// Stops those under way, which then fail.
    void cancelExports();
    /// From 0 to 1.
    double exportShare() const { return m_exportShare; }

signals:
    void baked();
    void busyChanged();
    /// `error` is empty on success.
    void exported(const QString& path, const QString& error);

private:
    void request();
    void finish(const Project& project, const Result<Bake>& result);
    void watchFiles();

    const Document& m_document;
    Project m_project;
    Bake m_bake;
    bool m_running = false;
    int m_exports = 0;
    std::atomic<double> m_exportShare = 0;
    std::atomic<int> m_cancellations = 0;
    /// What has happened since the running bake began.
    bool m_edited = false;
    bool m_replaced = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    /// Of the files of the last bake, as it ended.
    std::uint64_t m_stamps = 0;
    /// Only the pool's one thread touches the baker.
    Baker m_baker;
    QThreadPool m_pool;
};

} // namespace grandstand
