#include "standin/host/topology.h"

#include "standin/host/hooks.h"

namespace ge {

HcomTopoInfo& HcomTopoInfo::Instance()
{
    standin::missing("ge::HcomTopoInfo");
}

Status HcomTopoInfo::GetGroupRankSize(const char* /*group*/, int64_t& /*ranks*/)
{
    standin::missing("ge::HcomTopoInfo");
}

} // namespace ge
