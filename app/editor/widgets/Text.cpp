#include "app/editor/widgets/Text.h"

#include "core/base/Text.h"
#include "core/project/schema/Item.h"

#include <QLabel>
#include <QTextDocument>

namespace grandstand {

QString plainTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainAction(QString text) {
    return text.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString capitalized(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QStringList namesOf(const ItemList& list) {
    QStringList names;
    for (const Shared<Item>& item : list.items()) {
        names += qt(item->name);
    }
    return names;
}

QString countText(std::size_t count) {
    return qt(formatCount(count));
}

} // namespace grandstand
