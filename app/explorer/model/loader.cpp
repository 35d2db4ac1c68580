#include "app/explorer/model/loader.h"

#include <utility>

#include "core/support/refusal.h"

namespace ligar {
Loader::Loader(const Document& document) : document_(document) {
  connect(&runner_, &JobRunner::failed, this, &Loader::failed);
  connect(&runner_, &JobRunner::finished, this, [this] {
    if (!result_ || result_->amends || !document_.hasUnsavedWork()) return finishRequest();
    if (document_.hasPins() && !result_->endsStudy()) return finishRequest();
    emit busyChanged();
    emit unsavedWorkInTheWay();
  });
}

void Loader::open(LaunchRequest request) {
  enqueue(
      [this, request = std::move(request)](const Inputs& open, const JobRunner::Deliver& deliver) {
        if (request.files.empty()) return readExample(request);
        std::optional<StudyAt> study = readAnyStudy(request);
        if (!study) return readFiles(request, open);
        return readStudyInputs({.request = request, .study = std::move(study)}, deliver);
      });
}

void Loader::openHoldout(std::vector<std::filesystem::path> files) {
  enqueue([files = std::move(files)](const Inputs& open, const JobRunner::Deliver&) {
    return readHoldout(files, open);
  });
}

void Loader::reread(InputReading reading) {
  enqueue([reading = std::move(reading)](const Inputs& open, const JobRunner::Deliver&) {
    return Loaded{.inputs = readAgain(open.sources, reading), .edited = true};
  });
}

void Loader::restore(InputSources sources, Run pin) {
  enqueue([sources = std::move(sources), pin = std::move(pin)](const Inputs&,
                                                               const JobRunner::Deliver&) {
    Study study{.sources = sources, .current = pin};
    return Loaded{.inputs = loadStudyInputs(study), .restores = pin};
  });
}

void Loader::openTuned(InputSources sources, Run run) {
  enqueue([sources = std::move(sources), run = std::move(run)](const Inputs&,
                                                               const JobRunner::Deliver&) {
    return Loaded{.inputs = readInputs({sources}), .restores = run, .isTuned = true};
  });
}

void Loader::startAfresh() {
  enqueue([](const Inputs& open, const JobRunner::Deliver&) {
    return Loaded{.inputs = open, .startsAfresh = true};
  });
}

void Loader::resume(StudyAt study, LaunchRequest request) {
  enqueue([this, attempt = Loaded{.request = std::move(request), .study = std::move(study)}](
              const Inputs&, const JobRunner::Deliver& deliver) {
    return readStudyInputs(attempt, deliver);
  });
}

void Loader::answer(Answer answer) {
  if (answer != Answer::Discard) result_.reset();
  // What was read may be the very file that has just been saved.
  if (answer == Answer::Saved) return readNext();
  finishRequest();
}

Loaded Loader::readStudyInputs(Loaded attempt, const JobRunner::Deliver& deliver) {
  try {
    attempt.inputs = loadStudyInputs(attempt.study->study);
  } catch (const InputProblem& problem) {
    deliver([this, attempt, problem] { emit inputProblem(attempt, problem); });
  } catch (const InputError& error) {
    refuse("{}: {}", attempt.study->file.filename().string(), error.what());
  }
  return attempt;
}

void Loader::enqueue(Read read) {
  emit started();
  requests_.push_back(std::move(read));
  if (requests_.size() == 1) readNext();
}

void Loader::readNext() {
  runner_.start([this, read = requests_.front(), open = document_.inputs()](
                    const JobControl&, const JobRunner::Deliver& deliver) {
    Loaded result = read(open, deliver);
    if (result.study && !result.inputs.complete()) return;
    deliver([this, result = std::move(result)] { result_ = result; });
  });
  emit busyChanged();
}

void Loader::finishRequest() {
  if (const auto result = std::exchange(result_, std::nullopt)) emit loaded(*result);
  requests_.pop_front();
  if (!requests_.empty()) return readNext();
  emit busyChanged();
}

}  // namespace ligar
