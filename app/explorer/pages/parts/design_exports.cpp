#include "app/explorer/pages/parts/design_exports.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "app/explorer/model/design_job.h"
#include "core/export/export_statement.h"
#include "core/study/program_export.h"
#include "core/support/files.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/export/export_file.h"
#include "widgets/wording.h"

namespace ligar {

DesignExports::DesignExports(const DesignJob& job, Offer offer, QWidget* parent)
    : QWidget(parent), job_(job) {
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(new QLabel(tr("Export:"), this));
  if (offer == Offer::Program) {
    add("Program", tr("Program"),
        tr("Go modules for a client and a server, which run the whole network encrypted"), {},
        [this] { return programWriter(); });
    return;
  }
  add("File", tr("Design"),
      tr("The coefficients and scales. “ligar verify” proves a certified design again."), "json",
      [this] { return designWriter(); });
  add("Onnx", "ONNX", tr("The polynomial network as a model in double precision"), "onnx",
      [this] { return libraryWriter(ExportFormat::Onnx); });
  add("OpenFhe", "OpenFHE", tr("A C++ header with each layer's activation"), "h",
      [this] { return libraryWriter(ExportFormat::OpenFhe); });
  add("Lattigo", "Lattigo", tr("A Go file with each layer's activation"), "go",
      [this] { return libraryWriter(ExportFormat::Lattigo); });
}

void DesignExports::add(const QString& name, const QString& label, const QString& help,
                        const QString& extension, const std::function<Writer()>& makeWriter) {
  QPushButton* button = pushButton("exportDesign" + name, label + "…", help, this);
  button->setAccessibleName(tr("Export: %1").arg(label));
  layout()->addWidget(button);
  connect(button, &QPushButton::clicked, this, [=, this] {
    const Writer writer = makeWriter();
    // The window is the parent, since these buttons can be disabled while a dialog is open.
    const auto save = [=, parent = window()] {
      if (extension.isEmpty()) {
        askAndSave(parent, "program", {}, writer);
      } else {
        askAndSave(parent, "design." + extension, {QString("%1 (*.%2)").arg(label, extension)},
                   writer);
      }
    };
    const std::optional<HoldoutReport>& report = job_.report();
    const FoundDesign& found = *job_.found();
    const bool isOneBox =
        !found.request.samples->radii.empty() && found.result.design.covered.size() == 1;
    if (report && (report->escaped > 0 || report->exceeded > 0)) {
      confirmExport(
          tr("This design fails on unseen inputs"),
          tr("Of %1 held-out samples, %2 leave a polynomial's interval and %3 err by more than δy. "
             "No certificate covers such inputs, and under encryption nobody can notice them.")
              .arg(formatCount(report->count), formatCount(report->escaped),
                   formatCount(report->exceeded)),
          save);
    } else if (extension.isEmpty() && !isOneBox) {
      confirmExport(tr("This design covers only its samples"),
                    tr("The client cannot tell whether an input is in range. One that is not gives "
                       "a wrong result. Choose Every input to export a program that checks."),
                    save);
    } else {
      save();
    }
  });
}

void DesignExports::confirmExport(const QString& title, const QString& text,
                                  const std::function<void()>& save) {
  QMessageBox* box = newWarning(window(), "escapeWarning", title, text, QMessageBox::Cancel);
  connect(addChoice(*box, "exportAnyway", tr("Export Anyway")), &QPushButton::clicked, window(),
          save, Qt::QueuedConnection);
  box->setDefaultButton(QMessageBox::Cancel);
  box->open();
}

DesignExports::Writer DesignExports::designWriter() const {
  return [found = job_.found(), report = job_.heldOutReport(), holdout = job_.holdout(),
          levels = job_.levelsBetween(), whole = job_.wholeBoxCost(),
          isUnseen = job_.isHoldoutUnseen()](const auto& path) {
    const DesignRequest& request = found->request;
    writeFile(
        path,
        designText({*request.network, request.samples->first(request.sampleCount), request.reading},
                   found->result, report ? &*report : nullptr,
                   {report ? &holdout->source : nullptr, levels, whole ? &*whole : nullptr,
                    whole ? std::optional(request.wholeBox->origin) : std::nullopt, isUnseen}));
  };
}

DesignOrigin DesignExports::getOrigin() const {
  std::optional<HeldOutCounts> heldOut;
  if (const auto report = job_.heldOutReport())
    heldOut = {report->count, report->escaped, report->exceeded, job_.isHoldoutUnseen()};
  const DesignRequest& request = job_.found()->request;
  return originOf(*request.samples, request.reading, heldOut);
}

ExportCertificate DesignExports::certificate(ExportFormat format) const {
  const DesignResult& result = job_.found()->result;
  ExportCertificate certificate =
      exportCertificate(result.verdict.provenError, getOrigin(), format);
  if (result.measurement) certificate.measuredError = result.measurement->error;
  return certificate;
}

DesignExports::Writer DesignExports::libraryWriter(ExportFormat format) const {
  return [found = job_.found(), certificate = certificate(format), format](const auto& path) {
    writeFile(path,
              exportDesign(*found->request.network, found->result.design, format, certificate));
  };
}

DesignExports::Writer DesignExports::programWriter() const {
  // Like a model, a program takes the inputs as they are.
  return [found = job_.found(), origin = getOrigin(),
          certificate = certificate(ExportFormat::Onnx)](const auto& directory) {
    const DesignRequest& request = found->request;
    const Samples samples = request.samples->first(request.sampleCount);
    const ProgramSource source{*request.network,
                               found->result.design,
                               {samples, &found->result.verdict},
                               origin,
                               certificate};
    exportProgram(directory, source, planProgram(source).value());
  };
}

}  // namespace ligar
