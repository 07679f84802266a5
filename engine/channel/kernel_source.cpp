#include "channel/kernel_source.h"

#include "channel/include_search.h"

#include <algorithm>

namespace opwright::channel {
namespace {

/// Appends the values of `-Xvalue` and `-X value` among a compiler's options.
void appendOptionValues(std::vector<std::string>& values, std::string_view flag,
                        const std::vector<std::string>& options)
{
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (options[index] == flag && index + 1 < options.size())
            values.push_back(options[++index]);
        else if (options[index].starts_with(flag))
            values.push_back(options[index].substr(flag.size()));
    }
}

cpp::Options scanOptions(const ChannelRequest& request)
{
    cpp::Options options{.includeFolders = request.includeFolders,
                         .defines = request.defines,
                         // Kernels that also build for the CPU define these away.
                         .keptMacros = {"__global__", "__aicore__", "__gm__", "__vector__",
                                        "__cube__", "__mix__", "GM_ADDR", "KERNEL_TASK_TYPE",
                                        "KERNEL_TASK_TYPE_DEFAULT", "REGIST_MATMUL_OBJ"},
                         .unknownMacros = cpp::UnknownMacros::KeepBranches,
                         .progress = request.progress};
    appendOptionValues(options.includeFolders, "-I", request.compilerOptions);
    appendOptionValues(options.defines, "-D", request.compilerOptions);
    return options;
}

} // namespace

Result<KernelSource> readKernelSource(const Source& source, const ChannelRequest& request)
{
    if (source->bytes().find('\0') != std::string_view::npos)
        return inputError(
            Message::tr("{} is not source text: it holds a zero byte", source->path()));

    cpp::Options options = scanOptions(request);
    searchAsTheBuildDoes(options, source->path());
    KernelSource kernel{cpp::preprocess(source, options), {}};
    if (const Result<> whole = requireNoErrors(kernel.unit.diagnostics); !whole)
        return Failure(whole.error());

    kernel.entries = stub::findEntries(kernel.unit.tokens);
    const auto isIncluded = [&](const stub::KernelEntry& entry) {
        return entry.source != kernel.source();
    };
    if (!std::ranges::all_of(kernel.entries, isIncluded))
        std::erase_if(kernel.entries, isIncluded);
    return kernel;
}

} // namespace opwright::channel
