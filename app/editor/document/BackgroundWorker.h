#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace grandstand {

/// A thread that does the work that it is given in order, so that one piece may use what another has left behind.
/// It finishes that work before it ends, so its owner declares it after all that the work uses.
/// Work that the artist can cancel is a `BackgroundJob`.
class BackgroundWorker {
public:
    BackgroundWorker() { m_thread.setMaxThreadCount(1); }

    void run(std::function<void()> work) { m_thread.start(std::move(work)); }

    /// `deliver` gets the result on the UI thread, unless the worker has ended by then.
    template <class Work, class Deliver>
    void run(const Work& work, const Deliver& deliver) {
        run([this, work, deliver] {
            QMetaObject::invokeMethod(
                &m_receiver, [deliver, result = work()] { deliver(result); }, Qt::QueuedConnection);
        });
    }

    /// Drops the work that has not begun.
    void clear() { m_thread.clear(); }

private:
    QObject m_receiver;
    QThreadPool m_thread;
};

} // namespace grandstand
