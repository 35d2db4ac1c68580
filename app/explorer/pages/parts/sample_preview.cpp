#include "app/explorer/pages/parts/sample_preview.h"

#include <QEvent>
#include <set>

#include "app/explorer/model/document.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/plot/colors.h"
#include "widgets/wording.h"

namespace ligar {

SamplePreview::SamplePreview(const Document& document, QWidget* parent)
    : QLabel(parent), document_(document) {
  setObjectName("samplePreview");
  setTextFormat(Qt::RichText);
  setTextInteractionFlags(Qt::TextSelectableByMouse);
  setWordWrap(true);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setMargin(6);
  styleAsCard(*this);
  connect(&document, &Document::inputsChanged, this, &SamplePreview::refresh);
  refresh();
}

QStringList SamplePreview::warnings(const Inputs& inputs) {
  QStringList sentences;
  for (const SampleWarning& warning : inputs.warnings) sentences << wording(warning);
  const auto addGuesses = [&](const auto& part) {
    if (!part) return;
    for (const std::string& guess : part->source.guesses)
      sentences << QString::fromStdString(part->source.name + ": " + guess);
  };
  addGuesses(inputs.network);
  addGuesses(inputs.samples);
  addGuesses(inputs.holdout);
  return sentences;
}

QString SamplePreview::wording(const SampleWarning& warning) {
  using enum SampleWarning::Kind;
  if (warning.kind == LooksUnscaled) {
    return tr("The values are whole numbers up to %1, like unscaled pixels. If the "
              "network takes 0 to 1, set the scale to 1/255 in File ▸ Input Options.")
        .arg(formatNumber(warning.value));
  }
  if (warning.kind == AccuracyAtChance) {
    const QString advice =
        tr("If the images are stored pixel by pixel, choose “Channels last” there.");
    return tr("The accuracy is %1 %, and guessing gives %2 %. Check the scale, the "
              "normalisation and the labels in File ▸ Input Options.")
               .arg(formatNumber(100 * warning.value), formatNumber(100 * warning.reference)) +
           (warning.mayBeChannelsLast ? ' ' + advice : QString());
  }
  if (warning.kind == OutsideLimits) {
    constexpr std::size_t kMostListed = 10;
    QStringList listed;
    for (const std::size_t input :
         std::span(warning.inputs).first(std::min(warning.inputs.size(), kMostListed)))
      listed << formatCount(input + 1);
    if (warning.inputs.size() > kMostListed) listed << "…";
    const QString advice =
        tr("If the values are in the file's normalised units, say so in File ▸ Input Options.");
    return tr("The network clamps these inputs to the limits in its file: %1. Results hold for the "
              "clamped values.")
               .arg(listed.join(", ")) +
           (warning.mayBeNormalised ? ' ' + advice : QString());
  }
  return tr("The labels reach %1, but the network has %2 classes, counted from 0.")
      .arg(formatExactly(warning.value), formatExactly(warning.reference));
}

QString SamplePreview::name(const Inputs& inputs) {
  return inputs.sources.reading().box ? tr("Box")
                                      : QString::fromStdString(inputs.samples->source.name);
}

void SamplePreview::changeEvent(QEvent* event) {
  QLabel::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) refresh();
}

QString SamplePreview::facts(const Inputs& inputs) {
  const Samples& samples = *inputs.samples;
  QStringList shape;
  for (const std::size_t length : samples.shape) shape << formatCount(length);
  const std::set<int> classes(samples.labels.begin(), samples.labels.end());
  return QStringList{
      "<b>" + name(inputs).toHtmlEscaped() + "</b>",
      (samples.radii.empty() ? tr("Samples: %1") : tr("Boxes: %1")).arg(samples.size()),
      tr("Shape: %1").arg(shape.isEmpty() ? "1" : shape.join(" × ")),
      tr("Values: %1 to %2")
          .arg(formatNumber(inputs.valueRange.lower), formatNumber(inputs.valueRange.upper)),
      classes.empty() ? tr("No labels")
                      : tr("Labels: %1 to %2, %3 in use")
                            .arg(*classes.begin())
                            .arg(*classes.rbegin())
                            .arg(classes.size())}
      .join(" · ");
}

void SamplePreview::refresh() {
  const Inputs& inputs = document_.inputs();
  if (!inputs.samples) return setText(tr("No samples are open"));
  QStringList lines{facts(inputs)};
  QStringList notes;
  const Provenance& source = inputs.samples->source;
  for (const std::string& note : source.notes) {
    if (!source.isGuess(note)) notes << QString::fromStdString(note).toHtmlEscaped();
  }
  if (!notes.isEmpty()) lines << notes.join(' ');
  const QColor color = standingColor(Standing::Provisional, palette());
  for (const QString& warning : warnings(inputs))
    lines << emphasised("⚠ " + warning.toHtmlEscaped(), color);
  setText(lines.join("<br>"));
}

}  // namespace ligar
