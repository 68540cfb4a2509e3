#include "app/editor/forms/SettingsForm.h"

#include "app/editor/document/Document.h"
#include "app/editor/widgets/Text.h"

#include <QFormLayout>

namespace grandstand {

class SettingsForm::SettingsBinding : public SettingBinding {
public:
    SettingsBinding(SettingsForm& form, Document& document, Item& settings, const Schema& schema)
        : m_form(form), m_document(document), m_settings(settings), m_schema(schema) {}

    Path path() const override { return {{&m_document.project(), &schemaOf<Project>()}, {&m_settings, &m_schema}}; }

    void set(const Parameter& parameter, const Change& change) override {
        parameter.set(m_settings, change(parameter.get(m_settings)));
        m_form.refresh();
        emit m_form.changed();
    }

    void refuse(const QString& reason) override { emit m_document.refused(reason); }
    void beginDrag(const Parameter& parameter) override { m_dragged = {&parameter, parameter.get(m_settings)}; }

    void endDrag(bool keep) override {
        if (!keep) {
            set(*m_dragged.first, [this](const Value&) { return m_dragged.second; });
        }
    }

private:
    SettingsForm& m_form;
    Document& m_document;
    Item& m_settings;
    const Schema& m_schema;
    std::pair<const Parameter*, Value> m_dragged;
};

SettingsForm::SettingsForm(Document& document, Item& settings, const Schema& schema,
                           const std::vector<std::string_view>& keys)
    : m_binding(std::make_shared<SettingsBinding>(*this, document, settings, schema)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    m_editors = addEditors(*form, m_binding, [&](const Parameter& parameter) {
        return keys.empty() || std::ranges::count(keys, parameter.key) > 0;
    });
    refresh();
}

void SettingsForm::refresh() {
    for (const ParameterEditor& editor : m_editors) {
        editor.refresh(m_binding->path());
    }
}

void SettingsForm::setShown(std::string_view key, bool shown) {
    static_cast<QFormLayout*>(layout())->setRowVisible(findChild<QWidget*>(qt(key), Qt::FindDirectChildrenOnly), shown);
}

} // namespace grandstand
