#include "app/editor/models/FindSeatsDialog.h"

#include "app/editor/inspector/SettingsForm.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/GroundFit.h"
#include "core/edit/Items.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>

namespace grandstand {

QString reportText(const SeatingReport& report) {
    QString text = qt(report.summary(formatCount)) + ".";
    for (const std::string& note : report.notes) {
        text += " " + qt(note);
    }
    return text;
}

FindSeatsDialog::FindSeatsDialog(Document& document, QWidget* window, const Id& model, Shared<ModelSurvey> survey)
    : DraftDialog(document, window, "Find seats on " + qt(document.project().models.find(model)->name), "Keep seats"),
      m_settings(*document.project().models.find(model)),
      m_form(new SettingsForm(
          document, m_settings, schemaOf<PlacedModel>(),
          {"seatsOn", "seatWidth", "rowDepth", "addAisles", "seatsBetweenAisles", "aisle", "addChairs"})),
      m_partsHeading(plainLabel("Parts to search", "section")), m_parts(new QListWidget) {
    m_parts->setObjectName("parts");
    m_parts->setSelectionMode(QAbstractItemView::NoSelection);
    m_parts->setToolTip("Double-click a part to search it alone.");
    body().addWidget(m_form);
    body().addWidget(m_partsHeading);
    body().addWidget(m_parts, 1);
    body().addStretch();
    body().addWidget(m_job.makeBar());
    m_partsHeading->hide();
    m_parts->hide();
    connect(m_form, &SettingsForm::changed, this, &FindSeatsDialog::search);
    if (survey) {
        begin(std::move(survey));
        return;
    }
    search();
    tell("Reading the model…", false);
    m_job.start([model = m_settings](const Progress&) { return surveyFile(model.file, model.textures); },
                [this](const Result<SurveyedFile>& file) {
                    file ? begin(file->survey) : tell(qt(file.error().message), false);
                });
}

void FindSeatsDialog::begin(Shared<ModelSurvey> survey) {
    m_survey = std::move(survey);
    const std::vector<std::string> chosen = splitParts(m_settings.parts);
    for (const std::string& name : m_survey->partNames()) {
        (new QListWidgetItem(qt(name), m_parts))
            ->setCheckState(isPartChosen(chosen, name) ? Qt::Checked : Qt::Unchecked);
    }
    if (m_parts->count() > 1) {
        m_parts->setMaximumHeight(std::min(m_parts->count(), 9) * m_parts->sizeHintForRow(0) + 6);
        m_partsHeading->show();
        m_parts->show();
    }
    connect(m_parts, &QListWidget::itemChanged, this, &FindSeatsDialog::takeParts);
    connect(m_parts, &QListWidget::itemDoubleClicked, this, [this](const QListWidgetItem* alone) {
        for (int row = 0; row < m_parts->count(); ++row) {
            const QSignalBlocker quiet(m_parts);
            m_parts->item(row)->setCheckState(m_parts->item(row) == alone ? Qt::Checked : Qt::Unchecked);
        }
        takeParts();
    });
    if (m_parts->count() > 1) {
        takeParts();
    } else {
        m_settings.parts.clear();
        search();
    }
}

void FindSeatsDialog::takeParts() {
    std::vector<std::string> chosen;
    for (int row = 0; row < m_parts->count(); ++row) {
        if (m_parts->item(row)->checkState() == Qt::Checked) {
            chosen.push_back(m_parts->item(row)->text().toStdString());
        }
    }
    // Where all are chosen, so are any that the model gains later.
    m_settings.parts = std::ssize(chosen) == m_parts->count() ? "" : joinParts(chosen);
    if (chosen.empty()) {
        m_job.cancel();
        draft([](Project&) -> Result<> { return fail("tick a part to search."); });
    } else {
        search();
    }
}

void FindSeatsDialog::search() {
    const bool laysRows = m_settings.seatsOn != SeatSource::Chairs;
    for (const char* key : {"seatWidth", "addAisles", "addChairs"}) {
        m_form->setShown(key, laysRows);
    }
    m_form->setShown("rowDepth", laysRows && m_settings.seatsOn != SeatSource::Treads);
    m_form->setShown("seatsBetweenAisles", laysRows && m_settings.addAisles);
    m_form->setShown("aisle", laysRows && m_settings.addAisles);
    if (m_survey) {
        tell("Searching…", false);
        m_job.start([survey = m_survey, settings = m_settings](
                        const Progress& progress) { return findSeats(*survey, settings, progress); },
                    [this](const Result<FoundSeats>& found) { showFound(found); });
    }
}

void FindSeatsDialog::showFound(const Result<FoundSeats>& found) {
    SeatingReport report;
    const bool seated = draft([&](Project& project) {
        edit<PlacedModel>(project, m_settings.id) = m_settings;
        return found
            .and_then(
                [&](const FoundSeats& seats) { return seatAndFitField(project, m_settings.id, seats, *m_survey); })
            .map([&](const SeatingReport& made) { report = made; });
    });
    if (!seated) {
        return;
    }
    QStringList kinds;
    for (const auto& [count, kind] :
         {std::pair(found->onTreads, "treads"), {found->onRamps, "ramps"}, {found->onChairs, "chairs"}}) {
        if (count > 0) {
            kinds += (count == found->count() ? "All" : countText(count)) + " are on " + kind + ".";
        }
    }
    tell(reportText(report) + " " + kinds.join(' '));
}

void FindSeatsDialog::done(int result) {
    DraftDialog::done(result);
    if (!isVisible()) {
        m_job.cancel();
    }
}

} // namespace grandstand
