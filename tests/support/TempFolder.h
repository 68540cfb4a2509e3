#pragma once

#include <QTemporaryDir>

#include <functional>
#include <map>
#include <string>

namespace grandstand {

/// A temporary folder. Its own name has a space and an accent, as artists' folders do.
class TempFolder {
public:
    TempFolder();

    std::string path(const std::string& name = ".") const;
    /// Makes any folders that `name` needs, and gives its path.
    std::string write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;
    /// The contents of all that a folder holds, hidden files included, by name.
    std::map<std::string, std::string> files(const std::string& folder = ".") const;

private:
    QTemporaryDir m_folder;
};

/// Empty where the file cannot be read.
std::string contentsOf(const std::string& path);

/// The path of a file in tests/fixtures.
std::string fixture(const std::string& name);

/// `text` with the first `from`, which it must hold, changed to `to`.
std::string replaced(std::string text, const std::string& from, const std::string& to);

/// Calls `work` while no file may grow past `bytes`. False where the system has no such limit.
bool underFileSizeLimit(int bytes, const std::function<void()>& work);

} // namespace grandstand
