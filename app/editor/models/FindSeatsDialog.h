#pragma once

#include "app/editor/state/BackgroundJob.h"
#include "app/editor/widgets/DraftDialog.h"
#include "core/edit/ModelSeats.h"

class QLabel;
class QListWidget;

namespace grandstand {

class SettingsForm;

/// Searches a model for seats whenever a setting changes, and shows them in the window.
class FindSeatsDialog : public DraftDialog {
public:
    /// Reads the model's file, unless `survey` already holds it.
    FindSeatsDialog(Document& document, QWidget* window, const Id& model, Shared<ModelSurvey> survey = {});

    void done(int result) override;

private:
    void begin(Shared<ModelSurvey> survey);
    void takeParts();
    void search();
    void showFound(const Result<FoundSeats>& found);

    PlacedModel m_settings;
    Shared<ModelSurvey> m_survey;
    SettingsForm* m_form;
    QLabel* m_partsHeading;
    QListWidget* m_parts;
    BackgroundJob m_job;
};

/// `report` as a sentence for the artist.
QString reportText(const SeatingReport& report);

} // namespace grandstand
