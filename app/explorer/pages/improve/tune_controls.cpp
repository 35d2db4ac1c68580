#include "app/explorer/pages/improve/tune_controls.h"

#include "app/explorer/model/tune_job.h"

namespace ligar {

TuneControls::TuneControls(TuneSettings& settings, QWidget* parent)
    : SettingsPanel("tuneControls", parent) {
  addSource("tuneData", {DataSource::Study, DataSource::FullFashion, DataSource::Files},
            settings.source, settings.files,
            [&settings](DataSource source) { settings.source = source; });
  addWhole({"tuneLevels", tr("Levels"), tr("The most that the design for the whole box may take")},
           settings.levels, 1, 9999);
  addChoice({"tuneActivation", tr("Activations"),
             tr("What the hidden activations become. Smooth ones need far fewer levels.")},
            settings.activation, {tr("GELU for kinks"), "GELU", "SiLU", tr("Keep them")}, 4);
  addChoice({"tuneGoal", tr("Learn from"), tr("Without labels, the original gives the answers")},
            settings.goal,
            {tr("What the data have"), tr("The labels"), tr("The original’s classes"),
             tr("The original’s outputs")},
            5);
  addHiddenRow("tuneMore");
  addWhole({"tuneEpochs", tr("Epochs"), tr("Passes over the training samples")}, settings.epochs, 0,
           1000)
      ->setSpecialValueText(tr("Automatic"));
  addNumber({"tuneLearningRate", tr("Learning rate"), tr("The peak of the one-cycle schedule")},
            settings.schedule.learningRate, {1e-9, 1000}, 1e-3);
  addWhole({"tuneBatchSize", tr("Batch size"), tr("The samples in one step")},
           settings.schedule.batchSize, 1, 4096);
  addWhole({"tuneSeed", tr("Seed"), tr("Fixes the order of the samples")}, settings.schedule.seed,
           0, std::numeric_limits<int>::max());
  refresh();
}

}  // namespace ligar
