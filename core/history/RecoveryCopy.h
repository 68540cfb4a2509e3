#pragma once

#include "core/project/Project.h"

#include <QDateTime>
#include <QLockFile>

// Copies of unsaved work, from which it is recovered after a crash.

namespace grandstand {

/// The file that a project came from, and its `revisionOf` at the time. An untitled project has none.
struct Origin {
    std::string path;
    std::uint64_t revision = 0;
};

/// One editor's copy. While this lives, no other editor takes it for abandoned. It is removed with this.
class RecoveryCopy {
public:
    explicit RecoveryCopy(const std::string& folder);
    ~RecoveryCopy();

    /// On failure the earlier copy stays.
    Result<> write(const Project& project, const Origin& origin);
    void discard() const;

private:
    QString m_stem;
    QLockFile m_lock;
};

struct AbandonedCopy {
    /// An ordinary project file.
    std::string file;
    std::string projectName;
    Origin origin;
    QDateTime written;
};

/// The copies in `folder` whose editors are gone, newest first.
std::vector<AbandonedCopy> abandonedCopies(const std::string& folder);

void discardCopy(const AbandonedCopy& copy);

} // namespace grandstand
