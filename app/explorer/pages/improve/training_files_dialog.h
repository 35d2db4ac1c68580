#pragma once

#include <QDialog>

#include "app/explorer/model/training_data.h"

class QFormLayout;
class QLineEdit;

namespace ligar {

/// Asks for the user's own training data. It deletes itself.
class TrainingFilesDialog : public QDialog {
  Q_OBJECT

 public:
  TrainingFilesDialog(const TrainingFiles& files, QWidget* parent);

  TrainingFiles files() const;

 private:
  enum class Content { Samples, Labels };

  QLineEdit* addPath(const char* name, const QString& caption, const QString& hint, Content content,
                     const std::filesystem::path& path);

  QFormLayout* form_;
  QLineEdit* samples_;
  QLineEdit* labels_;
  QLineEdit* testSamples_;
  QLineEdit* testLabels_;
  QLineEdit* labelColumn_;
};

}  // namespace ligar
