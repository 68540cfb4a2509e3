#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/forms/ParameterEditor.h"

#include <QWidget>

namespace grandstand {

/// Chooses, adds, removes and edits the project's export profiles. Each change is an undo step.
class ProfileForm : public QWidget {
public:
    explicit ProfileForm(Document& document);
};

} // namespace grandstand
