#include "app/editor/widgets/Theme.h"

#include "app/editor/widgets/Text.h"
#include "core/project/schema/Schema.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QHash>
#include <QLocale>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>

namespace grandstand {
namespace {

/// Gives Qt's own dialogs the editor's icons, and fades disabled ones, where greying would not show.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override {
        QPixmap shown = pixmap;
        if (mode == QIcon::Disabled) {
            QPainter painter(&shown);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(shown.rect(), QColor(0, 0, 0, 75));
        }
        return shown;
    }

    QIcon standardIcon(StandardPixmap standard, const QStyleOption* option, const QWidget* widget) const override {
        static const QHash<StandardPixmap, QString> own{{SP_MessageBoxWarning, "warning"},
                                                        {SP_MessageBoxQuestion, "save"},
                                                        {SP_ArrowBack, "undo"},
                                                        {SP_ArrowForward, "redo"},
                                                        {SP_FileDialogToParent, "export"},
                                                        {SP_FileDialogNewFolder, "add"},
                                                        {SP_ToolBarHorizontalExtensionButton, "next"}};
        return own.contains(standard) ? icon(own[standard]) : QProxyStyle::standardIcon(standard, option, widget);
    }
};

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
    // Fields and files show a decimal point everywhere, so other figures must not use it to group digits.
    QLocale::setDefault(QLocale::English);
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(darkPalette());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);
    QApplication::setWindowIcon(icon("grandstand"));

    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString atlas = QString::fromUtf8(file.readAll());
    for (const auto& [name, color] : {std::pair{"$well", theme::well},
                                      {"$panel", theme::panel},
                                      {"$raised", theme::raised},
                                      {"$line", theme::line},
                                      {"$text", theme::text},
                                      {"$dim", theme::dim},
                                      {"$accent", theme::accent}}) {
        atlas.replace(name, color.name());
    }
    application.setStyleSheet(atlas);
}

QIcon icon(const QString& name) {
    static QHash<QString, QIcon> loaded;
    if (!loaded.contains(name)) {
        loaded[name] = QIcon(":/icons/" + name + ".svg");
    }
    return loaded[name];
}

QIcon swatchIcon(const QColor& color) {
    QPixmap swatch(14, 14);
    swatch.fill(color);
    QIcon untinted(swatch);
    untinted.addPixmap(swatch, QIcon::Selected);
    untinted.addPixmap(swatch, QIcon::Disabled);
    return untinted;
}

QIcon iconOf(const Schema& schema) {
    return icon(qt(schema.noun).replace(' ', '-'));
}

} // namespace grandstand
