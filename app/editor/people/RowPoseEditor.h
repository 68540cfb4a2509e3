#pragma once

#include "app/editor/document/Document.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace grandstand {

/// A list of poses for each row of a sprite sheet. It shows only while the sheet has a pose a row.
class RowPoseEditor : public QWidget {
public:
    /// `parent` is needed at once, since this shows and hides itself.
    RowPoseEditor(Document& document, Id picture, QWidget* parent);

private:
    void refresh();
    void addRow();
    /// `choice` counts the project's poses, and one past them leaves the row out.
    void choose(int row, int choice);

    Document& m_document;
    Id m_picture;
    QFormLayout* m_form;
    std::vector<QComboBox*> m_lists;
};

} // namespace grandstand
