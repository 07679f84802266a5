#include "app/cli/kernel/kernel_commands.h"

#include "app/cli/commands.h"
#include "core/files.h"
#include "tree/project_settings.h"

#include <algorithm>

namespace opwright::cli {

std::vector<Command> kernelCommands()
{
    return {stubCommand(), channelCommand()};
}

Result<channel::ChannelRequest> kernelScanRequest(const Arguments& arguments)
{
    for (const std::string& folder : arguments.values("-I")) {
        if (!isFolder(folder))
            return ioError(Message::tr("{} is not a folder", folder));
    }
    return tree::settingsFor(arguments.value("FILE"))
        .map([&](const tree::SharedSettings& settings) {
            channel::ChannelRequest request{.includeFolders = arguments.values("-I"),
                                            .defines = settings->defines};
            std::ranges::copy(settings->includeFolders, std::back_inserter(request.includeFolders));
            std::ranges::copy(arguments.values("-D"), std::back_inserter(request.defines));
            return request;
        });
}

} // namespace opwright::cli
