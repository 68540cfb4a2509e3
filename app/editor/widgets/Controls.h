#pragma once

#include <QAction>
#include <QStringList>

#include <functional>

class QBoxLayout;
class QComboBox;
class QMenu;
class QToolBar;
class QTreeWidgetItem;

// Small pieces that every panel is put together from.

namespace grandstand {

/// A toolbar for the top of a panel.
QToolBar* panelBar();

/// Takes up the spare room in `bar`, and shows `hint` where that fits.
void addSpacer(QToolBar& bar, const QString& hint = {});

/// `shortcut` is its key in Grandstand's own keymap, which manages it once it is in a menu. `run` may be empty.
QAction* makeAction(QObject* owner, const QString& iconName, const QString& text, const std::function<void()>& run,
                    const QKeySequence& shortcut = {});

/// Shows `action` in `bar` with its text, and opens `menu`, if there is one, at a click.
void addLabelled(QToolBar& bar, QAction* action, QMenu* menu = nullptr);

/// Lays `parts` out edge to edge. `stretching` takes the spare room.
QBoxLayout* stack(QWidget* owner, std::initializer_list<QWidget*> parts, QWidget* stretching);

/// A combo box that the wheel leaves alone, so that scrolling past it changes nothing.
QComboBox* steadyCombo();

/// Replaces the entries only if they differ, so that an open list stays open.
void setChoices(QComboBox& combo, const QStringList& choices, int current);

/// Keeps the rows that there are, as far as they go.
void setRowCount(QTreeWidgetItem& parent, std::size_t count);

/// Commits what is being typed in a field or a cell, as moving on would.
void finishTyping();

} // namespace grandstand
