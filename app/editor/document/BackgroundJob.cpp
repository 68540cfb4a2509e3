#include "app/editor/document/BackgroundJob.h"

#include "app/editor/widgets/Text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>
#include <QThreadPool>

namespace grandstand {

BackgroundJob::BackgroundJob() {
    constexpr int pollMilliseconds = 60;
    m_poll.setInterval(pollMilliseconds);
    connect(&m_poll, &QTimer::timeout, this, [this] { emit progressed(static_cast<int>(100 * m_run->share)); });
}

BackgroundJob::~BackgroundJob() {
    cancel();
}

QThreadPool& BackgroundJob::pool() {
    // Not the global one, for which Qt's own image scaling would then have to wait.
    static QThreadPool* const shared = [] {
        // Cancelled work may still be reading its file, and must end before the libraries that it uses do.
        qAddPostRoutine([] { pool().waitForDone(); });
        return new QThreadPool(QCoreApplication::instance());
    }();
    return *shared;
}

void BackgroundJob::cancel() {
    if (m_run) {
        std::exchange(m_run, nullptr)->cancelled = true;
        m_poll.stop();
        emit ended();
    }
}

void BackgroundJob::launch(const std::function<std::function<void()>(const Progress&)>& work) {
    cancel();
    m_run = std::make_shared<Run>();
    m_poll.start();
    emit progressed(0);
    pool().start([this, work, run = m_run, application = QCoreApplication::instance()] {
        const auto deliver = work([&](double share) {
            run->share = share;
            return !run->cancelled;
        });
        // Only the UI thread cancels, so there `this` is alive for as long as the run is not cancelled.
        const auto finish = [this, run, deliver] {
            if (!run->cancelled) {
                cancel();
                deliver();
            }
        };
        if (!run->cancelled) {
            QMetaObject::invokeMethod(application, finish, Qt::QueuedConnection);
        }
    });
}

QProgressBar* BackgroundJob::makeBar() {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(6);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    connect(this, &BackgroundJob::progressed, bar, [bar](int percent) {
        bar->setMaximum(percent > 0 ? 100 : 0);
        bar->setValue(percent);
        bar->show();
    });
    connect(this, &BackgroundJob::ended, bar, &QWidget::hide);
    return bar;
}

void BackgroundJob::offerCancel(QWidget* window, const QString& text) {
    constexpr int showAfterMilliseconds = 700;
    auto* dialog = new QProgressDialog(window);
    dialog->setWindowTitle("Grandstand");
    dialog->setLabel(plainLabel(text));
    dialog->setBar(makeBar());
    dialog->setMinimumDuration(showAfterMilliseconds);
    dialog->setValue(0);
    connect(dialog, &QProgressDialog::canceled, this, &BackgroundJob::cancel);
    // The result may open a dialog of its own, which puts off the deletion.
    connect(this, &BackgroundJob::ended, dialog, &QProgressDialog::reset);
    connect(this, &BackgroundJob::ended, dialog, &QObject::deleteLater);
}

} // namespace grandstand
