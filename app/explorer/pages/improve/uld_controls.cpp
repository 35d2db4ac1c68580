#include "app/explorer/pages/improve/uld_controls.h"

#include <QComboBox>
#include <limits>

#include "app/explorer/model/document.h"
#include "core/training/models/model_kinds.h"
#include "core/training/operators/inverse_root.h"

namespace ligar {
namespace {

/// Such as "-cnn".
std::string shapeOf(const std::string& model) {
  return model.substr(model.rfind('-'));
}

}  // namespace

UldControls::UldControls(const Document& document, const std::optional<UldRequest>& start,
                         QWidget* parent)
    : SettingsPanel("uldControls", parent), document_(document) {
  addMainRow();
  addMoreRow();
  options_.model.name = "uld-mlp";
  if (start) {
    source_ = start->data.source;
    files_ = start->data.files;
  }
  setOptions(start ? start->options
                   : withSuitableSchedule(withSuitableShape(options_, source_), source_));
  connect(&document, &Document::inputsChanged, this, &UldControls::changed);
}

UldRequest UldControls::request() const {
  DataChoice data{source_};
  if (source_ == DataSource::Study) data.study = document_.inputs().samples;
  if (source_ == DataSource::Files) data.files = files_;
  return {data, options_};
}

void UldControls::setOptions(const training::TrainingOptions& options) {
  options_ = options;
  refresh();
}

void UldControls::keepToPolynomialModels() {
  enableWhile([this] { return training::isPolynomial(options_.model.name); });
}

void UldControls::addMainRow() {
  training::ModelOptions& model = options_.model;
  using enum DataSource;
  addSource("uldData", {Fashion, Spirals, FullFashion, Study, Files}, source_, files_,
            [this](DataSource source) {
              if (std::exchange(source_, source) != source)
                options_ = withSuitableSchedule(withSuitableShape(options_, source), source);
            });
  addModel();
  addWhole({"uldWidth", tr("Width"),
            tr("An MLP's neurons a layer, a CNN's first channels or a ViT's token width")},
           model.width, 1, 4096);
  addWhole({"uldDepth", tr("Depth"), tr("An MLP's hidden layers, or the blocks of a CNN or ViT")},
           model.depth, 1, 64);
  addWhole({"uldEpochs", tr("Epochs"), tr("Passes over the training samples")}, options_.epochs, 1,
           1000);
  addWhole({"uldDegree", tr("Degree"), tr("The degree of each learnt activation")},
           model.polynomial.degree, 2, 3);
  keepToPolynomialModels();
  addNumber({"uldK", "<i>k</i>", tr("The norms are safe while v is at most k")}, model.polynomial.k,
            {training::kLeastK, training::kLimitOfK - 0.001}, 0.1);
  keepToPolynomialModels();
}

void UldControls::addMoreRow() {
  addHiddenRow("uldMore");

  constexpr std::array kFactorNames{"uldFactor0", "uldFactor1", "uldFactor2", "uldFactor3"};
  training::PolynomialOptions& polynomial = options_.model.polynomial;
  for (std::size_t i = 0; i < kFactorNames.size(); ++i) {
    addNumber({kFactorNames[i], tr("Factor <i>c</i><sub>%1</sub>").arg(i),
               tr("The fixed factor of the activations' term of degree %1").arg(i)},
              polynomial.factors[i], {0, 1000}, polynomial.factors[i] / 10);
    keepToPolynomialModels();
  }
  addNumber({"uldMeanPenalty", "λ<sub>1</sub>", tr("The weight of the penalty on v")},
            polynomial.meanPenalty, {0, 1000}, 0.01);
  keepToPolynomialModels();
  addNumber({"uldSpreadPenalty", "λ<sub>2</sub>", tr("The weight of the penalty on (v − 1)²")},
            polynomial.spreadPenalty, {0, 1000}, 0.05);
  keepToPolynomialModels();
  addNumber({"uldDropout", tr("Dropout"), tr("The chance that training drops an activation")},
            options_.model.dropout, {0, 0.95}, 0.05);
  addChoice({"uldNormAxis", tr("Norm axis"),
             tr("Whether each sample has its own mean and variance, or all share them")},
            polynomial.normAxis, {tr("Per sample"), tr("Shared")});
  keepToPolynomialModels();
  addNumber({"uldLearningRate", tr("Learning rate"), tr("The peak of the one-cycle schedule")},
            options_.learningRate, {1e-9, 1000}, 1e-3);
  addWhole({"uldBatchSize", tr("Batch size"), tr("The samples in one step")}, options_.batchSize, 1,
           4096);
  addWhole({"uldSeed", tr("Seed"), tr("Fixes the first weights and the order of the samples")},
           options_.seed, 0, std::numeric_limits<int>::max());
}

void UldControls::addModel() {
  auto* box = new QComboBox(this);
  for (const std::string& name : training::modelNames()) box->addItem(QString::fromStdString(name));
  add(box,
      {"uldModel", tr("Model"),
       tr("“uld” models are polynomial, “ordinary” ones are their counterparts with ReLU, "
          "LayerNorm and softmax, and “relu” ones have no norms")},
      4);
  onRefresh([this, box] {
    const QSignalBlocker blocker(box);
    box->setCurrentText(QString::fromStdString(options_.model.name));
  });
  connect(box, &QComboBox::currentTextChanged, this, [this](const QString& name) {
    const std::string before = std::exchange(options_.model.name, name.toStdString());
    const bool sameShape = shapeOf(before) == shapeOf(options_.model.name);
    setOptions(sameShape ? options_ : withSuitableShape(options_, source_));
  });
}

}  // namespace ligar
