#pragma once

#include "app/explorer/model/uld_job.h"
#include "app/explorer/pages/improve/settings_panel.h"

namespace ligar {

class Document;

/// The data, the model and how it is trained.
class UldControls : public SettingsPanel {
  Q_OBJECT

 public:
  UldControls(const Document& document, const std::optional<UldRequest>& start, QWidget* parent);

  UldRequest request() const;
  void setOptions(const training::TrainingOptions& options);

 private:
  void addMainRow();
  void addMoreRow();
  void addModel();
  void keepToPolynomialModels();

  const Document& document_;
  DataSource source_ = DataSource::Fashion;
  TrainingFiles files_;
  training::TrainingOptions options_;
};

}  // namespace ligar
