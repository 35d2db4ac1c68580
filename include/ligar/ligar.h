#pragma once

// The library's whole interface. These headers, and those that they include, are the installed
// ones. docs/install.md lists the calls that later releases keep.
#include "core/design/polynomial_network.h"
#include "core/encryption/find_design.h"
#include "core/export/design_export.h"
#include "core/import/input_normalisation.h"
#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/ligar/budget.h"
#include "core/network/evaluation.h"
#include "core/numeric/input_error.h"
#include "core/numeric/parallel.h"
