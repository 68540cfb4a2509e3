#include "app/editor/models/ModelImportDialog.h"

#include "app/editor/forms/SettingsForm.h"
#include "app/editor/models/ModelSizePreview.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/models/FieldFit.h"
#include "core/edit/models/ModelNames.h"
#include "core/edit/models/SearchableFile.h"
#include "core/seatfinding/field/PlayingArea.h"
#include "core/seatfinding/units/UnitGuessing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QProgressBar>
#include <QSettings>

namespace grandstand {
namespace {

struct Unit {
    const char* name;
    double metres;
};
constexpr std::array<Unit, 5> units{
    {{"Metres", 1}, {"Centimetres", 0.01}, {"Millimetres", 0.001}, {"Inches", 0.0254}, {"Feet", 0.3048}}};

QString unitsSettingFor(const std::string& file) {
    return "import/files/" + QFileInfo(qt(file)).absoluteFilePath().toUtf8().toPercentEncoding();
}

QCheckBox* rememberedCheck(const QString& key, const QString& text, const QString& tip, bool usual) {
    auto* check = new QCheckBox(text);
    check->setObjectName(key);
    check->setToolTip(tip);
    check->setChecked(QSettings().value("import/" + key, usual).toBool());
    QObject::connect(check, &QCheckBox::clicked, check, [check] { check->setProperty("chosen", true); });
    return check;
}

} // namespace

ModelImportDialog::ModelImportDialog(Document& document, QWidget* window, const QString& path)
    : LivePreviewDialog(document, window, "Import " + QFileInfo(path).fileName(), "Import"),
      m_view(new ModelSizePreview), m_choices(new QWidget), m_units(steadyCombo()),
      m_form(new SettingsForm(document, m_placed, schemaOf<PlacedModel>(), {"name", "scale", "up"})),
      m_centre(rememberedCheck("centre", "Move the model to the field",
                               "Moves and turns the model to the field. Without it the field goes to the model, so "
                               "exported seats fit your own file.",
                               false)),
      m_find(rememberedCheck("find", "Find seats next", "Shows the seats that it has, to keep or not.", true)) {
    constexpr int reportLines = 5;
    reserveMessageLines(reportLines);
    m_placed.file = path.toStdString();
    m_placed.name = proposedModelName(m_placed.file);
    m_form->refresh();
    m_units->setObjectName("units");
    for (const Unit& unit : units) {
        m_units->addItem(unit.name);
    }
    m_units->setPlaceholderText("Other");
    static_cast<QFormLayout*>(m_form->layout())->insertRow(1, "Units", m_units);
    auto* checks = new QVBoxLayout;
    checks->setSpacing(8);
    checks->addWidget(m_centre);
    checks->addWidget(m_find);
    checks->addStretch();
    auto* columns = new QHBoxLayout(m_choices);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(20);
    columns->addWidget(m_form, 3);
    columns->addLayout(checks, 2);
    body().addWidget(m_view, 1);
    body().addWidget(m_job.makeBar());
    body().addWidget(m_choices);

    connect(m_units, &QComboBox::activated, this, [this](int index) {
        m_placed.scale = units[index].metres;
        refresh();
    });
    connect(m_form, &SettingsForm::changed, this, &ModelImportDialog::refresh);
    connect(m_centre, &QCheckBox::toggled, this, &ModelImportDialog::refresh);

    m_choices->setEnabled(false);
    tell("Reading the file…", false);
    using MeasuredFile = std::pair<SearchableFile, ModelScaleClues>;
    const auto measure = [](const SearchableFile& file) {
        return MeasuredFile(file, measureScaleClues(*file.searchable));
    };
    m_job.start([file = m_placed.file, measure](const Progress&) { return loadSearchableFile(file).map(measure); },
                [this, &document](const Result<MeasuredFile>& file) {
                    if (file) {
                        m_scaleClues = file->second;
                        propose(file->first);
                        return;
                    }
                    reject();
                    emit document.refused(qt(file.error().message));
                });
}

void ModelImportDialog::propose(const SearchableFile& file) {
    m_file = file;
    m_placed.scale = file.metresPerUnit;
    m_placed.up = file.up;
    m_placed.yaw = file.yaw;
    const PlacedModel stated =
        std::exchange(m_placed, withLikelyUnits(file.searchable->bounds, m_scaleClues, m_placed));
    if (m_placed.scale != stated.scale) {
        m_proposal = "In the file's own units it would be " + qt(sizeText(file.searchable->bounds, stated)) + ". " +
                     qt(sizeWarning(file.searchable->bounds, m_scaleClues, stated).value_or(""));
    } else if (m_placed.up != stated.up) {
        m_proposal = "With the file's own up axis it would stand on its side.";
    }
    if (const QVariantList kept = QSettings().value(unitsSettingFor(m_placed.file)).toList(); kept.size() == 2) {
        m_placed.scale = kept[0].toDouble();
        m_placed.up = kept[1].toBool() ? UpAxis::Z : UpAxis::Y;
        m_proposal = "These are the units that you last chose for this file.";
    }
    m_proposed = {m_placed.scale, m_placed.up};
    m_choices->setEnabled(true);
    refresh();
}

void ModelImportDialog::refresh() {
    const auto* unit = std::ranges::find(units, m_placed.scale, &Unit::metres);
    m_units->setCurrentIndex(unit == units.end() ? -1 : static_cast<int>(unit - units.begin()));
    m_form->refresh();
    PlacedModel placed = m_placed;
    const auto warning = sizeWarning(m_file.searchable->bounds, m_scaleClues, placed);
    if (m_centre->isChecked()) {
        placed = centred(*m_file.searchable, placed, *document().history().committed().field);
    }
    std::vector<std::string> notes;
    const bool fits = draft([&](Project& project) {
        return placeModel(project, placed, m_file, notes).map([&](const Id& id) { m_added = id; });
    });
    m_view->showModel(m_file.searchable, placed, *document().project().field);
    if (!fits && !warning) {
        return;
    }
    QStringList lines{qt(sizeText(m_file.searchable->bounds, placed)) + ", of " +
                      countText(m_file.searchable->model->triangleCount()) + " triangles."};
    lines += warning ? qt(*warning) : m_proposed == std::pair(placed.scale, placed.up) ? m_proposal : QString();
    for (const std::string& note : notes) {
        lines += qt(note);
    }
    for (const std::string& note : m_file.notes) {
        lines += qt(note);
    }
    if (!m_file.textureWarnings.empty()) {
        lines += "Placeholders stand in for its missing textures.";
    }
    lines.removeAll({});
    tell(lines.join('\n'), fits);
}

void ModelImportDialog::remember() const {
    QSettings settings;
    settings.setValue(unitsSettingFor(m_placed.file), QVariantList{m_placed.scale, m_placed.up == UpAxis::Z});
    for (const QCheckBox* check : {m_centre, m_find}) {
        if (check->property("chosen").toBool()) {
            settings.setValue("import/" + check->objectName(), check->isChecked());
        }
    }
}

void ModelImportDialog::done(int result) {
    LivePreviewDialog::done(result);
    if (isVisible()) {
        return;
    }
    m_job.cancel();
    if (result == Accepted) {
        remember();
        document().select(m_find->isChecked() ? Id() : m_added);
        emit imported(m_added, m_file, m_find->isChecked());
    }
}

} // namespace grandstand
