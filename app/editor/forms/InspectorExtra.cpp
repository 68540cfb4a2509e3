#include "app/editor/forms/InspectorExtra.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QFormLayout>
#include <QLabel>

namespace grandstand {

void insertAbove(QFormLayout& form, const char* key, QWidget* widget) {
    int row = 0;
    form.getWidgetPosition(form.parentWidget()->findChild<QWidget*>(key), &row, nullptr);
    form.insertRow(row, widget);
}

void addHint(QFormLayout& form, const QString& text) {
    QLabel* hint = plainLabel(text, "hint");
    hint->setWordWrap(true);
    form.addRow(hint);
}

} // namespace grandstand
