#pragma once

#include <QString>

namespace grandstand {

/// A file of the real-world test data, which is not part of the repository. Empty where it is absent.
QString realFile(const QString& relativePath);

} // namespace grandstand

/// Declares `variable` as a real file's path, or skips the test.
#define REQUIRE_REAL_FILE(variable, relativePath)                                                                      \
    const QString variable = grandstand::realFile(relativePath);                                                       \
    if ((variable).isEmpty()) {                                                                                        \
        QSKIP("Set GRANDSTAND_TEST_DATA to the folder that holds " relativePath);                                      \
    }
