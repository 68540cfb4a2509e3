#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/forms/DraftDialog.h"
#include "core/edit/models/ModelSeats.h"

namespace grandstand {

class PartsChooser;
class SettingsForm;

/// Searches a model for seats whenever a setting changes, and shows them in the window.
class FindSeatsDialog : public DraftDialog {
public:
    /// Reads the model's file, unless `survey` already holds it.
    FindSeatsDialog(Document& document, QWidget* window, const Id& model, Shared<ModelSurvey> survey = {});

    void done(int result) override;

    const Id& model() const { return m_settings.id; }
    /// Null until the model has been read.
    const Shared<ModelSurvey>& survey() const { return m_survey; }
    /// Whether the last search found no seats at all.
    bool foundNone() const { return m_foundNone; }

private:
    void begin(Shared<ModelSurvey> survey);
    void takeParts();
    void search();
    void showFound(const Result<FoundSeats>& found);

    PlacedModel m_settings;
    Shared<ModelSurvey> m_survey;
    SettingsForm* m_form;
    PartsChooser* m_parts;
    bool m_foundNone = false;
    BackgroundJob m_job;
};

/// `report` as a sentence for the artist.
QString reportText(const SeatingReport& report);

} // namespace grandstand
