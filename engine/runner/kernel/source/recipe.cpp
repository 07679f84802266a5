#include "runner/kernel/source/recipe.h"

#include "build/cache.h"
#include "build/compiler.h"
#include "core/embedded.h"
#include "core/files.h"
#include "core/text.h"
#include "runner/kernel/source/auto_sync.h"
#include "runner/kernel/source/file.h"
#include "runner/kernel/source/keys.h"
#include "runner/kernel/source/library_calls.h"
#include "runner/kernel/source/not_run.h"
#include "tree/operators.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace opwright::runner {
namespace {

constexpr std::string_view kernelIncludeTable = "standin/kernel/includes.tsv";

bool hasStandin(std::string_view include)
{
    static const std::set<std::string_view> paths = [] {
        std::set<std::string_view> all;
        for (const std::vector<std::string_view>& row : embeddedTable(kernelIncludeTable))
            all.insert(row.front());
        return all;
    }();
    return paths.contains(include);
}

std::string scannerPrelude(std::uint64_t key)
{
    const auto codes =
        std::ranges::find(embeddedFiles(), "standin/kernel/codes.h", &EmbeddedFile::path);
    return formatted("{}\n#define TILING_KEY_VAR {}\n"
                     "#define TILING_KEY_IS(key) (TILING_KEY_VAR == (key))\n"
                     "#define TILING_KEY_LIST(...) (TILING_KEY_VAR == (__VA_ARGS__))\n",
                     codes->bytes, markedKey(key));
}

/// Whether host code in the file launches the kernel with `<<<…>>>`, which g++ cannot read.
bool hasLauncher(cpp::Tokens tokens)
{
    return std::ranges::adjacent_find(tokens,
                                      [](const cpp::Token& left, const cpp::Token& right) {
                                          return left.is("<<") && right.is("<");
                                      })
        != tokens.end();
}

std::optional<stub::KernelEntry> entryOf(cpp::Tokens tokens, const Definition& definition)
{
    std::vector<stub::KernelEntry> entries = stub::findEntries(tokens);
    std::erase_if(entries, [](const stub::KernelEntry& entry) { return !entry.isDefinition; });
    std::ranges::stable_partition(entries, [&](const stub::KernelEntry& entry) {
        return definition.kernelEntry.empty() ? namesOperator(entry.name, definition.opType)
                                              : entry.name == definition.kernelEntry;
    });
    return entries.empty() ? std::nullopt : std::optional(entries.front());
}

/// The one source of the kernel's program. It includes the user's file, and calls its entry.
std::string glueOf(const std::string& file, cpp::Tokens tokens, const stub::KernelEntry& entry,
                   const Selection& selection)
{
    std::vector<std::string> arguments;
    arguments.reserve(entry.parameters.size());
    for (std::size_t index = 0; index < entry.parameters.size(); ++index)
        arguments.push_back(
            formatted("::standin::device::Argument{{standinArguments[{}]}}", index));
    // The vendor's build renames the entry too, so it may be `pow` although the C library has one.
    std::size_t calls = 0;
    for (std::size_t index = 1; index < tokens.size(); ++index)
        calls +=
            tokens[index - 1].is(entry.name) && !tokens[index].is(",") && !tokens[index].is(")")
            ? 1
            : 0;
    const bool isOnlyUse = calls == 1;
    return formatted("{}#include \"{}\"\n"
                     "static void standinLaunch(uint8_t* const* standinArguments)\n"
                     "{{\n    {}{}({});\n}}\n"
                     "void (*const ::standin::device::launch)(uint8_t* const*) = standinLaunch;\n",
                     isOnlyUse ? formatted("#define {0} {0}_kernel\n", entry.name) : "", file,
                     entry.name, selection.templateArguments, joined(arguments, ", "));
}

/// A port's macro that no file mentions is left out, so that its dtypes share one program.
bool isUnused(std::string_view define, const cpp::Unit& unit)
{
    const std::string_view name = define.substr(0, define.find('='));
    const bool isOfPort = name.starts_with("DTYPE_") || name.starts_with("ORIG_DTYPE_")
        || name.starts_with("FORMAT_");
    return isOfPort && std::ranges::none_of(unit.files, [&](const cpp::SharedFile& file) {
               return containsAny(file->source()->bytes(), {name, "DTYPE_##", "FORMAT_##"});
           });
}

} // namespace

build::Standins kernelStandins(const SocFamily& family)
{
    // The vendor's compiler is clang, which takes some things that g++ takes only when permissive.
    build::Standins standins{.folders = {"standin/kernel/", "standin/protocol/"},
                             .prelude = "standin/kernel/all.h",
                             .runtimeFolders = {"standin/kernel/runtime/"},
                             .includeTable = std::string(kernelIncludeTable),
                             .flags = {"-fpermissive", "-fno-strict-aliasing"},
                             .lastResort = "standin/kernel/last_resort.h"};
    if (family.npuArch == ascend950Architecture) {
        standins.prelude = "standin/kernel/ascend950/all.h";
        standins.runtimeFolders.emplace_back("standin/kernel/ascend950/runtime/");
        standins.reportsAccesses = true;
    }
    return standins;
}

KernelSource::KernelSource(std::string file, Definition definition, const SocFamily& family,
                           const build::BuildSpec& hostSpec, const build::Build& host)
    : m_file(std::move(file))
    , m_definition(std::move(definition))
    , m_spec{.standins = kernelStandins(family),
             .includeFolders =
                 build::extended({std::string(folderOf(m_file))}, hostSpec.includeFolders),
             .lateIncludeFolders = hostSpec.lateIncludeFolders,
             .libraries = hostSpec.libraries}
    , m_structs(host)
    , m_autoSync(usesAutoSync(tree::operatorFolderOf(m_file), m_definition.opType, family.name))
{
    for (const auto& [name, value] : kernelMacros(family, CoreSide::Vector))
        m_spec.defines.push_back(formatted("{}={}", name, value));
    m_spec.defines = build::extended(m_spec.defines, hostSpec.defines);
}

KernelSource::Scan KernelSource::scan(std::vector<std::string> defines, std::uint64_t key,
                                      const Progress& progress) const
{
    Scan result{.defines = std::move(defines)};
    cpp::Options options{.includeFolders =
                             build::extended(m_spec.includeFolders, m_spec.lateIncludeFolders),
                         .defines = result.defines,
                         .keptMacros = {"__global__"},
                         .omitsInclude = hasStandin,
                         .progress = progress};
    for (const build::LibrarySpec& library : m_spec.libraries)
        options.includeFolders = build::extended(options.includeFolders, library.includeFolders);
    options.locateInclude = [&](const cpp::Include& include) {
        std::string path = hasStandin(include.name) || include.angled
            ? ""
            : m_includes.find(include.name, include.source->path());
        if (!path.empty())
            result.located.emplace(include.name, path);
        return path;
    };
    const std::string text = formatted("{}#include \"{}\"\n", scannerPrelude(key), m_file);
    result.unit = cpp::preprocess(makeSource(m_file + ".scan", text), options, m_files);
    return result;
}

Result<build::BuildSpec> KernelSource::specFor(const Scan& scan, std::string glue) const
{
    build::BuildSpec spec = m_spec;
    spec.defines = scan.defines;
    std::erase_if(spec.defines, [&](const std::string& each) { return isUnused(each, scan.unit); });
    spec.generated["launch.cpp"] = std::move(glue);
    if (scan.located.empty())
        return spec;
    // Deep enough for any "../" to stay inside the folder of forwarding headers.
    const std::string inner = "1/2/3/4/5/6";
    std::map<std::string, std::string> forwarders{{inner + "/folder", ""}};
    for (const auto& [name, path] : scan.located) {
        const std::string place = (std::filesystem::path(inner) / name).lexically_normal();
        if (!place.starts_with("..") && !place.starts_with('/'))
            forwarders.emplace(place, formatted("#include \"{}\"\n", path));
    }
    return build::openCache().and_then([&](const std::string& cache) {
        const std::string folder = build::textFolder(forwarders, cache);
        spec.includeFolders.push_back(formatted("{}/{}", folder, inner));
        return build::writeTextFolder(folder, forwarders).map([&] { return spec; });
    });
}

Result<Recipe> KernelSource::recipeFor(const std::vector<BoundPort>& ports, std::uint64_t key,
                                       const Progress& progress) const
{
    const Result<Source> source = readSource(m_file);
    Recipe recipe{
        .entry = {.source = source.value_or(nullptr)}, .autoSync = m_autoSync, .files = {m_file}};
    const auto refuse = [&](const Message& reason) {
        recipe.refusal = notRun(reason, recipe.entry.source, recipe.entry.range);
        return recipe;
    };
    if (!source)
        return refuse(source.error().message);
    if (m_file.find_first_of("\"\r\n") != m_file.npos)
        return refuse(Message::tr("a compiler cannot include a path with a quote or a line break"));

    Scan read = scan(build::extended(m_spec.defines, portDefines(ports)), key, progress);
    if (hasLauncher(read.unit.tokens))
        read = scan(build::extended(read.defines, {"ASCENDC_CPU_DEBUG=1", "__CCE_KT_TEST__=1"}),
                    key, progress);
    for (const cpp::SharedFile& file : std::span(read.unit.files).subspan(1))
        recipe.files.push_back(file->source()->path());
    const cpp::Tokens tokens = read.unit.tokens;
    const std::optional<stub::KernelEntry> entry = entryOf(tokens, m_definition);
    if (!entry)
        return refuse(
            Message::tr("{} defines no __global__ function for this chip", fileNameOf(m_file)));
    recipe.entry = {.source = entry->source, .range = entry->range};

    const tl::expected<Selection, Diagnostic> selection = selectKernel(tokens, *entry, key);
    if (!selection) {
        recipe.refusal = selection.error();
        return recipe;
    }
    if (selection->launchesCubeCores)
        return refuse(Message::tr("it launches cube cores, and only vector cores have a stand-in"));
    const std::size_t arguments = ports.size() + (m_definition.computedOutputs.empty() ? 2 : 3);
    if (entry->parameters.size() != arguments)
        return refuse(Message::tr("{} takes {} arguments, but the operator's inputs and outputs, "
                                  "the workspace and the tiling data make {}",
                                  entry->name, entry->parameters.size(), arguments));

    const std::string registered = m_structs.registeredFor(m_definition.opType, key);
    const std::string type = tilingStructOf(tokens, selection->tilingStruct, registered);
    return specFor(read,
                   formatted("#define TILING_KEY_VAR {}UL\n#define STANDIN_TILING_STRUCT {}\n{}{}",
                             key, type.empty() ? "NoTilingStructIsRegistered" : type,
                             m_structs.definitionsFor(tokens, registered),
                             libraryPreamble(read.unit, m_spec.libraries)
                                 + glueOf(m_file, tokens, *entry, *selection)))
        .map([&](build::BuildSpec spec) {
            recipe.spec = std::move(spec);
            return recipe;
        });
}

} // namespace opwright::runner
