#include "app/editor/exporting/ExportMemory.h"

#include "app/editor/widgets/Text.h"

#include <QDir>
#include <QSettings>

namespace grandstand {
namespace {

QString keyOf(ExportFormat format) {
    return qt(exportFormatNames[static_cast<std::size_t>(format)]);
}

} // namespace

ExportMemory::ExportMemory(const Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] {
        m_path = m_document.path();
        m_values = QSettings().value("exports").toMap().value(m_path).toMap();
    });
    connect(&document, &Document::historyChanged, this, [this] {
        if (std::exchange(m_path, m_document.path()) != m_document.path()) {
            store();
        }
    });
}

void ExportMemory::store() const {
    if (!m_path.isEmpty() && !m_values.isEmpty()) {
        QVariantMap all = QSettings().value("exports").toMap();
        all[m_path] = m_values;
        QSettings().setValue("exports", all);
    }
}

ExportFormat ExportMemory::lastFormat() const {
    return static_cast<ExportFormat>(m_values["format"].toUInt() % exportFormatNames.size());
}

std::optional<ExportOrder> ExportMemory::last() const {
    if (!m_values.contains("format")) {
        return std::nullopt;
    }
    return ExportOrder{lastFormat(), pathFor(lastFormat()).toStdString(),
                       static_cast<Axes>(m_values["axes"].toUInt() % axesNames.size())};
}

QString ExportMemory::pathFor(ExportFormat format) const {
    if (QString last = m_values.value(keyOf(format)).toString(); !last.isEmpty() && QFileInfo(last).dir().exists()) {
        return last;
    }
    // A new kind of export goes beside the last. A project without a file will most likely go beside the one before it.
    const QString beside = m_values.contains("format") ? m_values.value(keyOf(lastFormat())).toString()
                           : m_path.isEmpty()          ? QSettings().value("recent").toStringList().value(0)
                                                       : m_path;
    const QDir folder = QFileInfo::exists(beside) ? QFileInfo(beside).dir() : QDir::home();
    return folder.filePath(m_document.fileStem() + (format == ExportFormat::SeatsCsv
                                                        ? " seats.csv"
                                                        : (isFolderFormat(format) ? " " : ".") + keyOf(format)));
}

void ExportMemory::remember(const ExportOrder& order) {
    m_values["format"] = static_cast<int>(order.format);
    m_values["axes"] = static_cast<int>(order.axes);
    m_values[keyOf(order.format)] = qt(order.path);
    store();
}

} // namespace grandstand
