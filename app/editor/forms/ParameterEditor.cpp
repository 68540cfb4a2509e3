#include "app/editor/forms/ParameterEditor.h"

#include "app/editor/forms/DropDownChoices.h"
#include "app/editor/forms/NumberField.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/FileDropTarget.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/formats/tables/ValueParsing.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace grandstand {
namespace {

using Kind = Parameter::Kind;

/// One parameter of one item.
struct Bound {
    std::shared_ptr<SettingBinding> item;
    const Parameter& parameter;
    /// Keeps `parameter` alive, where it is one of the item's extra ones.
    Shared<std::vector<Parameter>> extras;

    Path path() const { return item->path(); }
    Value value() const { return parameter.get(*path().back().item); }
    void set(const Value& value) const {
        item->set(parameter, [&](const Value&) { return value; });
    }
};

template <class T>
T valueAt(const Path& path, const Parameter& parameter) {
    return std::get<T>(parameter.get(*path.back().item));
}

/// A number, or one coordinate of a point.
double& numberIn(Value& value, int axis) {
    if (auto* point = std::get_if<glm::dvec3>(&value)) {
        return (*point)[axis];
    }
    auto* plan = std::get_if<glm::dvec2>(&value);
    return plan != nullptr ? (*plan)[axis] : std::get<double>(value);
}

NumberField* numberField(const Bound& binding, int axis, const QString& suffix) {
    auto* field = new NumberField(binding.parameter, suffix);
    const auto set = [=](double number) {
        binding.item->set(binding.parameter, [&](Value value) {
            numberIn(value, axis) = number;
            return value;
        });
    };
    QObject::connect(field, &NumberField::stepped, set);
    QObject::connect(field, &NumberField::typed, [=](const QString& text) {
        Parameter single = binding.parameter;
        single.kind = single.kind == Kind::Whole ? Kind::Whole : Kind::Number;
        if (const auto number = parseValue(binding.path(), single, text.toStdString())) {
            set(std::get<double>(*number));
        } else {
            binding.item->refuse(qt(single.label) + ": " + qt(number.error().message));
        }
    });
    QObject::connect(field, &NumberField::dragBegan, [=] { binding.item->beginDrag(binding.parameter); });
    QObject::connect(field, &NumberField::dragged, set);
    QObject::connect(field, &NumberField::dragEnded, [=] { binding.item->endDrag(true); });
    return field;
}

QWidget* rowOf(const std::vector<QWidget*>& parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    for (QWidget* part : parts) {
        layout->addWidget(part);
    }
    return row;
}

ParameterEditor numbersEditor(const Bound& binding, const QStringList& suffixes) {
    std::vector<QWidget*> fields;
    for (const QString& suffix : suffixes) {
        fields.push_back(numberField(binding, static_cast<int>(fields.size()), suffix));
    }
    return {fields.size() == 1 ? fields.front() : rowOf(fields), [=](const Path& path) {
                Value value = binding.parameter.get(*path.back().item);
                for (int axis = 0; axis < std::ssize(fields); ++axis) {
                    static_cast<NumberField*>(fields[axis])->showValue(numberIn(value, axis));
                }
            }};
}

ParameterEditor flagEditor(const Bound& binding) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, [=](bool checked) { binding.set(checked); });
    return {box, [=](const Path& path) { box->setChecked(valueAt<bool>(path, binding.parameter)); }};
}

ParameterEditor textEditor(const Bound& binding) {
    auto* edit = new QLineEdit;
    const auto refresh = [=](const Path& path) {
        if (!edit->isModified() && !path.empty()) {
            edit->setText(qt(valueAt<std::string>(path, binding.parameter)));
            edit->setCursorPosition(0);
        }
    };
    auto* revert = new QAction(edit);
    revert->setShortcut(Qt::Key_Escape);
    revert->setShortcutContext(Qt::WidgetShortcut);
    edit->addAction(revert);
    QObject::connect(revert, &QAction::triggered, [=] {
        edit->setModified(false);
        refresh(binding.path());
        edit->clearFocus();
    });
    QObject::connect(edit, &QLineEdit::returnPressed, edit, &QWidget::clearFocus);
    QObject::connect(edit, &QLineEdit::editingFinished, [=] {
        if (edit->isModified()) {
            edit->setModified(false);
            binding.set(edit->text().trimmed().toStdString());
            refresh(binding.path());
        }
    });
    return {edit, refresh};
}

ParameterEditor choiceEditor(const Bound& binding) {
    QComboBox* combo = steadyCombo();
    QObject::connect(combo, &QComboBox::activated,
                     [=](int index) { binding.set(chosenValue(binding.path(), binding.parameter, index)); });
    return {combo, [=](const Path& path) {
                setChoices(*combo, choicesOf(path, binding.parameter), chosenIndex(path, binding.parameter));
            }};
}

ParameterEditor colorEditor(const Bound& binding) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, [=] {
        QColorDialog dialog(qt(std::get<Color>(binding.value())), button->window());
        dialog.setWindowTitle(qt(binding.parameter.label));
        binding.item->beginDrag(binding.parameter);
        QObject::connect(&dialog, &QColorDialog::currentColorChanged,
                         [&](const QColor& color) { binding.set(colorOf(color)); });
        binding.item->endDrag(dialog.exec() == QDialog::Accepted);
    });
    return {button, [=](const Path& path) {
                const QColor color = qt(valueAt<Color>(path, binding.parameter));
                button->setText(color.name());
                button->setStyleSheet("background: " + color.name() +
                                      "; color: " + (qGray(color.rgb()) > 140 ? "black" : "white"));
            }};
}

ParameterEditor fileEditor(const Bound& binding) {
    auto* choose = new QPushButton;
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const QString filter = binding.parameter.kind == Kind::ImageFile ? imageFiles() : modelFiles;
    new FileDropTarget(*choose, [=](const QStringList& paths, QPoint) {
        const bool fits = paths.size() == 1 && fitsFilter(filter, paths.front());
        if (fits) {
            binding.set(paths.front().toStdString());
        }
        return fits;
    });
    QObject::connect(choose, &QPushButton::clicked, [=] {
        const QString file = askForFile(choose->window(), qt(binding.parameter.label), filter);
        if (!file.isEmpty()) {
            binding.set(file.toStdString());
        }
    });
    auto* clear = new QToolButton;
    clear->setDefaultAction(makeAction(clear, "close", "Use no file", [=] { binding.set(std::string()); }));
    return {rowOf({choose, clear}), [=](const Path& path) {
                const QString file = qt(valueAt<std::string>(path, binding.parameter));
                const QString name = choose->fontMetrics().elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle, 112);
                choose->setText(file.isEmpty() ? "Choose…" : plainAction(name));
                choose->setToolTip(file.isEmpty() ? QString() : plainTip(file));
                clear->setVisible(!file.isEmpty() && binding.parameter.key != "file");
            }};
}

ParameterEditor editorOf(const Bound& binding) {
    switch (binding.parameter.kind) {
    case Kind::Flag:
        return flagEditor(binding);
    case Kind::Text:
        return textEditor(binding);
    case Kind::Choice:
    case Kind::Reference:
        return choiceEditor(binding);
    case Kind::Color:
        return colorEditor(binding);
    case Kind::ImageFile:
    case Kind::ModelFile:
        return fileEditor(binding);
    case Kind::PlanPoint:
        return numbersEditor(binding, {"X", "Z"});
    case Kind::Point:
        return numbersEditor(binding, {"X", "Y", "Z"});
    default:
        return numbersEditor(binding, {qt(binding.parameter.unit)});
    }
}

} // namespace

std::vector<ParameterEditor> addEditors(QFormLayout& form, const std::shared_ptr<SettingBinding>& binding,
                                        const std::function<bool(const Parameter&)>& wanted) {
    form.setVerticalSpacing(3);
    form.setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    std::vector<ParameterEditor> editors;
    std::string_view section;
    const auto extras = share(extraParametersOf(binding->path()));
    const auto addRow = [&](const Parameter& parameter) {
        if (!wanted(parameter)) {
            return;
        }
        if (std::exchange(section, parameter.section) != parameter.section) {
            form.addRow(plainLabel(qt(section), "section"));
        }
        QWidget* widget = editors.emplace_back(editorOf({binding, parameter, extras})).widget;
        editors.back().parameter = &parameter;
        widget->setObjectName(qt(parameter.key));
        widget->setToolTip(tipOf(parameter));
        if (parameter.kind == Kind::Point) {
            widget->setMinimumWidth(215);
        }
        QLabel* label = plainLabel(qt(parameter.label));
        label->setToolTip(widget->toolTip());
        form.addRow(label, widget);
    };
    std::ranges::for_each(binding->path().back().schema->parameters, addRow);
    std::ranges::for_each(*extras, addRow);
    return editors;
}

QString helpOf(const Parameter& parameter) {
    const bool ranged = parameter.kind == Kind::Whole || parameter.kind == Kind::Number;
    return qt(parameter.help) + (ranged ? "\n" + capitalized(qt(parameter.rangeText())) + "." : "");
}

QString tipOf(const Parameter& parameter) {
    return plainTip(helpOf(parameter));
}

} // namespace grandstand
