#pragma once

#include "app/editor/document/BackgroundWorker.h"
#include "app/editor/document/Document.h"
#include "core/history/RecoveryCopy.h"

#include <QTimer>

namespace grandstand {

/// Keeps a copy of the document's unsaved work, off the UI thread, for as long as it is unsaved.
class Autosave : public QObject {
public:
    static constexpr std::chrono::seconds delay{5};

    explicit Autosave(Document& document);

    /// Where the copies of all this user's editors are.
    static std::string folder();

    /// Opens the copy in the document, and takes it over.
    Result<> recover(const AbandonedCopy& copy);

private:
    void follow();
    void write();
    void report(const Result<>& written);

    Document& m_document;
    QTimer m_timer;
    bool m_failed = false;
    /// Used only on `m_worker`, which ends first.
    RecoveryCopy m_copy{folder()};
    BackgroundWorker m_worker;
};

} // namespace grandstand
