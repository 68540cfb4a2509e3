#pragma once

#include <QTextBrowser>

namespace grandstand {

/// A window on the manual that is installed with the programs.
class Manual : public QTextBrowser {
public:
    explicit Manual(QWidget* window);

    /// `page` is a path from the manual's folder, such as "tutorial.md".
    void showPage(const QString& page);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void typeset();
};

} // namespace grandstand
