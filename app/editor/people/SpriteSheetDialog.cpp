#include "app/editor/people/SpriteSheetDialog.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/atlas/QtImage.h"
#include "core/base/Text.h"

#include <QApplication>
#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace grandstand {
namespace {

constexpr QSize sheetViewSize(440, 360);

QString rowCaption(const SheetGrid& grid, int row) {
    switch (grid.rowsAre) {
    case SheetRows::People:
        return "Person " + QString::number(row + 1);
    case SheetRows::Poses:
        return row < poseCount ? qt(poseLabels[row]) : "No pose";
    case SheetRows::Frames:
        break;
    }
    const QString first = QString::number(row * grid.columns + 1);
    return grid.columns == 1 ? "Frame " + first : "Frames " + first + "–" + QString::number((row + 1) * grid.columns);
}

QString sheetSummary(const SheetGrid& grid) {
    if (grid.rowsAre == SheetRows::Frames || grid.rows == 1) {
        return qt("One person, with a loop of " + counted(std::size_t{1} * grid.columns * grid.rows, "frame") + "." +
                  (grid.rows == 1 && grid.columns > 1
                       ? " If it is a strip of people who sit side by side, add it as one picture."
                       : ""));
    }
    const std::string frames = ", each of " + counted(grid.columns, "frame") + ".";
    return qt(grid.rowsAre == SheetRows::People
                  ? std::to_string(grid.rows) + " people" + frames
                  : "One person in " + counted(grid.rows, "pose") + frames + " Each row's pose is named beside it.");
}

/// The sheet under its grid, with a caption beside each row.
class SheetView : public QWidget {
public:
    explicit SheetView(const Image& image)
        : m_picture(asQImage(image).scaled(2 * sheetViewSize, Qt::KeepAspectRatio, Qt::SmoothTransformation).copy()) {
        setFixedSize(sheetViewSize);
    }

    void setGrid(const SheetGrid& grid) {
        m_grid = grid;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int margin = 8;
        const int captionWidth = fontMetrics().horizontalAdvance("Frames 000–000") + margin;
        QRectF sheet({}, QSizeF(m_picture.size())
                             .scaled(width() - captionWidth - 3 * margin, height() - 2 * margin, Qt::KeepAspectRatio));
        sheet.moveCenter(QRectF(rect()).center() - QPointF(captionWidth / 2.0, 0));
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.fillRect(rect(), theme::well);
        painter.fillRect(sheet, theme::raised);
        painter.drawImage(sheet, m_picture);
        const QSizeF cell(sheet.width() / m_grid.columns, sheet.height() / m_grid.rows);
        for (int row = 0; row < m_grid.rows; ++row) {
            const double top = sheet.top() + row * cell.height();
            painter.setPen(theme::accent);
            for (int column = 0; column < m_grid.columns; ++column) {
                painter.drawRect(QRectF({sheet.left() + column * cell.width(), top}, cell));
            }
            if (cell.height() >= fontMetrics().height()) {
                painter.setPen(theme::text);
                painter.drawText(QRectF(sheet.right() + margin, top, captionWidth, cell.height()), Qt::AlignVCenter,
                                 rowCaption(m_grid, row));
            }
        }
    }

private:
    QImage m_picture;
    SheetGrid m_grid;
};

class SpriteSheetDialog : public QDialog {
public:
    SpriteSheetDialog(const QString& fileName, const Image& image)
        : QDialog(QApplication::activeWindow()), m_view(new SheetView(image)) {
        setWindowTitle("Cut the sprite sheet " + fileName);
        const SheetGrid detected = detectGrid(image);
        auto* form = new QFormLayout;
        m_columns = addCount(*form, "columns", detected.columns);
        m_rows = addCount(*form, "rows", detected.rows);
        form->addRow(plainLabel("Each row is"));
        for (int index = 0; const char* label : {"Another person", "Another pose", "More frames of one loop"}) {
            auto* choice = new QRadioButton(label);
            choice->setChecked(index == 0);
            m_rowsAre.addButton(choice, index++);
            form->addRow(choice);
        }
        connect(&m_rowsAre, &QButtonGroup::idClicked, this, &SpriteSheetDialog::refresh);
        m_summary->setWordWrap(true);
        m_summary->setFixedWidth(200);
        m_summary->setAlignment(Qt::AlignTop);
        auto* side = new QVBoxLayout;
        side->addLayout(form);
        side->addWidget(m_summary, 1);
        auto* body = new QHBoxLayout;
        body->setSpacing(12);
        body->addWidget(m_view);
        body->addLayout(side);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(body);
        layout->addWidget(makeButtons());
        layout->setSizeConstraint(QLayout::SetFixedSize);
        refresh();
    }

    SheetGrid grid() const {
        const int rows = m_rows->value();
        return {m_columns->value(), rows, rows > 1 ? static_cast<SheetRows>(m_rowsAre.checkedId()) : SheetRows::Frames};
    }

private:
    QSpinBox* addCount(QFormLayout& form, const char* key, int value) {
        const Parameter& parameter = *schemaOf<Picture>().parameter(key);
        auto* box = new QSpinBox;
        box->setObjectName(key);
        box->setRange(1, static_cast<int>(parameter.range.high));
        box->setValue(value);
        form.addRow(qt(parameter.label), box);
        connect(box, &QSpinBox::valueChanged, this, &SpriteSheetDialog::refresh);
        return box;
    }

    QWidget* makeButtons() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
        m_accept = buttons->addButton("Add sheet", QDialogButtonBox::AcceptRole);
        m_accept->setDefault(true);
        QPushButton* whole = buttons->addButton("Add as one picture", QDialogButtonBox::ResetRole);
        whole->setAutoDefault(false);
        whole->setToolTip("For a single figure, or a strip of people who sit side by side");
        connect(whole, &QPushButton::clicked, this, [this] {
            m_columns->setValue(1);
            m_rows->setValue(1);
            accept();
        });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        return buttons;
    }

    void refresh() {
        const Result<> fits = grid().check();
        m_view->setGrid(grid());
        m_summary->setText(fits ? sheetSummary(grid()) : capitalized(qt(fits.error().message)) + ".");
        m_accept->setEnabled(fits.has_value());
        for (QAbstractButton* choice : m_rowsAre.buttons()) {
            choice->setEnabled(m_rows->value() > 1);
        }
    }

    SheetView* m_view;
    QSpinBox* m_columns = nullptr;
    QSpinBox* m_rows = nullptr;
    /// Its ids are `SheetRows`.
    QButtonGroup m_rowsAre;
    QLabel* m_summary = plainLabel({}, "hint");
    QPushButton* m_accept = nullptr;
};

} // namespace

std::optional<SheetGrid> askForSheetGrid(const QString& fileName, const Image& image) {
    SpriteSheetDialog dialog(fileName, image);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.grid()) : std::nullopt;
}

} // namespace grandstand
