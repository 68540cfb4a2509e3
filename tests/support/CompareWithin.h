#pragma once

#include <QTest>

#include <cmath>

/// Lets QCOMPARE print what differs.
template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}

/// Fails, and prints both values, unless `actual` is within `tolerance` of `expected`.
#define VERIFY_WITHIN(actual, expected, tolerance)                                                                     \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                                 \
                 qPrintable(QString(#actual " is %1, not %2").arg(actualValue).arg(expectedValue)));                   \
    } while (false)
