#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/forms/LivePreviewDialog.h"
#include "core/edit/models/SearchableFile.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/units/ScaleClues.h"

class QCheckBox;
class QComboBox;

namespace grandstand {

class ModelSizePreview;
class SettingsForm;

/// Reads a model, and settles its name, units, up axis and place. A file that cannot be read closes it, with a refusal.
class ModelImportDialog : public LivePreviewDialog {
    Q_OBJECT

public:
    ModelImportDialog(Document& document, QWidget* window, const QString& path);

    void done(int result) override;

signals:
    /// The model is in the project.
    void imported(const Id& model, const SearchableFile& file, bool findSeats);

private:
    void propose(const SearchableFile& file);
    void refresh();
    void remember() const;

    PlacedModel m_placed;
    SearchableFile m_file;
    ModelScaleClues m_scaleClues;
    /// Says where the units and the up axis came from, for as long as they are as proposed.
    QString m_proposal;
    std::pair<double, UpAxis> m_proposed;
    Id m_added;
    ModelSizePreview* m_view;
    QWidget* m_choices;
    QComboBox* m_units;
    SettingsForm* m_form;
    QCheckBox* m_centre;
    QCheckBox* m_find;
    BackgroundJob m_job;
};

} // namespace grandstand
