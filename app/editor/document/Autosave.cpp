#include "app/editor/document/Autosave.h"

#include "app/editor/widgets/Text.h"
#include "core/edit/files/ProjectOpening.h"

#include <QStandardPaths>

namespace grandstand {

Autosave::Autosave(Document& document) : m_document(document) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::historyChanged, this, &Autosave::follow);
}

std::string Autosave::folder() {
    return (QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery").toStdString();
}

Result<> Autosave::recover(const AbandonedCopy& copy) {
    return loadProject(copy.file).map([&](const Project& project) {
        m_document.recover(project, qt(copy.origin.path), copy.origin.revision);
        m_worker.run([this, project, copy] {
            if (m_copy.write(project, copy.origin)) {
                discardCopy(copy);
            }
        });
    });
}

void Autosave::follow() {
    if (!m_document.history().isModified()) {
        m_timer.stop();
        m_worker.run([this] { m_copy.discard(); });
    } else if (!m_timer.isActive()) {
        // Later edits do not put it off, or steady work would never be kept.
        m_timer.start();
    }
}

void Autosave::write() {
    const Origin origin{.path = m_document.path().toStdString(), .revision = m_document.revision()};
    m_worker.run([this, origin, project = m_document.history().committed()] { return m_copy.write(project, origin); },
                 [this](const Result<>& written) { report(written); });
}

void Autosave::report(const Result<>& written) {
    if (!std::exchange(m_failed, !written) && !written) {
        emit m_document.refused("Autosave failed, so save your work: " + qt(written.error().message));
    }
}

} // namespace grandstand
