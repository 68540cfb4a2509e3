#pragma once

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A JSON pointer into the manifest. Its checks throw an `Error` that names the manifest and then the pointer.
class ManifestPath {
public:
    ManifestPath() = default;

    ManifestPath operator/(std::string_view key) const { return ManifestPath(m_text + "/" + std::string(key)); }
    ManifestPath operator/(std::size_t index) const { return *this / std::to_string(index); }

    [[noreturn]] void refuse(std::string_view complaint) const {
        throw Error{std::string(manifestName) + ": " + m_text + (m_text.empty() ? "" : " ") + std::string(complaint)};
    }

    void require(bool holds, std::string_view complaint) const {
        if (!holds) {
            refuse(complaint);
        }
    }

    /// Of the member `key`.
    void require(std::string_view key, bool holds, std::string_view complaint) const {
        if (!holds) {
            (*this / key).refuse(complaint);
        }
    }

    void requireWithin(std::string_view key, double value, double low, double high) const {
        if (value < low || value > high) {
            (*this / key).refuse("must be from " + formatNumber(low) + " to " + formatNumber(high));
        }
    }

    void requireAtLeast(std::string_view key, double value, double low) const {
        if (value < low) {
            (*this / key).refuse("must be at least " + formatNumber(low));
        }
    }

    void requireOfRecord(std::size_t index, bool holds, std::string_view complaint) const {
        if (!holds) {
            refuse("record " + std::to_string(index) + " " + std::string(complaint));
        }
    }

private:
    explicit ManifestPath(std::string text) : m_text(std::move(text)) {}

    std::string m_text;
};

} // namespace grandstand
