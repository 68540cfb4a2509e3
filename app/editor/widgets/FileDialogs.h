#pragma once

#include <QStringList>
#include <QWidget>

namespace grandstand {

inline constexpr const char* projectFiles = "Grandstand projects (*.grandstand)";
inline constexpr const char* packFiles = "Packs (*.gspack *.zip pack.json)";
inline constexpr const char* modelFiles = "Models (*.gltf *.glb *.vrm *.fbx *.obj *.dae)";
inline constexpr const char* tableFiles = "Tables (*.csv *.tsv *.txt)";
inline constexpr const char* logFiles = "Match logs (*.csv *.tsv *.txt *.json)";

/// The filter for every kind of image that can be read.
QString imageFiles();

/// Whether `path` ends as one of the patterns in `filter` does.
bool fitsFilter(const QString& filter, const QString& path);

// Each starts in the folder last used, and gives nothing if cancelled.

QString askForFile(QWidget* parent, const QString& title, const QString& filter);
QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter);
QString askForFolder(QWidget* parent, const QString& title);

/// `name` is the proposal, whose extension is added to a name typed without one.
QString askForNewFile(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                      bool confirmsReplacing = true);

/// A folder that need not exist yet. `name` is the proposal.
QString askForNewFolder(QWidget* parent, const QString& title, const QString& name);

} // namespace grandstand
