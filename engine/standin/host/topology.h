#pragma once

#include "types.h"

namespace ge {

/// How the chips of a communication group are linked. Only a running job knows that, so asking
/// ends the case. Trees also keep their own copies of this declaration.
class HcomTopoInfo
{
public:
    static HcomTopoInfo& Instance();
    Status GetGroupRankSize(const char* group, int64_t& ranks);
};

} // namespace ge
