#include "channel/survey.h"

#include "channel/infer.h"
#include "channel/kernel_object.h"
#include "channel/little_endian.h"
#include "core/files.h"
#include "core/parallel.h"
#include "core/text.h"
#include "tree/includes.h"
#include "tree/names.h"
#include "tree/operators.h"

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
std::optional<SurveyRow> sourceRow(const Source& file, const ChannelRequest& request,
                                   tree::IncludeSearch& includes)
{
    // An operator's kernel may take `__global__` from a macro.
    const bool isOperatorKernel = file->path().ends_with(".cpp")
        && !tree::isTestPath(file->path(), tree::operatorFolderOf(file->path()))
        && file->path().find(formatted("{}/", tree::kernelFolderName)) != std::string::npos;
    if (request.method == Method::Opcodes
        || (!isOperatorKernel && file->bytes().find("__global__") == std::string_view::npos))
        return std::nullopt;
    cpp::FileCache cache;
    const Result<KernelSource> kernel = readKernelSource(file, request, cache, includes);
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
    return tree::isSourceName(fileName) || tree::isHeaderName(fileName) || fileName.ends_with(".o");
}

Survey surveyFolder(const std::string& folder, const ChannelRequest& request)
{
    return surveyTree(tree::walk(absolutePath(folder), request.progress), request);
}

Survey surveyTree(const tree::Tree& walked, const ChannelRequest& request)
{
    const std::vector<std::string> paths = walked.filesNamed(mayHoldKernel);
    tree::IncludeSearch includes;
    std::vector<Result<std::optional<SurveyRow>>> found(paths.size());
    forEachInParallel(found.size(), request.progress, [&](std::size_t index) {
        found[index] = request.snapshot.read(paths[index]).map([&](const Source& file) {
            return isObjectFile(*file) ? objectRow(file, request)
                                       : sourceRow(file, request, includes);
        });
    });

    Survey survey{{}, walked.errors};
    for (Result<std::optional<SurveyRow>>& row : found) {
        if (!row)
            survey.errors.push_back(row.error());
        else if (*row)
            survey.rows.push_back(std::move(**row));
    }
    return survey;
}

std::vector<std::string> kernelsMeantBy(const std::string& path)
{
    const std::optional<std::string> folder = tree::findOperatorFolder(path);
    if (!folder)
        return {};
    if (!isFolder(path)) {
        const Result<Source> file = readSource(path);
        if (!file || isObjectFile(**file) || containsAny((*file)->bytes(), {"__global__"})
            || tree::partOf(absolutePath(path), *folder) == tree::Part::Kernel)
            return {};
    }
    tree::Tree walked = tree::walk(*folder);
    std::erase_if(walked.files, [&](const std::string& file) {
        return tree::partOf(file, *folder) != tree::Part::Kernel;
    });
    std::vector<std::string> paths;
    for (const SurveyRow& row : surveyTree(walked, {.method = Method::Shipped}).rows)
        paths.push_back(row.path);
    return paths;
}

} // namespace opwright::channel
