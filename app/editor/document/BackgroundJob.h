#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>

class QProgressBar;
class QThreadPool;
class QWidget;

namespace grandstand {

/// Does one piece of long work at a time off the UI thread. Work that is cancelled, replaced or outlives the job
/// delivers nothing, and nobody waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override;

    /// `work(progress)` must own all that it uses. `deliver` gets its result on the UI thread.
    template <class Work, class Deliver>
    void start(const Work& work, const Deliver& deliver) {
        launch([work, deliver](const Progress& progress) -> std::function<void()> {
            return [deliver, result = work(progress)] { deliver(result); };
        });
    }

    /// Where the work of all jobs runs.
    static QThreadPool& pool();

    void cancel();
    bool isRunning() const { return m_run != nullptr; }

    /// A bar that shows while there is work.
    QProgressBar* makeBar();
    /// Offers to cancel the present work in a window of its own, once that has taken a while.
    void offerCancel(QWidget* window, const QString& text);

signals:
    /// 0 until the work knows.
    void progressed(int percent);
    void ended();

private:
    struct Run {
        std::atomic<bool> cancelled = false;
        std::atomic<double> share = 0;
    };

    void launch(const std::function<std::function<void()>(const Progress&)>& work);

    std::shared_ptr<Run> m_run;
    QTimer m_poll;
};

} // namespace grandstand
