#include "channel/survey.h"

#include "channel/infer.h"
#include "channel/kernel_object.h"
#include "channel/little_endian.h"
#include "core/files.h"
#include "core/operator_files.h"
#include "core/parallel.h"
#include "core/walk.h"

#include <elf.h>

#include <algorithm>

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
    const bool isOperatorKernel = file->path().ends_with(".cpp")
        && file->path().find(formatted("{}/", kernelFolderName)) != std::string::npos;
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
    return isSourceName(fileName) || isHeaderName(fileName) || fileName.ends_with(".o");
}

Survey surveyFolder(const std::string& folder, const ChannelRequest& request)
{
    Walk walk = walkFolder(absolutePath(folder), mayHoldKernel, request.progress);
    std::vector<Result<std::optional<SurveyRow>>> found(walk.files.size());
    forEachInParallel(found.size(), request.progress, [&](std::size_t index) {
        found[index] = readSource(walk.files[index]).map([&](const Source& file) {
            return isObjectFile(*file) ? objectRow(file, request) : sourceRow(file, request);
        });
    });

    Survey survey{{}, std::move(walk.errors)};
    for (Result<std::optional<SurveyRow>>& row : found) {
        if (!row)
            survey.errors.push_back(row.error());
        else if (*row)
            survey.rows.push_back(std::move(**row));
    }
    return survey;
}

} // namespace opwright::channel
