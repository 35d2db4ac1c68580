#pragma once

#include "core/encryption/schedule.h"

namespace ligar::test {

/// Carries out a schedule's files on slots of doubles, with one batch of inputs. It fails the test
/// if a step lacks a level, or a polynomial or a bootstrap gets a slot outside [−1, 1].
Matrix runOnClearSlots(const encryption::Schedule& schedule, const Matrix& inputs);

}  // namespace ligar::test
