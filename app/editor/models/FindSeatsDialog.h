#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/forms/LivePreviewDialog.h"
#include "core/edit/models/SeatingReport.h"
#include "core/seatfinding/SeatFinder.h"

namespace grandstand {

class PartsChooser;
class SettingsForm;

/// Searches a model for seats whenever a setting changes, and shows them in the window.
class FindSeatsDialog : public LivePreviewDialog {
public:
    /// Reads the model's file, unless `searchable` already holds it.
    FindSeatsDialog(Document& document, QWidget* window, const Id& model, Shared<SearchableModel> searchable = {});

    void done(int result) override;

    const Id& model() const { return m_settings.id; }
    /// Null until the model has been read.
    const Shared<SearchableModel>& searchable() const { return m_searchable; }
    /// Whether the last search found no seats at all.
    bool foundNone() const { return m_foundNone; }

private:
    void begin(Shared<SearchableModel> searchable);
    void takeParts();
    void search();
    void showFound(const Result<FoundSeats>& found);

    PlacedModel m_settings;
    Shared<SearchableModel> m_searchable;
    SettingsForm* m_form;
    PartsChooser* m_parts;
    bool m_foundNone = false;
    BackgroundJob m_job;
};

/// `report` as a sentence for the artist.
QString reportText(const SeatingReport& report);

} // namespace grandstand
