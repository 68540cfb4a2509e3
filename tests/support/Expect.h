#pragma once

#include "core/base/Error.h"
#include "tests/support/Within.h"

namespace grandstand {

/// Empty where `result` is a success.
template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? std::string() : result.error().message;
}

} // namespace grandstand

#define VERIFY_OK(result) QCOMPARE(grandstand::errorOf(result), std::string())

/// Verifies that `text` holds each of the other arguments.
#define VERIFY_SAYS(text, ...)                                                                                         \
    for (const std::string said = (text); const std::string& part : std::initializer_list<std::string>{__VA_ARGS__}) { \
        QVERIFY2(said.find(part) != std::string::npos, ("[" + part + "] is not in [" + said + "]").c_str());           \
    }

/// Verifies that `result` is an error whose message holds each of the other arguments.
#define VERIFY_REFUSED(result, ...) VERIFY_SAYS(grandstand::errorOf(result), __VA_ARGS__)
