#include "app/editor/window/ChangedOnDiskBanner.h"

#include "app/editor/widgets/Text.h"
#include "core/formats/files/ReadAndWrite.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace grandstand {

ChangedOnDiskBanner::ChangedOnDiskBanner(Document& document)
    : m_document(document), m_label(plainLabel()), m_load(new QPushButton) {
    setObjectName("banner");
    hide();
    m_label->setWordWrap(true);
    m_load->setToolTip("Undo brings your own version back");
    auto* mine = new QPushButton("Keep mine");
    mine->setToolTip("Saving will ask before it overwrites the file");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(m_label, 1);
    row->addWidget(m_load);
    row->addWidget(mine);
    connect(m_load, &QPushButton::clicked, this, &ChangedOnDiskBanner::reload);
    connect(mine, &QPushButton::clicked, this, &QWidget::hide);

    m_settle.setSingleShot(true);
    m_settle.setInterval(300);
    const auto checkSoon = [this] { m_settle.start(); };
    connect(&m_settle, &QTimer::timeout, this, &ChangedOnDiskBanner::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network drives report no changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&document, &Document::historyChanged, this, checkSoon);
    connect(&document, &Document::replaced, this, [this] {
        m_checkedStamp = 0;
        hide();
    });
}

void ChangedOnDiskBanner::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    // A file that is replaced drops out of the watcher, so its folder is watched too.
    if (const QFileInfo file(m_document.path()); !m_document.path().isEmpty() && !m_document.viewedPack()) {
        m_watcher.addPaths({file.filePath(), file.path()});
    }
}

void ChangedOnDiskBanner::check() {
    if (m_document.inGesture() || QApplication::activeModalWidget() != nullptr) {
        m_settle.start();
        return;
    }
    watch();
    const std::uint64_t stamp = stampOf(m_document.path().toStdString());
    if (std::exchange(m_checkedStamp, stamp) == stamp) {
        return;
    }
    if (!m_document.isChangedOnDisk()) {
        hide();
    } else if (m_document.history().isModified()) {
        m_label->setText("“" + QFileInfo(m_document.path()).fileName() +
                         "” has changed on disk, and you have unsaved changes.");
        m_load->setText("Load the file");
        show();
    } else {
        reload();
    }
}

void ChangedOnDiskBanner::reload() {
    const auto reloaded = m_document.reload();
    setVisible(!reloaded);
    if (reloaded) {
        emit m_document.told("The project changed on disk, and was loaded again. Undo goes back.");
    } else {
        m_label->setText("The project changed on disk, and cannot be loaded. " + qt(reloaded.error().message));
        m_load->setText("Try again");
    }
}

} // namespace grandstand
