#include "model/stub/project_request.h"

#include "tree/project_settings.h"

namespace opwright::model {

channel::ChannelRequest inProject(channel::ChannelRequest request, Workspace& workspace,
                                  const QString& path)
{
    request.snapshot = workspace.documents().snapshot();
    // Problems tells of settings that cannot be read.
    if (const auto settings = tree::settingsFor(path.toStdString())) {
        std::ranges::copy((*settings)->includeFolders, std::back_inserter(request.includeFolders));
        std::ranges::copy((*settings)->defines, std::back_inserter(request.defines));
    }
    return request;
}

} // namespace opwright::model
