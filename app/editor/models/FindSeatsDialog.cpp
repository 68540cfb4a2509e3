#include "app/editor/models/FindSeatsDialog.h"

#include "app/editor/forms/SettingsForm.h"
#include "app/editor/models/PartsChooser.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/models/FieldFit.h"
#include "core/edit/models/SearchableFile.h"
#include "core/edit/models/SeatingReport.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace grandstand {

QString reportText(const SeatingReport& report) {
    QString text = qt(report.summary(formatCount)) + ".";
    for (const std::string& note : report.notes) {
        text += " " + qt(note);
    }
    return text;
}

FindSeatsDialog::FindSeatsDialog(Document& document, QWidget* window, const Id& model,
                                 Shared<SearchableModel> searchable)
    : LivePreviewDialog(document, window, "Find seats on " + qt(document.project().models.find(model)->name),
                        "Keep seats"),
      m_settings(*document.project().models.find(model)),
      m_form(new SettingsForm(
          document, m_settings, schemaOf<PlacedModel>(),
          {"seatsOn", "seatWidth", "rowDepth", "addAisles", "seatsBetweenAisles", "aisle", "addChairs"})),
      m_parts(new PartsChooser) {
    constexpr int dialogWidth = 330;
    constexpr int partsHeight = 190;
    constexpr int reportLines = 7;
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_form);
    column->addWidget(m_parts, 1);
    column->addStretch();
    body().addWidget(settings, 1);
    // There is room from the start for all that may come and go, so that the buttons stay where they are.
    const bool mayListParts = !searchable || searchable->objects.size() > 1;
    m_form->ensurePolished();
    settings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    settings->setMinimumHeight(m_form->sizeHint().height() + (mayListParts ? partsHeight : 0));
    setMinimumWidth(dialogWidth);
    reserveMessageLines(reportLines);
    body().addWidget(m_job.makeBar());
    connect(m_parts, &PartsChooser::changed, this, &FindSeatsDialog::takeParts);
    connect(m_form, &SettingsForm::changed, this, &FindSeatsDialog::search);
    if (searchable) {
        begin(std::move(searchable));
        return;
    }
    search();
    tell("Reading the model…", false);
    m_job.start([model = m_settings](const Progress&) { return loadSearchableFile(model.file, model.textures); },
                [this](const Result<SearchableFile>& file) {
                    file ? begin(file->searchable) : tell(qt(file.error().message), false);
                });
}

void FindSeatsDialog::begin(Shared<SearchableModel> searchable) {
    m_searchable = std::move(searchable);
    m_parts->offer(m_searchable, m_settings);
    takeParts();
}

void FindSeatsDialog::takeParts() {
    m_settings.parts = m_parts->parts().value_or(m_settings.parts);
    search();
}

void FindSeatsDialog::search() {
    const bool laysRows = m_settings.seatsOn != SeatSource::Chairs;
    for (const char* key : {"seatWidth", "addAisles", "addChairs"}) {
        m_form->setShown(key, laysRows);
    }
    m_form->setShown("rowDepth", laysRows && m_settings.seatsOn != SeatSource::Treads);
    m_form->setShown("seatsBetweenAisles", laysRows && m_settings.addAisles);
    m_form->setShown("aisle", laysRows && m_settings.addAisles);
    if (m_searchable && !m_parts->parts()) {
        m_job.cancel();
        draft([](Project&) -> Result<> { return fail("tick a part to search."); });
    } else if (m_searchable) {
        tell("Searching…", false);
        m_job.start([searchable = m_searchable, settings = m_settings](
                        const Progress& progress) { return findSeats(*searchable, settings, progress); },
                    [this](const Result<FoundSeats>& found) { showFound(found); });
    }
}

void FindSeatsDialog::showFound(const Result<FoundSeats>& found) {
    m_foundNone = !found;
    SeatingReport report;
    const bool seated = draft([&](Project& project) {
        edit<PlacedModel>(project, m_settings.id) = m_settings;
        return found
            .and_then(
                [&](const FoundSeats& seats) { return seatAndFitField(project, m_settings.id, seats, *m_searchable); })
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
    LivePreviewDialog::done(result);
    if (!isVisible()) {
        m_job.cancel();
    }
}

} // namespace grandstand
