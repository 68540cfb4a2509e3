#include "app/editor/inspector/ParameterEditor.h"

#include "app/editor/inspector/NumberField.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Dialogs.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/formats/TypedValues.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace grandstand {
namespace {

using Kind = Parameter::Kind;

/// One parameter of one item.
struct Binding {
    Document& document;
    Id id;
    const Parameter& parameter;

    Path path() const { return pathTo(document.project(), id); }
    Value value() const { return parameter.get(*path().back().item); }
    void set(const Value& value) const { document.set(id, parameter, value); }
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

NumberField* numberField(const Binding& binding, int axis, const QString& suffix) {
    auto* field = new NumberField(binding.parameter, suffix);
    Document& document = binding.document;
    const auto set = [=](double number) {
        if (!binding.path().empty()) {
            Value value = binding.value();
            numberIn(value, axis) = number;
            binding.set(value);
        }
    };
    QObject::connect(field, &NumberField::stepped, set);
    QObject::connect(field, &NumberField::typed, [=, &document](const QString& text) {
        Parameter single = binding.parameter;
        single.kind = single.kind == Kind::Whole ? Kind::Whole : Kind::Number;
        if (const auto number = parseValue(binding.path(), single, text.toStdString())) {
            set(std::get<double>(*number));
        } else {
            emit document.refused(qt(single.label) + ": " + qt(number.error().message));
        }
    });
    QObject::connect(field, &NumberField::dragBegan,
                     [=, &document] { document.beginGesture(document.labelFor(binding.id, binding.parameter)); });
    QObject::connect(field, &NumberField::dragged, [=, &document](double number) {
        if (document.inGesture()) {
            set(number);
        }
    });
    QObject::connect(field, &NumberField::dragEnded, &document, &Document::endGesture);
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

ParameterEditor numbersEditor(const Binding& binding, const QStringList& suffixes) {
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

ParameterEditor flagEditor(const Binding& binding) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, [=](bool checked) { binding.set(checked); });
    return {box, [=](const Path& path) { box->setChecked(valueAt<bool>(path, binding.parameter)); }};
}

ParameterEditor textEditor(const Binding& binding) {
    auto* edit = new QLineEdit;
    const auto refresh = [=](const Path& path) {
        if (!edit->isModified() && !path.empty()) {
            edit->setText(qt(valueAt<std::string>(path, binding.parameter)));
            edit->setCursorPosition(0);
        }
    };
    QObject::connect(edit, &QLineEdit::returnPressed, edit, &QWidget::clearFocus);
    QObject::connect(edit, &QLineEdit::editingFinished, [=] {
        if (edit->isModified()) {
            edit->setModified(false);
            binding.document.type(binding.id, binding.parameter, edit->text());
            refresh(binding.path());
        }
    });
    return {edit, refresh};
}

ParameterEditor choiceEditor(const Binding& binding) {
    QComboBox* combo = steadyCombo();
    QObject::connect(combo, &QComboBox::activated,
                     [=](int index) { binding.set(chosenValue(binding.path(), binding.parameter, index)); });
    return {combo, [=](const Path& path) {
                setChoices(*combo, choicesOf(path, binding.parameter), chosenIndex(path, binding.parameter));
            }};
}

ParameterEditor colorEditor(const Binding& binding) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, [=] {
        QColorDialog dialog(qt(std::get<Color>(binding.value())), button->window());
        dialog.setWindowTitle(qt(binding.parameter.label));
        binding.document.beginGesture(binding.document.labelFor(binding.id, binding.parameter));
        QObject::connect(&dialog, &QColorDialog::currentColorChanged,
                         [&](const QColor& color) { binding.set(colorOf(color)); });
        QObject::connect(&binding.document, &Document::historyChanged, &dialog, &QDialog::reject);
        dialog.exec() == QDialog::Accepted ? binding.document.endGesture() : binding.document.cancelGesture();
    });
    return {button, [=](const Path& path) {
                const QColor color = qt(valueAt<Color>(path, binding.parameter));
                button->setText(color.name());
                button->setStyleSheet("background: " + color.name() +
                                      "; color: " + (qGray(color.rgb()) > 140 ? "black" : "white"));
            }};
}

ParameterEditor fileEditor(const Binding& binding) {
    auto* choose = new QPushButton;
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(choose, &QPushButton::clicked, [=] {
        const QString file = askForFile(choose->window(), qt(binding.parameter.label),
                                        binding.parameter.kind == Kind::ImageFile ? imageFiles : modelFiles);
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

ParameterEditor editorOf(const Binding& binding) {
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

int noneCount(const Parameter& parameter) {
    return parameter.noneLabel.empty() ? 0 : 1;
}

} // namespace

ParameterEditor makeEditor(Document& document, const Id& id, const Parameter& parameter) {
    ParameterEditor editor = editorOf({document, id, parameter});
    editor.widget->setObjectName(qt(parameter.key));
    editor.widget->setToolTip(tipOf(parameter));
    return editor;
}

QString helpOf(const Parameter& parameter) {
    const bool ranged = parameter.kind == Kind::Whole || parameter.kind == Kind::Number;
    return qt(parameter.help) + (ranged ? "\n" + capitalized(qt(parameter.rangeText())) + "." : "");
}

QString tipOf(const Parameter& parameter) {
    return plainTip(helpOf(parameter));
}

QStringList choicesOf(const Path& path, const Parameter& parameter) {
    QStringList choices;
    for (const std::string_view choice : parameter.choices) {
        choices += qt(choice);
    }
    if (parameter.kind == Kind::Reference) {
        choices += QStringList(noneCount(parameter), qt(parameter.noneLabel));
        choices += namesOf(targetsOf(path, parameter));
    }
    return choices;
}

int chosenIndex(const Path& path, const Parameter& parameter) {
    const auto chosen = valueAt<std::string>(path, parameter);
    if (parameter.kind == Kind::Reference) {
        return targetsOf(path, parameter).indexOf(chosen) + noneCount(parameter);
    }
    return static_cast<int>(std::ranges::find(parameter.choices, chosen) - parameter.choices.begin());
}

Value chosenValue(const Path& path, const Parameter& parameter, int index) {
    if (parameter.kind == Kind::Choice) {
        return std::string(parameter.choices[index]);
    }
    return index < noneCount(parameter) ? Id() : targetsOf(path, parameter).items()[index - noneCount(parameter)]->id;
}

} // namespace grandstand
