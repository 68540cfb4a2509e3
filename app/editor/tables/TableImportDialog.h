#pragma once

#include "app/editor/document/Document.h"
#include "core/formats/tables/CrowdTableCsv.h"

namespace grandstand {

/// Lists what the CSV file at `path` would change, lets the artist choose between updating and replacing the table,
/// and imports it as one undo step. Does nothing where `path` is empty.
void importCsv(Document& document, const Table& table, const QString& path);

} // namespace grandstand
