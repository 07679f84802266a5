#pragma once

#include "channel/request.h"
#include "model/common/workspace.h"

namespace opwright::model {

/// `request` with the unsaved text, and with the include folders and macros of the project's
/// settings for `path`.
channel::ChannelRequest inProject(channel::ChannelRequest request, Workspace& workspace,
                                  const QString& path);

} // namespace opwright::model
