#include "ini/conversion.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/parallel.h"
#include "ini/check.h"
#include "ini/json_writer.h"
#include "ini/reader.h"

#include <algorithm>
#include <deque>
#include <filesystem>

namespace opwright::ini {
namespace {

Result<Dialect> commonDialect(std::span<const Source> sources)
{
    std::optional<Dialect> common;
    std::string witness;
    for (const Source& source : sources) {
        const std::optional<Dialect> dialect = detectDialect(*source);
        if (dialect && common && dialect != common) {
            return inputError(Message::tr(
                "{} is {} and {} is {}: all files of one conversion must have the same dialect",
                witness, dialectName(*common), source->path(), dialectName(*dialect)));
        }
        if (dialect) {
            common = dialect;
            witness = source->path();
        }
    }
    return common.value_or(Dialect::Aicpu);
}

bool isCustom(const Operator& op)
{
    const Entry* custom = op.find("opInfo", "custom");
    return custom != nullptr && parseCustomFlag(custom->value).value_or(false);
}

Diagnostics checkTogether(const std::deque<File>& files, const std::vector<SharedConfig>& configs)
{
    Diagnostics diagnostics;
    Definitions earlier;
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::ranges::move(
            checkFile(files[i], *configs[i], {.converting = true, .earlier = &earlier}),
            std::back_inserter(diagnostics));
        if (i + 1 == files.size())
            break;
        for (const Operator& op : files[i].operators) {
            earlier.erase(op.name); // The name, too, must lie in the later file.
            earlier.emplace(op.name, &files[i]);
        }
    }
    return diagnostics;
}

/// The last operator of each name, sorted by name.
std::vector<const Operator*> latestByName(const std::deque<File>& files)
{
    std::vector<const Operator*> operators;
    for (const File& file : files) {
        for (const Operator& op : file.operators)
            operators.push_back(&op);
    }
    std::ranges::reverse(operators);
    std::ranges::stable_sort(operators, {}, &Operator::name);
    operators.erase(std::ranges::unique(operators, {}, &Operator::name).begin(), operators.end());
    return operators;
}

void fillCatalogues(Conversion& conversion, const std::deque<File>& files, bool splitsCustom)
{
    std::vector<const Operator*> main;
    std::vector<const Operator*> custom;
    for (const Operator* op : latestByName(files))
        (splitsCustom && isCustom(*op) ? custom : main).push_back(op);
    conversion.main = {operatorsJson(main), main.size()};
    if (splitsCustom)
        conversion.custom = {operatorsJson(custom), custom.size()};
}

} // namespace

Result<Conversion> convert(std::span<const Source> sources, ConfigFinder& configs,
                           const ConversionOptions& options)
{
    const Result<Dialect> dialect = options.dialect ? *options.dialect : commonDialect(sources);
    if (!dialect)
        return Failure(dialect.error());
    if (*dialect == Dialect::SimplifiedKey)
        return inputError(Message::tr("a simplified-key file has no JSON form"));

    std::deque<File> files;
    std::vector<SharedConfig> fileConfigs;
    std::size_t bytes = 0;
    for (const Source& source : sources) {
        const Result<SharedConfig> config = configs.forFile(source->path());
        Result<File> read = readIni(source, *dialect, options.keepKernelSource);
        if (!config || !read)
            return Failure(config ? read.error() : config.error());
        files.push_back(std::move(*read));
        fileConfigs.push_back(*config);
        bytes += source->bytes().size();
    }

    Conversion conversion{.dialect = *dialect};
    const auto check = [&] { conversion.diagnostics = checkTogether(files, fileConfigs); };
    const auto fill = [&] {
        fillCatalogues(conversion, files, *dialect == Dialect::Aicpu && !options.mergeCustom);
    };
    // Errors are rare, so the JSON of large files is written while they are checked.
    constexpr std::size_t bytesWorthAThread = 100'000;
    if (bytes >= bytesWorthAThread) {
        forEachInParallel(2, {}, [&](std::size_t task) { task == 0 ? check() : fill(); });
    } else {
        check();
        fill();
    }
    if (hasErrors(conversion.diagnostics))
        return Conversion{.dialect = *dialect, .diagnostics = std::move(conversion.diagnostics)};
    return conversion;
}

Result<> requireConvertible(const Diagnostics& diagnostics)
{
    if (const std::size_t errors = countOf(diagnostics, Severity::Error); errors > 0)
        return inputError(Message::tr("nothing was written; errors to fix first: {}", errors));
    return {};
}

Result<std::vector<WrittenCatalogue>> writeConversion(const Conversion& conversion,
                                                      const std::string& path)
{
    if (const Result<> convertible = requireConvertible(conversion.diagnostics); !convertible)
        return Failure(convertible.error());

    // The `_custom` file goes beside the file that a link points to.
    std::error_code error;
    std::filesystem::path real = std::filesystem::weakly_canonical(absolutePath(path), error);
    if (error)
        real = path;
    const unsigned mode = conversion.dialect == Dialect::Aicpu ? 0660 : 0640;
    std::vector<OutputFile> outputs = {{real, conversion.main.json, mode}};
    std::vector<WrittenCatalogue> written = {{real, conversion.main.operators}};
    if (conversion.custom) {
        real.replace_filename(real.stem().string() + "_custom" + real.extension().string());
        outputs.push_back({real, conversion.custom->json, mode});
        written.push_back({real, conversion.custom->operators});
    }
    return writeFiles(outputs).map([&] { return written; });
}

std::string jsonPathBeside(const std::string& iniPath)
{
    return std::filesystem::path(iniPath).replace_extension(".json");
}

std::string defaultJsonPath(Dialect dialect, const std::string& lastIniPath)
{
    return dialect == Dialect::Aicpu ? "tf_kernel.json" : jsonPathBeside(lastIniPath);
}

} // namespace opwright::ini
