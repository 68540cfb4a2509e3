#include "app/editor/keymap/PresetChooser.h"

#include "app/editor/keymap/MouseHints.h"
#include "app/editor/widgets/Text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRadioButton>

namespace grandstand {

PresetChooser::PresetChooser(Keymap& keymap) {
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    for (const KeymapPreset& preset : keymapPresets()) {
        auto* button = new QRadioButton(preset.name);
        button->setChecked(&preset == &keymap.preset());
        connect(button, &QRadioButton::clicked, &keymap, [&keymap, &preset] { keymap.usePreset(preset); });
        row->addWidget(button);
    }
    row->addStretch();
    QLabel* summary = plainLabel(mouseSummary(keymap.preset()), "hint");
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&keymap, &Keymap::changed, summary,
            [summary, &keymap] { summary->setText(mouseSummary(keymap.preset())); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(plainLabel("Use the mouse and keys of", "section"));
    column->addLayout(row);
    column->addWidget(summary);
}

} // namespace grandstand
