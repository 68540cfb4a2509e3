#include "app/editor/document/BackgroundBaker.h"

#include "app/editor/widgets/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/performance/CacheKey.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QThread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace grandstand {
namespace {

bool hidesBlocks(const Project& project) {
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (isHidden(stand, block)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

BackgroundBaker::BackgroundBaker(const Document& document) : m_document(document) {
    constexpr int measureAfterMilliseconds = 400;
    connect(&document, &Document::changed, this, &BackgroundBaker::supersede);
    connect(&document, &Document::replaced, this, [this] {
        m_replaced = m_running;
        m_drawing->isCancelled = true;
        m_spritesCancelled = false;
        m_project = m_document.project();
        m_bake = {m_document.viewedPack()};
        m_overBudget.clear();
        emit baked();
    });

    m_pause.setSingleShot(true);
    m_pause.setInterval(measureAfterMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &BackgroundBaker::measure);
    connect(this, &BackgroundBaker::baked, this, [this] {
        m_measuring.cancel();
        m_measurement = {};
        m_pause.start();
        listProblems();
    });

    // Paint programs write a file in several steps.
    m_settle.setSingleShot(true);
    constexpr int settleMilliseconds = 200;
    m_settle.setInterval(settleMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, &BackgroundBaker::followFiles);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
#ifdef __GLIBC__
    // Replaced packs leave holes in the heap, which glibc keeps until it is asked to give them back.
    // Asking does not reach the top of another thread's heap, of which it would come to keep 64 MB.
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
    constexpr int trimAfterMilliseconds = 700;
    auto* rest = new QTimer(this);
    rest->setSingleShot(true);
    rest->setInterval(trimAfterMilliseconds);
    connect(this, &BackgroundBaker::baked, rest, qOverload<>(&QTimer::start));
    connect(rest, &QTimer::timeout, this, [this] { m_worker.run([] { malloc_trim(0); }); });
#endif
    // No watch tells of a network drive, or of a folder further up that is moved.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this] {
        if (!m_running && fileStamps() != m_stamps) {
            followFiles();
        }
    });
}

BackgroundBaker::~BackgroundBaker() {
    m_drawing->isCancelled = true;
}

bool BackgroundBaker::SpriteDrawing::goOn(double done) {
    constexpr int longMilliseconds = 500;
    if (!clock.isValid()) {
        clock.start();
    }
    share = done;
    isLong = clock.hasExpired(longMilliseconds);
    hasStopped = hasStopped || isCancelled || (isOutdated && isLong);
    return !hasStopped;
}

std::optional<double> BackgroundBaker::spriteShare() const {
    const double share = m_drawing->share;
    return m_running && m_drawing->isLong && share < 1 ? std::optional(share) : std::nullopt;
}

void BackgroundBaker::cancelSprites() {
    if (m_running) {
        m_spritesCancelled = true;
        m_drawing->isCancelled = true;
        emit busyChanged();
    }
}

void BackgroundBaker::resumeSprites() {
    if (std::exchange(m_spritesCancelled, false)) {
        request();
        emit busyChanged();
    }
}

void BackgroundBaker::supersede() {
    m_drawing->isOutdated = true;
    request();
}

void BackgroundBaker::followFiles() {
    // A folder's watch also tells of files that are none of the project's.
    const std::uint64_t stamps = fileStamps();
    std::exchange(m_stamps, stamps) != stamps ? supersede() : request();
    emit filesChanged();
}

void BackgroundBaker::request() {
    m_edited = m_running;
    if (m_running || m_document.viewedPack()) {
        return;
    }
    m_running = true;
    const bool followsStop = std::exchange(m_drawing, std::make_shared<SpriteDrawing>())->hasStopped;
    emit busyChanged();
    // A project that has just been opened, or an edit that has stopped a long bake, shows sooner without its shade,
    // impostors and finest sprites, which follow.
    const BakeOptions options{.draft = m_document.inGesture() || !m_bake.pack || followsStop || m_spritesCancelled,
                              .skipHidden = true,
                              .compressesAtlases = true,
                              .thumbnails = true,
                              .progress = std::bind_front(&SpriteDrawing::goOn, m_drawing)};
    const Project& project = m_document.project();
    m_worker.run([this, project, options] { return m_baker.bake(project, options); },
                 [this, project](const Result<Bake>& result) { finish(project, result); });
}

void BackgroundBaker::finish(const Project& project, const Result<Bake>& result) {
    m_running = false;
    const bool isFirst = !m_bake.pack;
    if (!std::exchange(m_replaced, false) && !m_drawing->hasStopped) {
        if (result) {
            // A cancel that came too late to stop the bake leaves nothing to resume.
            m_spritesCancelled = m_spritesCancelled && result->draft;
            m_edited = m_edited || (result->draft && !m_document.inGesture() && !m_spritesCancelled);
            m_project = project;
            m_bake = *result;
        } else {
            m_bake.problems = {{Problem::Severity::Error, "The preview is out of date: " + result.error().message}};
        }
        watchFiles();
        emit baked();
    }
    if (m_edited) {
        // The first frame compiles the shaders, and would otherwise share a small machine with the finishing bake.
        if (isFirst && QThread::idealThreadCount() < 4) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        }
        request();
    }
    emit busyChanged();
}

void BackgroundBaker::listProblems() {
    m_problems = m_bake.problems;
    m_problems.insert(m_problems.end(), m_overBudget.begin(), m_overBudget.end());
    emit problemsChanged();
}

void BackgroundBaker::measure() {
    if (m_running || !m_bake.pack || m_bake.draft || m_document.viewedPack()) {
        return;
    }
    const auto bakeWhole = [this, project = m_project, shown = m_bake.pack] {
        const auto whole = hidesBlocks(project) ? m_baker.bake(project, {.compressesAtlases = true}) : Bake{shown};
        return share(packToExport(project, whole ? *whole->pack : *shown));
    };
    m_worker.run(bakeWhole, [this, shown = m_bake.pack](const Shared<Pack>& pack) {
        if (shown != m_bake.pack) {
            return;
        }
        // The worker is left free for the next edit.
        m_measuring.start([pack](const Progress&) { return heaviestFrameOf(*pack); },
                          [this, pack](const HeaviestFrame& frame) {
                              m_measurement = {pack, frame};
                              m_overBudget = checkBudgets(*m_project.budgets, *pack, frame);
                              listProblems();
                              emit measured();
                          });
    });
}

std::uint64_t BackgroundBaker::fileStamps() const {
    CacheKey stamps;
    for (const std::string& file : m_bake.files) {
        stamps.add(stampOf(file));
    }
    return stamps.value();
}

void BackgroundBaker::watchFiles() {
    m_stamps = fileStamps();
    // A folder's watch sees a file that is replaced by renaming, or that comes back.
    QSet<QString> wanted;
    for (const std::string& file : m_bake.files) {
        for (const QString& path : {qt(file), QFileInfo(qt(file)).path()}) {
            if (QFileInfo::exists(path)) {
                wanted += path;
            }
        }
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted.values());
    }
}

void BackgroundBaker::cancelExports() {
    ++m_cancellations;
}

void BackgroundBaker::exportAs(const ExportRequest& request) {
    ++m_exports;
    m_exportShare = 0;
    emit busyChanged();
    const auto progress = [this, before = m_cancellations.load()](double share) {
        m_exportShare = share;
        return m_cancellations == before;
    };
    const auto write = [this, request, progress, project = m_document.history().committed()] {
        // Sprites that are still to be drawn take the first half of the way.
        double baked = 0;
        const auto drawing = [&](double share) { return progress(baked = share / 2); };
        return m_baker.bake(project, {.progress = drawing}).and_then([&](const Bake& bake) {
            return grandstand::exportAs(project, bake, request, stepOf(progress, baked, 1));
        });
    };
    // The export draws the rest of the preview's sprites, where it can show its progress.
    if (m_running) {
        supersede();
    }
    m_worker.run(write, [this, path = qt(request.path)](const Result<>& done) {
        --m_exports;
        if (done) {
            resumeSprites();
        }
        emit busyChanged();
        emit exported(path, done ? QString() : qt(done.error().message));
    });
}

} // namespace grandstand
