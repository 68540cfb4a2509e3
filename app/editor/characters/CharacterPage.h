#pragma once

#include "app/editor/characters/ShownCharacter.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QTreeWidget;
class QVBoxLayout;

namespace grandstand {

/// One tab of the character workspace: a column that keeps in step with the character on show.
class CharacterPage : public QWidget {
protected:
    CharacterPage(Workspace& workspace, ShownCharacter& shown);

    /// Is called while the page is on show, whenever the character or the document has changed.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    /// The person on show if they have a model of their own, and otherwise null.
    const Person* ownPerson() const;

    // Each of these adds to the column.

    QLabel* addText(const QString& text, const char* role = "hint");
    /// It takes the spare room. A single heading is not shown.
    QTreeWidget* addList(const char* name, const QStringList& headings);
    /// Its parent widget holds nothing else.
    QFormLayout* addForm();

    Document& m_document;
    ShownCharacter& m_shown;
    QVBoxLayout* m_column;
};

} // namespace grandstand
