#include "app/editor/widgets/Theme.h"

#include "app/editor/widgets/Text.h"
#include "core/project/Schema.h"

#include <QApplication>
#include <QFile>
#include <QHash>
#include <QPalette>

namespace grandstand {
namespace {

QPalette darkPalette() {
    QPalette palette(theme::raised, theme::panel);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, theme::dim.darker(140));
    }
    palette.setColor(QPalette::Base, theme::well);
    palette.setColor(QPalette::AlternateBase, theme::well.lighter(120));
    palette.setColor(QPalette::ToolTipBase, theme::raised);
    palette.setColor(QPalette::Highlight, QColor(0x2b, 0x5a, 0x94));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, theme::dim);
    palette.setColor(QPalette::Link, theme::accent);
    return palette;
}

} // namespace

void applyTheme(QApplication& application) {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);
    QApplication::setWindowIcon(icon("grandstand"));

    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, color] : {std::pair{"$well", theme::well},
                                      {"$panel", theme::panel},
                                      {"$raised", theme::raised},
                                      {"$line", theme::line},
                                      {"$text", theme::text},
                                      {"$dim", theme::dim},
                                      {"$accent", theme::accent}}) {
        sheet.replace(name, color.name());
    }
    application.setStyleSheet(sheet);
}

QIcon icon(const QString& name) {
    static QHash<QString, QIcon> loaded;
    if (!loaded.contains(name)) {
        loaded[name] = QIcon(":/icons/" + name + ".svg");
    }
    return loaded[name];
}

QIcon iconOf(const Schema& schema) {
    return icon(qt(schema.noun).replace(' ', '-'));
}

} // namespace grandstand
