#include "widgets/failure_wording.h"

#include <QObject>
#include <array>
#include <cmath>

#include "widgets/wording.h"

namespace ligar {
namespace {

QString sentence(const cause::Overflow& why) {
  return QObject::tr("The bounds overflow from layer %1 on, for %2 of the samples (no. %3).")
      .arg(formatCount(why.layer + 1), formatCount(why.samples.size()), sampleNumbers(why.samples));
}

QString sentence(cause::NoAllocation) {
  return QObject::tr("No iteration gave a guarantee.");
}

QString sentence(cause::RangeTooWide why) {
  return QObject::tr(
             "The range of layer %1, ±%2, is too wide for a polynomial with a proven error.")
      .arg(why.layer + 1)
      .arg(formatNumber(why.scale));
}

QString sentence(cause::UnprovenPolynomial why) {
  return QObject::tr("The polynomial of layer %1 has no proven error.").arg(why.layer + 1);
}

QString sentence(const cause::Escape& why) {
  return QObject::tr(
             "The potential of neuron %1 in layer %2 could not be proven to stay in its interval.")
      .arg(formatCount(why.neuron + 1), formatCount(why.layer + 1));
}

QString sentence(cause::AboveTolerance why) {
  return QObject::tr("No design was found for δ<sub>y</sub> = %1.")
      .arg(formatExactly(why.outputTolerance));
}

QString sentence(cause::AboveErrorLimit why) {
  return QObject::tr("Even the most exact polynomials err by more than δ<sub>ε</sub> = %1.")
      .arg(formatExactly(why.errorLimit));
}

QString sentence(cause::TooShallow why) {
  return QObject::tr("No design fits the depth limit of %1.").arg(why.depthLimit);
}

/// For the causes that only a design file can have, which the window does not read.
QString sentence(const auto& why) requires std::same_as<decltype(why), const cause::Overclaim&> ||
    std::same_as<decltype(why), const cause::WrongActivation&> {
  return QString::fromStdString(describe({why})).toHtmlEscaped();
}

QString sentence(cause::HeldOutEscapes) {
  return QObject::tr(
      "The margin is too small. An input that escapes gives garbage, not a small error.");
}

QString sentence(cause::HeldOutBeyondAnyMargin) {
  return QObject::tr(
      "An input that escapes gives garbage, not a small error. No margin would have held these, "
      "since they move neurons that the samples hardly do.");
}

QString sentence(cause::HeldOutErrors) {
  return QObject::tr("Some held-out samples exceed δ<sub>y</sub>.");
}

QString sentence(cause::LikelyEscapes why) {
  if (why.total == 1)
    return QObject::tr("One sample cannot show the ranges that other inputs need.");
  return QObject::tr("Other inputs are likely to escape, which gives garbage, not a small error.");
}

QString sentence(cause::OnlyMeasured) {
  return QObject::tr("Nothing is proven, for any input.");
}

QString sentence(cause::MeasuredAboveTolerance why) {
  if (std::isinf(why.error)) return QObject::tr("The errors carry a sample out of its interval.");
  return QObject::tr("The least error that was measured is %1, above δ<sub>y</sub> = %2.")
      .arg(formatBound(why.error), formatExactly(why.outputTolerance));
}

QString sentence(cause::LargeNetwork why) {
  return QObject::
      tr("A proof looks out of reach. With %1 neurons and %2 million connections each sample is "
         "slow to bound, and the worst cases of all neurons add up to far more levels than real "
         "errors need.")
          .arg(formatCount(why.neurons),
               formatCount(std::llround(static_cast<double>(why.connections) / 1e6)));
}

QString phrase(Remedy remedy) {
  const std::array phrases{
      QObject::tr("a smaller δ<sub>x</sub>"), QObject::tr("a larger δ<sub>x</sub>"),
      QObject::tr("a smaller box"),           QObject::tr("a smaller δ<sub>ε</sub>"),
      QObject::tr("a larger δ<sub>y</sub>"),  QObject::tr("a smaller margin"),
      QObject::tr("a larger margin"),         QObject::tr("a lower coverage"),
      QObject::tr("a smaller noise reserve"), QObject::tr("more samples"),
      QObject::tr("a range for each layer"),  QObject::tr("certifying every input"),
      QObject::tr("a design on samples"),     QObject::tr("a measured design")};
  static_assert(phrases.size() == kRemedies);
  return phrases.at(static_cast<std::size_t>(remedy));
}

}  // namespace

QString failureText(const Failure& failure) {
  QStringList sentences{std::visit([](const auto& why) { return sentence(why); }, failure.cause)};
  if (const auto& wide = failure.wideLayer) {
    sentences
        << QObject::tr(
               "The box is too wide for layer %1, whose potentials are only proven within ±%2.")
               .arg(wide->layer + 1)
               .arg(formatBound(wide->magnitude));
  }
  const auto& [tolerance, errorLimit, depthLimit, margin] = failure.sufficient;
  if (tolerance)
    sentences << QObject::tr("The smallest δ<sub>y</sub> that can be met is <b>%1</b>.")
                     .arg(formatBound(*tolerance));
  if (errorLimit)
    sentences << QObject::tr("Raise δ<sub>ε</sub> to <b>%1</b>.").arg(formatBound(*errorLimit));
  if (depthLimit) sentences << QObject::tr("The least depth is <b>%1</b>.").arg(*depthLimit);
  if (margin)
    sentences << QObject::tr("A margin of about %1 would have held these samples.")
                     .arg(formatExactly(*margin));
  QString remedies;
  for (const Remedy remedy : failure.remedies) {
    const QString joined =
        remedy == failure.remedies.back() ? QObject::tr("%1 or %2") : QObject::tr("%1, %2");
    remedies = remedies.isEmpty() ? phrase(remedy) : joined.arg(remedies, phrase(remedy));
  }
  if (!remedies.isEmpty()) sentences << QObject::tr("Try %1.").arg(remedies);
  return sentences.join(' ');
}

QString sampleNumbers(std::span<const std::size_t> samples) {
  constexpr std::size_t kListed = 6;
  QStringList numbers;
  for (const std::size_t sample : samples.first(std::min(samples.size(), kListed)))
    numbers << formatCount(sample + 1);
  if (samples.size() <= kListed) return numbers.join(", ");
  return QObject::tr("%1 and %2 more on the Samples page")
      .arg(numbers.join(", "))
      .arg(samples.size() - kListed);
}

QString measuringHelp() {
  return QObject::tr(
      "A measured design runs the polynomials on the samples and keeps the shallowest that stay "
      "within half of δy. It is quick and takes few levels, but proves nothing.");
}

QString cheaperBoundsNote() {
  return QObject::tr(
      "The network is too large for linear bounds throughout, so cheaper ones were used. They are "
      "sound, but looser.");
}

}  // namespace ligar
