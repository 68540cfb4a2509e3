#pragma once

#include "core/base/Shared.h"

#include <cstdint>
#include <mutex>
#include <unordered_map>

namespace grandstand {

/// Keeps results by a hash of their inputs, for as long as each bake asks for them.
template <class T>
class BakeCache {
public:
    /// May be called from several threads at once. Equal keys give the same pointer.
    template <class Make>
    Shared<T> get(std::uint64_t key, const Make& make) {
        std::unique_lock lock(m_mutex);
        if (!m_entries.contains(key)) {
            lock.unlock();
            Shared<T> made = share<T>(make());
            lock.lock();
            m_entries.try_emplace(key, Entry{std::move(made)});
        }
        Entry& entry = m_entries.at(key);
        entry.used = true;
        return entry.value;
    }

    /// Forgets what has not been asked for since the last call.
    void sweep() {
        std::erase_if(m_entries, [](const auto& entry) { return !entry.second.used; });
        for (auto& entry : m_entries) {
            entry.second.used = false;
        }
    }

private:
    struct Entry {
        Shared<T> value;
        bool used = true;
    };

    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, Entry> m_entries;
};

} // namespace grandstand
