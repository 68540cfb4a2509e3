#include "app/editor/people/TeamColorPicker.h"

#include "app/editor/people/SpriteThumbnails.h"
#include "app/editor/widgets/Theme.h"
#include "core/atlas/QtImage.h"
#include "core/atlas/TeamMask.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/Images.h"

#include <QMouseEvent>
#include <QPainter>

namespace grandstand {
namespace {

constexpr int pictureHeight = 84;
constexpr int captionHeight = 17;
constexpr double firstTolerance = 0.3;

} // namespace

TeamColorPicker::TeamColorPicker(Workspace& workspace, Id person)
    : m_document(workspace.document), m_person(std::move(person)) {
    setObjectName("colorPicker");
    setFixedHeight(pictureHeight + captionHeight);
    setCursor(Qt::CrossCursor);
    setToolTip("Pick in the first picture. The second shows it in the team's colours.");
    // A bake follows both an edit and a change to the file.
    connect(&workspace.baking, &BackgroundBaker::baked, this, &TeamColorPicker::refresh);
    refresh();
}

void TeamColorPicker::refresh() {
    const Person* person = m_document.project().people.find(m_person);
    if (person == nullptr || person->pictures.empty()) {
        return;
    }
    const Picture& picture = person->pictures[0];
    const std::uint64_t stamp = stampOf(picture.file) + cacheKeyOf(picture, schemaOf<Picture>(), false);
    if (std::exchange(m_stamp, stamp) != stamp) {
        const Image whole = loadImage(picture.file).value_or(Image(1, 1));
        const QImage cell = asQImage(whole).copy(0, 0, std::max(1, whole.width / picture.columns),
                                                 std::max(1, whole.height / picture.rows));
        m_picture = fromQImage(cell.scaled(480, 2 * pictureHeight, Qt::KeepAspectRatio));
    }
    m_masked = withTeamColors(applyTeamMask(m_picture, nullptr, *person), displayKit(m_document.project()));
    update();
}

QRect TeamColorPicker::pictureRect() const {
    // A strip goes above its masked copy, and a figure beside it.
    const bool wide = m_picture.width > 2 * m_picture.height;
    const QRect half(0, 0, wide ? width() : width() / 2, wide ? pictureHeight / 2 : pictureHeight);
    QRect fitted({}, QSize(m_picture.width, m_picture.height).scaled(half.size() - QSize(4, 4), Qt::KeepAspectRatio));
    fitted.moveCenter(half.center());
    return fitted;
}

void TeamColorPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(0, 0, width(), pictureHeight, theme::raised);
    const QRect place = pictureRect();
    const bool wide = m_picture.width > 2 * m_picture.height;
    painter.drawImage(place, asQImage(m_picture));
    painter.drawImage(place.translated(wide ? QPoint(0, pictureHeight / 2) : QPoint(width() / 2, 0)), m_masked);
    painter.setPen(theme::dim);
    painter.drawText(QRect(0, pictureHeight + 2, width(), captionHeight), Qt::AlignLeft,
                     "Click the shirt. Right-click the trim.");
}

void TeamColorPicker::mousePressEvent(QMouseEvent* event) {
    const QRect place = pictureRect();
    if (!place.contains(event->pos())) {
        return;
    }
    const QPoint inside = event->pos() - place.topLeft();
    const glm::u8vec4 texel =
        m_picture.at(inside.x() * m_picture.width / place.width(), inside.y() * m_picture.height / place.height());
    if (texel.a < alphaCutoff) {
        return;
    }
    const bool trim = event->button() == Qt::RightButton;
    m_document.change(trim ? "Pick the trim colour" : "Pick the shirt colour", [&](Project& project) {
        auto& person = edit<Person>(project, m_person);
        (trim ? person.trim : person.shirt) = texel;
        double& tolerance = trim ? person.trimTolerance : person.shirtTolerance;
        tolerance = tolerance > 0 ? tolerance : firstTolerance;
        return Result<>();
    });
}

} // namespace grandstand
