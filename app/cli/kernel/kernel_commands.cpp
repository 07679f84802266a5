#include "app/cli/kernel/kernel_commands.h"

#include "app/cli/commands.h"
#include "core/files.h"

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
    return channel::ChannelRequest{.includeFolders = arguments.values("-I"),
                                   .defines = arguments.values("-D")};
}

} // namespace opwright::cli
