#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>

#include "core/export/design_export.h"

namespace ligar {

class DesignJob;
struct DesignOrigin;

/// Buttons that save the job's design while it is certified.
class DesignExports : public QWidget {
  Q_OBJECT

 public:
  enum class Offer { Files, Program };

  DesignExports(const DesignJob& job, Offer offer, QWidget* parent = nullptr);

 private:
  /// Holds what was on show at the click, since the job goes on while a file is chosen.
  using Writer = std::function<void(const std::filesystem::path&)>;

  /// Without an extension it saves a folder.
  void add(const QString& name, const QString& label, const QString& help, const QString& extension,
           const std::function<Writer()>& makeWriter);
  void confirmExport(const QString& title, const QString& text, const std::function<void()>& save);
  Writer designWriter() const;
  Writer libraryWriter(ExportFormat format) const;
  Writer programWriter() const;
  DesignOrigin getOrigin() const;
  ExportCertificate certificate(ExportFormat format) const;

  const DesignJob& job_;
};

}  // namespace ligar
