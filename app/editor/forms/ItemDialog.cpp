#include "app/editor/forms/ItemDialog.h"

#include "app/editor/forms/SettingsForm.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemEditing.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace grandstand {
namespace {

Result<> setValues(Project& project, const Id& id, const Item& values, const Schema& schema) {
    for (const Parameter& parameter : schema.parameters) {
        if (auto set = setParameter(project, id, parameter, parameter.get(values)); !set) {
            return set;
        }
    }
    return {};
}

/// Lets the artist edit `values` until `tryOut` accepts them. False if they cancel.
bool askForValues(Document& document, const QString& title, const QString& hint, Item& values, const Schema& schema,
                  const std::function<Result<Id>(Project&)>& tryOut) {
    constexpr int dialogWidth = 360;
    QDialog dialog(QApplication::activeWindow());
    dialog.setObjectName("itemDialog");
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(dialogWidth);
    auto* form = new SettingsForm(document, values, schema);
    QLabel* explanation = plainLabel(hint, "hint");
    QLabel* refusal = plainLabel();
    refusal->setObjectName("refusal");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{explanation, form, refusal, buttons}) {
        layout->addWidget(part);
    }
    for (QLabel* label : {explanation, refusal}) {
        label->setWordWrap(true);
        label->setVisible(!label->text().isEmpty());
    }
    const auto offerName = [name = form->findChild<QLineEdit*>("name")] {
        name->setFocus();
        name->selectAll();
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        finishTyping();
        Project trial = document.project();
        if (const Result<Id> done = tryOut(trial)) {
            dialog.accept();
        } else {
            refusal->setText(capitalized(qt(done.error().message)));
            refusal->show();
            dialog.adjustSize();
            offerName();
        }
    });
    offerName();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

bool askToAdd(Document& document, std::string_view listKey, const QString& hint, const AfterAdding& after) {
    const Schema& schema = *schemaOf<Project>().list(listKey)->schema;
    Project sample = document.project();
    const Result<Id> usual = addItem(sample, sample.id, listKey);
    if (!usual) {
        emit document.refused(qt(usual.error().message));
        return false;
    }
    Item& values = editItem(sample, *usual);
    const auto add = [&](Project& project) {
        return addItem(project, project.id, listKey).and_then([&](const Id& id) {
            return setValues(project, id, values, schema).and_then([&] {
                return after ? after(project, id) : Result<Id>(id);
            });
        });
    };
    return askForValues(document, "Add " + qt(schema.noun), hint, values, schema, add) &&
           document.add("Add " + qt(schema.noun) + " " + qt(values.name), add);
}

void askToChange(Document& document, const Id& id) {
    const Node node = pathTo(document.project(), id).back();
    const auto values = node.schema->clone(*node.item);
    const QString label = "Edit " + qt(node.schema->noun) + " " + qt(values->name);
    const auto change = [&](Project& project) {
        return setValues(project, values->id, *values, *node.schema).map([&] { return values->id; });
    };
    if (askForValues(document, "Edit " + qt(node.schema->noun), {}, *values, *node.schema, change)) {
        document.add(label, change);
    }
}

} // namespace grandstand
