#include "channel/survey.h"

#include "channel/infer.h"
#include "channel/kernel_object.h"
#include "channel/little_endian.h"
#include "core/files.h"
#include "core/walk.h"

#include <elf.h>

#include <algorithm>
#include <array>

namespace opwright::channel {
namespace {

SurveyRow rowOf(const Source& file, Result<Kernel> kernel)
{
    if (!kernel)
        return {file->path(), {}, Failure(kernel.error())};
    SurveyRow row{file->path(), {}, std::move(kernel->verdict)};
    row.verdict->evidence.clear();
    for (const stub::KernelEntry& entry : kernel->entries) {
        if (row.entries.empty() || row.entries.back().name != entry.name)
            row.entries.push_back(
                {entry.name, entry.source == file ? entry.position() : Position()});
    }
    return row;
}

std::optional<SurveyRow> objectRow(const Source& file, const ChannelRequest& request)
{
    if (request.method == Method::Api || request.method == Method::Compile
        || load<std::uint16_t>(file->bytes(), offsetof(Elf64_Ehdr, e_machine)) != ascendMachine)
        return std::nullopt;
    return rowOf(file, inferChannel(file, request));
}

/// A source that cannot be scanned gets a row, which shows why.
std::optional<SurveyRow> sourceRow(const Source& file, const ChannelRequest& request)
{
    // An operator's kernel may take `__global__` from a macro.
    const bool isOperatorKernel =
        file->path().ends_with(".cpp") && file->path().find("op_kernel/") != std::string::npos;
    if (request.method == Method::Opcodes
        || (!isOperatorKernel && file->bytes().find("__global__") == std::string_view::npos))
        return std::nullopt;
    const Result<KernelSource> kernel = readKernelSource(file, request);
    if (!kernel)
        return rowOf(file, Failure(kernel.error()));
    if (std::ranges::none_of(kernel->entries, [&](const stub::KernelEntry& entry) {
            return entry.isDefinition && (isOperatorKernel || entry.source == kernel->source());
        }))
        return std::nullopt;
    return rowOf(file, inferChannel(*kernel, request));
}

} // namespace

bool mayHoldKernel(std::string_view fileName)
{
    constexpr std::array<std::string_view, 8> endings{".cpp", ".cc", ".cxx", ".asc",
                                                      ".cce", ".h",  ".hpp", ".o"};
    return std::ranges::any_of(endings,
                               [&](std::string_view ending) { return fileName.ends_with(ending); });
}

Survey surveyFolder(const std::string& folder, const ChannelRequest& request)
{
    Walk walk = walkFolder(absolutePath(folder), mayHoldKernel, request.progress);
    Survey survey{{}, std::move(walk.errors)};
    request.progress.begin(walk.files.size());
    for (const std::string& path : walk.files) {
        if (request.progress.cancelled())
            break;
        const Result<Source> file = readSource(path);
        if (!file)
            survey.errors.push_back(file.error());
        else if (std::optional<SurveyRow> row =
                     isObjectFile(**file) ? objectRow(*file, request) : sourceRow(*file, request))
            survey.rows.push_back(std::move(*row));
        request.progress.advance();
    }
    return survey;
}

} // namespace opwright::channel
