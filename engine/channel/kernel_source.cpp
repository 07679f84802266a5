#include "channel/kernel_source.h"

#include "core/files.h"
#include "tree/includes.h"
#include "tree/operators.h"

#include <algorithm>
#include <array>
#include <set>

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
                         .omitsInclude = isSdkHeader,
                         .progress = request.progress};
    appendOptionValues(options.includeFolders, "-I", request.compilerOptions);
    appendOptionValues(options.defines, "-D", request.compilerOptions);
    return options;
}

/// The macros by which a source tells chips, sides of a core and the CPU's twin apart.
const std::vector<std::string>& targetMacros()
{
    static const std::vector<std::string> names = [] {
        std::set<std::string> all{"__CCE_KT_TEST__", "__CCE_UT_TEST__", "ASCENDC_CPU_DEBUG",
                                  "SPLIT_CORE_CUBE", "SPLIT_CORE_VEC",  "__DAV_M200_VEC__"};
        for (const SocFamily& family : socFamilies()) {
            for (const CoreSide side : {CoreSide::Cube, CoreSide::Vector}) {
                for (const auto& macro : kernelMacros(family, side))
                    all.insert(macro.first);
            }
        }
        return std::vector(all.begin(), all.end());
    }();
    return names;
}

cpp::Options optionsFor(cpp::Options options, const SocFamily& family, CoreSide side)
{
    std::vector<std::string> defines;
    for (const auto& [name, value] : kernelMacros(family, side))
        defines.push_back(formatted("{}={}", name, value));
    if (family.hasSeparateCores())
        defines.emplace_back(side == CoreSide::Cube ? "SPLIT_CORE_CUBE" : "SPLIT_CORE_VEC");
    // The user's own come last, and so win.
    options.defines.insert(options.defines.begin(), defines.begin(), defines.end());
    options.undefines = targetMacros();
    return options;
}

bool tellsSidesApart(const cpp::Unit& unit)
{
    const auto namesSide = [](const cpp::Token& token) {
        return token.text.starts_with("SPLIT_CORE_")
            || (token.text.starts_with("__DAV_")
                && (token.text.ends_with("_CUBE__") || token.text.ends_with("_VEC__")));
    };
    return std::ranges::any_of(unit.files, [&](const cpp::SharedFile& file) {
        return std::ranges::any_of(file->directives(), [&](cpp::Tokens directive) {
            return std::ranges::any_of(directive, namesSide);
        });
    });
}

void addVectorSide(KernelSource& kernel, cpp::Unit side)
{
    cpp::Unit& unit = kernel.unit;
    const std::set<cpp::SharedFile> known(unit.files.begin(), unit.files.end());
    std::ranges::copy_if(std::span(side.files).subspan(1), std::back_inserter(unit.files),
                         [&](const cpp::SharedFile& file) { return !known.contains(file); });
    for (const cpp::Include& include : side.missingIncludes) {
        if (std::ranges::count(unit.missingIncludes, include.name, &cpp::Include::name) == 0)
            unit.missingIncludes.push_back(include);
    }
    for (const stub::KernelEntry& entry : stub::findEntries(side.tokens)) {
        if (std::ranges::none_of(kernel.entries, [&](const stub::KernelEntry& other) {
                return other.name == entry.name && other.coreAttribute == entry.coreAttribute;
            }))
            kernel.entries.push_back(entry);
    }
    kernel.vectorSide = std::move(side);
}

/// A null `family` stands for every chip at once.
Result<KernelSource> readForFamily(const Source& source, const cpp::Options& options,
                                   const SocFamily* family, cpp::FileCache& cache)
{
    const auto scan = [&](CoreSide side) {
        return cpp::preprocess(
            source, family != nullptr ? optionsFor(options, *family, side) : options, cache);
    };
    KernelSource kernel{scan(CoreSide::Cube)};
    kernel.entries = stub::findEntries(kernel.unit.tokens);
    Result<> whole = requireNoErrors(kernel.unit.diagnostics);
    if (whole && family != nullptr && family->hasSeparateCores() && tellsSidesApart(kernel.unit)) {
        addVectorSide(kernel, scan(CoreSide::Vector));
        whole = requireNoErrors(kernel.vectorSide->diagnostics);
    }
    if (!whole)
        return Failure(whole.error());

    const auto isIncluded = [&](const stub::KernelEntry& entry) {
        return entry.source->path() != kernel.source()->path();
    };
    if (!std::ranges::all_of(kernel.entries, isIncluded))
        std::erase_if(kernel.entries, isIncluded);
    return kernel;
}

/// The chosen family, unless the operator configures its binaries for other kinds of core alone.
const SocFamily* familyConfigured(const std::string& operatorFolder, const SocFamily& chosen)
{
    const SocFamily* other = nullptr;
    for (const std::string& path : folderEntries(operatorFolder + "/op_host/config")) {
        const SocFamily* family = findSocFamily(fileNameOf(path));
        if (family != nullptr && family->core == chosen.core)
            return &chosen;
        if (family != nullptr && other == nullptr)
            other = family;
    }
    return other != nullptr ? other : &chosen;
}

/// The chosen family, unless the file's place in its operator ties it to another.
const SocFamily* familyServed(const std::string& path, const SocFamily& chosen)
{
    const std::string whole = absolutePath(path);
    const std::string folder = tree::operatorFolderOf(whole);
    const std::string_view mark = socMarkIn(std::string_view(whole).substr(folder.size()));
    if (mark.empty())
        return familyConfigured(folder, chosen);
    const auto hasMark = [&](const SocFamily& family) {
        return std::ranges::count(family.marks, mark) > 0;
    };
    const auto other = std::ranges::find_if(socFamilies(), hasMark);
    const bool borrows = std::ranges::count(chosen.borrowedMarks, mark) > 0;
    return hasMark(chosen) || borrows || other == socFamilies().end() ? &chosen : &*other;
}

} // namespace

std::vector<cpp::Tokens> KernelSource::sides() const
{
    if (vectorSide)
        return {unit.tokens, vectorSide->tokens};
    return {cpp::Tokens(unit.tokens)};
}

Result<KernelSource> readKernelSource(const Source& source, const ChannelRequest& request)
{
    cpp::FileCache cache;
    tree::IncludeSearch includes;
    return readKernelSource(source, request, cache, includes);
}

Result<KernelSource> readKernelSource(const Source& source, const ChannelRequest& request,
                                      cpp::FileCache& cache, tree::IncludeSearch& includes)
{
    if (source->bytes().find('\0') != std::string_view::npos)
        return inputError(
            Message::tr("{} is not source text: it holds a zero byte", source->path()));

    request.snapshot.seed(cache);
    cpp::Options options = scanOptions(request);
    options.locateInclude = [&](const cpp::Include& include) {
        return include.angled ? std::string() : includes.find(include.name, include.source->path());
    };
    const SocFamily& chosen = request.soc.familyFacts();
    if (chosen.cceAicore == 0 && chosen.npuArch == 0)
        return readForFamily(source, options, nullptr, cache);

    const SocFamily* family = familyServed(source->path(), chosen);
    Result<KernelSource> kernel = readForFamily(source, options, family, cache);
    if (kernel && kernel->entries.empty()) {
        Result<KernelSource> open = readForFamily(source, options, nullptr, cache);
        if (open && !open->entries.empty()) {
            kernel = std::move(open);
            family = nullptr;
        }
    }
    if (kernel)
        kernel->isForOtherChips = family != &chosen;
    return kernel;
}

bool isSdkHeader(std::string_view include)
{
    constexpr std::array<std::string_view, 15> beginnings{
        "kernel_operator",    "kernel_basic_intf.h",
        "kernel_cube_intf.h", "kernel_vec_intf.h",
        "kernel_common.h",    "kernel_tensor.h",
        "kernel_tpipe",       "kernel_type.h",
        "kernel_utils.h",     "kernel_tiling/",
        "adv_api/",           "basic_api/",
        "simt_api/",          "ascendc/",
        "lib/matmul"};
    return std::ranges::any_of(
        beginnings, [&](std::string_view beginning) { return include.starts_with(beginning); });
}

} // namespace opwright::channel
