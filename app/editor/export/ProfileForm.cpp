#include "app/editor/export/ProfileForm.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemEditing.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace grandstand {
namespace {

/// The profile in use or, with none, one that reduces nothing.
class ProfileBinding : public SettingBinding {
public:
    explicit ProfileBinding(Document& document) : m_document(document) {}

    Path path() const override {
        const Project& project = m_document.project();
        return project.profiles.find(project.profile) != nullptr
                   ? pathTo(project, project.profile)
                   : Path{{&project, &schemaOf<Project>()}, {&m_none, &schemaOf<Profile>()}};
    }

    void set(const Parameter& parameter, const Change& change) override {
        if (const Item* profile = path().back().item; profile != &m_none) {
            m_document.set(Id(profile->id), parameter, change(parameter.get(*profile)));
        }
    }

    void refuse(const QString& reason) override { emit m_document.refused(reason); }

private:
    Document& m_document;
    Profile m_none;
};

Result<> addProfile(Project& project) {
    const Profile* chosen = project.profiles.find(project.profile);
    return (chosen != nullptr ? duplicateItem(project, Id(chosen->id)) : addItem(project, project.id, "profiles"))
        .map([&](const Id& id) { project.profile = id; });
}

} // namespace

ProfileForm::ProfileForm(Document& document) {
    QComboBox* chooser = steadyCombo();
    chooser->setObjectName("profiles");
    const Parameter& choice = *schemaOf<Project>().parameter("profile");
    chooser->setToolTip(tipOf(choice));
    auto* add = new QPushButton("New");
    add->setObjectName("newProfile");
    auto* remove = new QPushButton("Delete");
    auto* row = new QHBoxLayout;
    row->addWidget(chooser, 1);
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow("Profile", row);
    const auto binding = std::make_shared<ProfileBinding>(document);
    const std::vector<ParameterEditor> editors = addEditors(*form, binding, [](const Parameter&) { return true; });

    QLabel* noScenery = plainLabel(
        "Every export leaves out the stands, the pitch and your models for as long as this profile is chosen.");
    noScenery->setObjectName("noScenery");
    noScenery->setWordWrap(true);
    form->addRow(noScenery);

    const auto refresh = [=, &document] {
        const Project& project = document.project();
        const int index = project.profiles.indexOf(project.profile);
        setChoices(*chooser, QStringList("None: as authored") + namesOf(project.profiles), index + 1);
        remove->setEnabled(index >= 0);
        noScenery->setVisible(index >= 0 && !project.profiles[index].scenery);
        for (const ParameterEditor& editor : editors) {
            editor.refresh(binding->path());
            editor.widget->setEnabled(index >= 0);
        }
    };
    connect(&document, &Document::changed, this, refresh);
    connect(chooser, &QComboBox::activated, this, [&document, &choice](int index) {
        document.set(Id(document.project().id), choice, index == 0 ? Id() : document.project().profiles[index - 1].id);
    });
    connect(add, &QPushButton::clicked, this, [&document] { document.change("Add profile", addProfile); });
    connect(remove, &QPushButton::clicked, this, [&document] {
        document.change("Delete profile", [](Project& project) {
            removeItem(project, Id(project.profile));
            return Result<>();
        });
    });
    refresh();
}

} // namespace grandstand
