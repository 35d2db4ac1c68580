#pragma once

#include <QKeySequence>
#include <QString>

class QAction;
class QBoxLayout;
class QColor;
class QFrame;
class QGridLayout;
class QLabel;
class QPushButton;
class QSplitter;
class QTableView;
class QToolButton;
class QWidget;

namespace ligar {

/// Sets a frame off from the window, as the verdicts are.
void styleAsCard(QFrame& frame);

/// Rich text in bold and in a colour.
QString emphasised(const QString& html, const QColor& color);
/// A verdict's first line, as rich text.
QString headlineText(const QString& html, const QColor& color);

/// Wraps, and shows users' text as it is.
QLabel* plainLabel(const QString& objectName, QWidget* parent);
/// Wraps rich text, which can be selected.
QLabel* verdictLabel(const QString& objectName, QWidget* parent);
QPushButton* pushButton(const QString& objectName, const QString& text, const QString& help,
                        QWidget* parent);
/// Gives the parts equal room, which the user can shift.
QSplitter* splitter(Qt::Orientation orientation, const QList<QWidget*>& parts);

/// A "More" button that shows and hides `content`, which starts hidden.
QToolButton* disclosure(const QString& objectName, QWidget& content, QWidget* parent);

/// Selects whole rows, shades every other one, and leaves the Tab key to the window.
void styleAsList(QTableView& table);

struct FieldLabel {
  const char* objectName;
  QString caption;  ///< Rich text.
  QString help;
};

/// Appends a field under its caption to a grid of two rows, and returns the caption. `stretch` is
/// also its least width, in lines of text.
QLabel* addField(QGridLayout& row, QWidget* field, const FieldLabel& label, int stretch);
/// Appends a caption, which may have a mnemonic, and then its field to a row.
void addInlineField(QBoxLayout& row, QWidget* field, const FieldLabel& label);

/// Appends a button that shows only a symbol to the bar's layout, and returns its action.
QAction* addSymbolButton(QWidget& bar, const QString& objectName, const QString& symbol,
                         const QString& name, const QKeySequence& shortcut);

}  // namespace ligar
