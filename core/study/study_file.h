#pragma once

#include "core/study/study.h"

// The .ligar file. docs/studies.md lists its keys. Reading and writing throw InputError.
namespace ligar {

/// Whether the file is named or starts like a study.
bool looksLikeStudy(const std::filesystem::path& path);

/// Its results are unchecked against its inputs until loadStudyInputs().
Study readStudy(const std::filesystem::path& path);

struct OpenedStudy {
  Study study;
  Inputs inputs;
};

/// readStudy() and loadStudyInputs().
OpenedStudy openStudy(const std::filesystem::path& path);

/// The file's content, with paths relative to the folder of `path`.
std::string studyText(const Study& study, const std::filesystem::path& path);

/// The SHA-256 of the study that is there now, to compare with an origin's. Empty if there is none.
std::string storedStudyDigest(const std::filesystem::path& path);

/// A recovery copy is a study file that also records the study's origin.
std::string recoveryText(const Study& study, const std::filesystem::path& path);
Study readRecoveryCopy(const std::filesystem::path& path);

}  // namespace ligar
