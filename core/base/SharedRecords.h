#pragma once

#include "core/base/Shared.h"

#include <vector>

namespace grandstand {

/// A shared, immutable array of records, never null.
template <class Record>
class Records {
public:
    Records() : Records(std::vector<Record>()) {}
    explicit Records(std::vector<Record> records) : m_records(share(std::move(records))) {}

    const std::vector<Record>& operator*() const { return *m_records; }
    const Record& operator[](std::size_t index) const { return (*m_records)[index]; }
    std::size_t size() const { return m_records->size(); }
    auto begin() const { return m_records->begin(); }
    auto end() const { return m_records->end(); }
    bool isSameAs(const Records& other) const { return m_records == other.m_records; }

private:
    Shared<std::vector<Record>> m_records;
};

} // namespace grandstand
