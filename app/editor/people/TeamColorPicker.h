#pragma once

#include "app/editor/document/Workspace.h"

#include <QImage>
#include <QWidget>

namespace grandstand {

/// A person's first picture, on which a click picks the colour that becomes the team's. Beside it, what that masks.
class TeamColorPicker : public QWidget {
public:
    TeamColorPicker(Workspace& workspace, Id person);

    /// Where the picture is drawn.
    QRect pictureRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();

    Document& m_document;
    Id m_person;
    std::uint64_t m_stamp = 0;
    Image m_picture;
    QImage m_masked;
};

} // namespace grandstand
