#pragma once

#include <memory>
#include <unordered_map>

namespace grandstand {

/// Copies of immutable values for a GPU, by their addresses. A new pack then uploads only what is new in it.
template <class Copy>
class UploadCache {
public:
    /// The copy of `value`, which `fill(copy)` makes if nobody holds one. The caller keeps `value` alive as long as the
    /// copy.
    template <class Fill>
    std::shared_ptr<Copy> get(const void* value, const Fill& fill) {
        std::shared_ptr<Copy> copy = m_copies[value].lock();
        if (!copy) {
            copy = std::make_shared<Copy>();
            fill(*copy);
            m_copies[value] = copy;
        }
        return copy;
    }

    void forgetUnused() {
        std::erase_if(m_copies, [](const auto& entry) { return entry.second.expired(); });
    }

private:
    std::unordered_map<const void*, std::weak_ptr<Copy>> m_copies;
};

} // namespace grandstand
