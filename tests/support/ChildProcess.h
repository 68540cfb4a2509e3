#pragma once

#include <functional>
#include <string>

// Work that is done in a forked process, on Linux.

namespace grandstand {

/// Kills `work` just before the call, counting from 0, that would be its `step`th to change a file. False where it ends
/// before that.
bool killedAt(int step, const std::function<void()>& work);

/// What `work` gives when it runs without the rights of root, which ignores files' permissions.
std::string withoutPrivileges(const std::function<std::string()>& work);

} // namespace grandstand
