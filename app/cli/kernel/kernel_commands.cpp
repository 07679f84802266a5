#include "app/cli/kernel/kernel_commands.h"

#include "app/cli/commands.h"
#include "core/files.h"
#include "core/text.h"

namespace opwright::cli {

std::vector<Command> kernelCommands()
{
    return {stubCommand(), channelCommand()};
}

std::vector<Option> withKernelScanOptions(std::vector<Option> options)
{
    options.push_back({.names = "-I",
                       .valueName = "DIR",
                       .help = "A folder to search for includes",
                       .takes = Option::Takes::Many});
    options.push_back({.names = "-D",
                       .valueName = "NAME[=V]",
                       .help = "A macro to define",
                       .takes = Option::Takes::Many});
    return options;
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

std::string alignedRows(const std::vector<std::vector<std::string>>& rows, std::string_view indent)
{
    std::vector<std::size_t> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], utf16Length(row[column]));
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        std::string line(indent);
        for (std::size_t column = 0; column < row.size(); ++column)
            line.append(row[column]).append(widths[column] - utf16Length(row[column]) + 2, ' ');
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace opwright::cli
