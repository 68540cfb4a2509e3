#pragma once

#include "app/editor/state/Document.h"
#include "core/bake/Baker.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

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
    bool isCurrent() const { return !m_running; }
    bool isExporting() const { return m_exports > 0; }

    /// Writes the project as it is now, and then emits `exported`.
    void exportTo(const QString& folder);

signals:
    void baked();
    void busyChanged();
    /// `error` is empty on success.
    void exported(const QString& folder, const QString& error);

private:
    void request();
    void finish(const Project& project, const Result<Bake>& result);
    void watchFiles();

    const Document& m_document;
    Project m_project;
    Bake m_bake;
    bool m_running = false;
    int m_exports = 0;
    /// What has happened since the running bake began.
    bool m_edited = false;
    bool m_replaced = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    /// Only the pool's one thread touches the baker.
    Baker m_baker;
    QThreadPool m_pool;
};

} // namespace grandstand
