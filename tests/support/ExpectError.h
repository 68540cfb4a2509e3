#pragma once

#include "core/base/Error.h"
#include "tests/support/CompareWithin.h"

namespace grandstand {

/// Empty where `result` is a success.
template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? std::string() : result.error().message;
}

/// Empty where `text` holds all of `parts`.
inline std::string whatItLacks(const std::string& text, std::initializer_list<std::string> parts) {
    for (const std::string& part : parts) {
        if (text.find(part) == std::string::npos) {
            return "[" + part + "] is not in [" + text + "]";
        }
    }
    return {};
}

} // namespace grandstand

#define VERIFY_OK(result) QCOMPARE(grandstand::errorOf(result), std::string())

/// Verifies that `text` holds each of the other arguments.
#define VERIFY_SAYS(text, ...) QCOMPARE(grandstand::whatItLacks(text, {__VA_ARGS__}), std::string())

/// Verifies that `result` is an error whose message holds each of the other arguments.
#define VERIFY_REFUSED(result, ...) VERIFY_SAYS(grandstand::errorOf(result), __VA_ARGS__)
