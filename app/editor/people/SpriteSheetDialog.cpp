#include "app/editor/people/SpriteSheetDialog.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/atlas/QtImage.h"
#include "core/base/Text.h"
#include "core/edit/people/SpriteFileNames.h"

#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace grandstand {
namespace {

constexpr QSize sheetViewSize(440, 360);

QString sideCaption(PictureSide side) {
    return capitalized(qt(pictureSideNames[static_cast<std::size_t>(side)]).replace('-', ' '));
}

QString viewCaption(const SheetGrid& grid, int row) {
    Picture picture;
    picture.setView(grid.view);
    grid.applyTo(picture);
    const PictureView view = picture.viewOfRow(row);
    return view.side() == PictureSide::Angle ? qt(formatNumber(view.yaw)) + "°" : sideCaption(view.side());
}

QString rowCaption(const SheetGrid& grid, int row, const List<Pose>& poses, int firstPose) {
    switch (grid.rowsAre) {
    case SheetRows::People:
        return "Person " + QString::number(row + 1);
    case SheetRows::Poses:
        return row < std::ssize(poses) ? qt(poses[(firstPose + row) % poses.size()].name) : "No pose";
    case SheetRows::Views:
        return viewCaption(grid, row);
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
    if (grid.rowsAre == SheetRows::Views) {
        return qt("One person in " + counted(grid.rows, "view") + frames +
                  " The side that each row shows is named beside it.");
    }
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

    void setGrid(int columns, const QStringList& rowCaptions) {
        m_columns = columns;
        m_captions = rowCaptions;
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
        const QSizeF cell(sheet.width() / m_columns, sheet.height() / static_cast<double>(m_captions.size()));
        for (int row = 0; row < m_captions.size(); ++row) {
            const double top = sheet.top() + row * cell.height();
            painter.setPen(theme::accent);
            for (int column = 0; column < m_columns; ++column) {
                painter.drawRect(QRectF({sheet.left() + column * cell.width(), top}, cell));
            }
            if (cell.height() >= fontMetrics().height()) {
                painter.setPen(theme::text);
                painter.drawText(QRectF(sheet.right() + margin, top, captionWidth, cell.height()), Qt::AlignVCenter,
                                 fontMetrics().elidedText(m_captions[row], Qt::ElideRight, captionWidth));
            }
        }
    }

private:
    QImage m_picture;
    int m_columns = 1;
    /// One for each row.
    QStringList m_captions;
};

class SpriteSheetDialog : public QDialog {
public:
    SpriteSheetDialog(const std::string& path, const Image& image, const List<Pose>& poses)
        : QDialog(QApplication::activeWindow()), m_poses(poses), m_name(path, poses), m_view(new SheetView(image)) {
        setWindowTitle("Cut the sprite sheet " + QFileInfo(qt(path)).fileName());
        const SheetGrid detected = detectGrid(image);
        m_columns = addCount("columns", detected.columns);
        m_rows = addCount("rows", detected.rows);
        m_form->addRow(plainLabel("Each row is"));
        for (int index = 0;
             const char* label : {"Another person", "Another pose", "More frames of one loop", "Another view"}) {
            auto* choice = new QRadioButton(label);
            choice->setChecked(index == 0);
            m_rowsAre.addButton(choice, index++);
            m_form->addRow(choice);
        }
        connect(&m_rowsAre, &QButtonGroup::idClicked, this, &SpriteSheetDialog::refresh);
        addViewRows();
        m_summary->setWordWrap(true);
        m_summary->setFixedWidth(200);
        m_summary->setAlignment(Qt::AlignTop);
        auto* side = new QVBoxLayout;
        side->addLayout(m_form);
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
        const auto side = static_cast<PictureSide>(m_side->currentIndex());
        return {.columns = m_columns->value(),
                .rows = rows,
                .rowsAre = rows > 1 ? static_cast<SheetRows>(m_rowsAre.checkedId()) : SheetRows::Frames,
                .view = {side == PictureSide::Angle ? m_yaw->value() : yawOfSide(side), m_elevation->value()},
                .yawPerRow = m_yawPerRow->value()};
    }

private:
    /// What the file's name says cannot be changed here.
    void addViewRows() {
        const PictureView named = m_name.viewOr({});
        m_yawPerRow = addAngle("yawPerRow", 0);
        const auto spreadRows = [this] { m_yawPerRow->setValue(360.0 / m_rows->value()); };
        connect(m_rows, &QSpinBox::valueChanged, this, spreadRows);
        m_side->setObjectName("side");
        for (std::size_t side = 0; side < pictureSideNames.size(); ++side) {
            m_side->addItem(sideCaption(static_cast<PictureSide>(side)));
        }
        m_side->setCurrentIndex(static_cast<int>(named.side()));
        m_side->setEnabled(!m_name.yaw);
        const Parameter& side = *schemaOf<Picture>().parameter("side");
        m_side->setToolTip(m_name.yaw ? "The file's name says so." : qt(side.help));
        m_form->addRow(qt(side.label), m_side);
        connect(m_side, &QComboBox::currentIndexChanged, this, &SpriteSheetDialog::refresh);
        m_yaw = addAngle("yaw", named.yaw);
        m_elevation = addAngle("elevation", named.elevation);
        m_elevation->setEnabled(!m_name.elevation);
        const QSignalBlocker quiet(m_yawPerRow);
        spreadRows();
    }

    QDoubleSpinBox* addAngle(const char* key, double value) {
        const Parameter& parameter = *schemaOf<Picture>().parameter(key);
        auto* box = new QDoubleSpinBox;
        box->setObjectName(key);
        box->setRange(parameter.range.low, parameter.range.high);
        box->setSuffix(qt(parameter.unit));
        box->setToolTip(qt(parameter.help));
        box->setValue(value);
        m_form->addRow(qt(parameter.label), box);
        connect(box, &QDoubleSpinBox::valueChanged, this, &SpriteSheetDialog::refresh);
        return box;
    }

    QSpinBox* addCount(const char* key, int value) {
        const Parameter& parameter = *schemaOf<Picture>().parameter(key);
        auto* box = new QSpinBox;
        box->setObjectName(key);
        box->setRange(1, static_cast<int>(parameter.range.high));
        box->setValue(value);
        m_form->addRow(qt(parameter.label), box);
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
        const Result<> fits = grid().check(m_poses.size());
        const int firstPose = m_poses.indexOf(m_name.pose.value_or(plainPoseOf(m_poses)));
        QStringList captions;
        for (int row = 0; row < grid().rows; ++row) {
            captions += rowCaption(grid(), row, m_poses, firstPose);
        }
        m_view->setGrid(grid().columns, captions);
        m_yawPerRow->setEnabled(grid().rowsAre == SheetRows::Views);
        m_form->setRowVisible(m_yaw, m_side->currentIndex() == static_cast<int>(PictureSide::Angle));
        m_yaw->setEnabled(!m_name.yaw);
        m_summary->setText(fits ? sheetSummary(grid()) : capitalized(qt(fits.error().message)) + ".");
        m_accept->setEnabled(fits.has_value());
        for (QAbstractButton* choice : m_rowsAre.buttons()) {
            choice->setEnabled(m_rows->value() > 1);
        }
    }

    List<Pose> m_poses;
    PictureName m_name;
    SheetView* m_view;
    QFormLayout* m_form = new QFormLayout;
    QSpinBox* m_columns = nullptr;
    QSpinBox* m_rows = nullptr;
    /// Its ids are `SheetRows`.
    QButtonGroup m_rowsAre;
    QDoubleSpinBox* m_yawPerRow = nullptr;
    /// Its rows are `PictureSide`s.
    QComboBox* m_side = steadyCombo();
    QDoubleSpinBox* m_yaw = nullptr;
    QDoubleSpinBox* m_elevation = nullptr;
    QLabel* m_summary = plainLabel({}, "hint");
    QPushButton* m_accept = nullptr;
};

} // namespace

std::optional<SheetGrid> askForSheetGrid(const std::string& path, const Image& image, const List<Pose>& poses) {
    SpriteSheetDialog dialog(path, image, poses);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.grid()) : std::nullopt;
}

} // namespace grandstand
