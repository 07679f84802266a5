#pragma once

#include "core/operator_files.h"

namespace opwright::tree {

using opwright::hostFolderName;
using opwright::isHeaderName;
using opwright::isIniName;
using opwright::isSourceName;
using opwright::isTestPath;
using opwright::kernelFolderName;
using opwright::testedFolder;

} // namespace opwright::tree
