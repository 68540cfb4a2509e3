#include "app/editor/textureaddresses/AddressPanel.h"

#include "app/editor/tables/TablePanel.h"
#include "app/editor/textureaddresses/AddressGrid.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QDrag>
#include <QLabel>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>

namespace grandstand {
namespace {

/// A pose to drag into a cell, or to click for the current one.
class PoseButton : public QAbstractButton {
public:
    PoseButton(PoseThumbnails& art, Pose pose) : m_art(art), m_pose(pose) {
        setObjectName(qt(poseNames[static_cast<std::size_t>(pose)]));
        setText(qt(poseLabels[static_cast<std::size_t>(pose)]));
        setToolTip(text() + ". Drag it into a cell, or click to add it to the selected one.");
        setFixedSize(58, 82);
        setCursor(Qt::OpenHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect picture(0, 0, width(), height() - captionHeight);
        painter.fillRect(picture, theme::line);
        m_art.draw(painter, m_pose, Density::Full, picture.adjusted(8, 0, -8, 0));
        painter.setFont(poseCaptionFont(font()));
        painter.drawText(rect().adjusted(0, picture.height(), 0, 0), Qt::AlignHCenter | Qt::TextWordWrap, text());
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (isDown() && !rect().contains(event->pos())) {
            setDown(false);
            auto* drag = new QDrag(this);
            drag->setMimeData(new QMimeData);
            drag->mimeData()->setData(poseMimeType, QByteArray::number(static_cast<int>(m_pose)));
            drag->setPixmap(grab());
            drag->exec(Qt::CopyAction);
        }
    }

private:
    static constexpr int captionHeight = 28;

    PoseThumbnails& m_art;
    Pose m_pose;
};

/// Turns the wheel into a sideways scroll, as the table is wide and low.
class WideScrollArea : public QScrollArea {
protected:
    void wheelEvent(QWheelEvent* event) override {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().x() -
                                        event->angleDelta().y());
    }
};

QWidget* densityLabels() {
    auto* column = new QWidget;
    QBoxLayout* layout = stack(column, {}, nullptr);
    layout->addSpacing(AddressGrid::headingHeight);
    for (const std::string_view name : densityNames) {
        QLabel* label = plainLabel(qt(name), "hint");
        label->setFixedHeight(AddressGrid::rowHeight);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setToolTip("Sparse applies in a thin crowd. Where it is empty, full does.");
        layout->addWidget(label);
    }
    layout->addStretch();
    return column;
}

/// One for each authored person.
std::vector<SpectatorCatalog::Character> firstCharactersOf(const SpectatorCatalog& catalog) {
    std::vector<SpectatorCatalog::Character> characters;
    std::ranges::unique_copy(catalog.characters, std::back_inserter(characters), {},
                             &SpectatorCatalog::Character::person);
    return characters;
}

} // namespace

AddressPanel::AddressPanel(Workspace& workspace)
    : m_workspace(workspace), m_person(steadyCombo()), m_grid(new AddressGrid(workspace.document, m_art)) {
    Document& document = workspace.document;
    m_person->setObjectName("posesOf");
    m_person->setToolTip("Whose pictures the thumbnails show. The table applies to everybody.");
    m_person->setMinimumContentsLength(10);
    QToolBar* bar = panelBar();
    bar->addWidget(plainLabel(" Poses of ", "hint"));
    bar->addWidget(m_person);
    addSpacer(*bar, "Drag poses or pictures into a cell. Drag a thumbnail up or down to weight it.");
    addCsvActions(*bar, workspace, addressTable);

    auto* scroll = new WideScrollArea;
    scroll->setWidget(m_grid);
    scroll->setWidgetResizable(true);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* body = new QWidget;
    QBoxLayout* row = stack(body, {makePalette(), densityLabels(), scroll}, scroll);
    row->setDirection(QBoxLayout::LeftToRight);
    row->setSpacing(6);
    stack(this, {bar, body}, body);

    connect(m_grid, &AddressGrid::reached, scroll,
            [scroll](const QRect& area) { scroll->ensureVisible(area.center().x(), 0, area.width() / 2, 0); });
    connect(m_person, &QComboBox::activated, this,
            [this](int index) { showPerson(firstCharactersOf(m_workspace.baking.catalog())[index].person); });
    connect(&workspace.baking, &BackgroundBaker::baked, this, [this] { showPerson(m_wanted); });
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (document.selectedPath().back().as<Person>() != nullptr) {
            showPerson(document.selection());
        }
    });
}

QWidget* AddressPanel::makePalette() {
    auto* palette = new QWidget;
    auto* layout = new QGridLayout(palette);
    layout->setContentsMargins(6, 4, 4, 0);
    layout->setSpacing(3);
    layout->setRowStretch(2, 1);
    for (int index = 0; index < poseCount; ++index) {
        auto* button = new PoseButton(m_art, static_cast<Pose>(index));
        layout->addWidget(button, index / 4, index % 4);
        connect(button, &QAbstractButton::clicked, this, [this, index] {
            if (const AddressCell* cell = m_grid->currentCell()) {
                addPose(m_workspace.document, AddressCell(*cell), static_cast<Pose>(index));
            } else {
                emit m_workspace.document.refused("Click a cell first, or drag the pose into one.");
            }
        });
    }
    return palette;
}

void AddressPanel::showPerson(const Id& person) {
    m_wanted = person;
    m_art.use(m_workspace.baking, person);
    const SpectatorCatalog& catalog = m_workspace.baking.catalog();
    QStringList names;
    const std::vector<SpectatorCatalog::Character> characters = firstCharactersOf(catalog);
    for (const SpectatorCatalog::Character& character : characters) {
        names += qt(catalog.persons[character.first].name);
    }
    const auto shown = std::ranges::find(characters, m_art.person(), &SpectatorCatalog::Character::person);
    setChoices(*m_person, names, static_cast<int>(shown - characters.begin()));
    update();
}

} // namespace grandstand
