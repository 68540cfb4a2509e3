#pragma once

#include "core/base/Color.h"

#include <QColor>
#include <QStringList>

class QLabel;

namespace grandstand {

class ItemList;

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QColor qt(Color color) {
    return {color.r, color.g, color.b};
}

inline Color colorOf(const QColor& color) {
    return {color.red(), color.green(), color.blue()};
}

/// Tooltips guess at markup, so users' text goes through this.
QString plainTip(const QString& text);

/// Menus and buttons take an ampersand for a mnemonic.
QString plainAction(QString text);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

QString capitalized(QString text);

QStringList namesOf(const ItemList& list);

/// With commas between the thousands.
QString countText(std::size_t count);

} // namespace grandstand
