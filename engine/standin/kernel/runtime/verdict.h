#pragma once

#include "core.h"

// What can only be found once a core, or the whole run, has ended.
namespace standin::device {

void judgeCore(const Core& core);
void judgeRun();

} // namespace standin::device
