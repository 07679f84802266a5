#include "app/cli/ini/ini_commands.h"
#include "app/cli/output.h"
#include "core/files.h"
#include "core/text.h"
#include "ini/json_reports.h"

namespace opwright::cli {
namespace {

struct ConversionPaths
{
    std::vector<std::string> inputs;
    std::string output;
};

/// As the vendor's script does it: by how each argument ends, in any order.
ConversionPaths sortPaths(const std::vector<std::string>& arguments)
{
    ConversionPaths paths;
    for (const std::string& argument : arguments) {
        if (lowered(argument).ends_with("ini"))
            paths.inputs.push_back(argument);
        else if (lowered(argument).ends_with("json"))
            paths.output = argument;
        else
            printWarning(
                Message::tr("ignoring '{}', which ends in neither 'ini' nor 'json'", argument));
    }
    if (paths.inputs.empty())
        paths.inputs = {"tf_kernel.ini"};
    return paths;
}

Result<ini::Conversion> convertAsAsked(const ConversionPaths& paths, const Arguments& arguments)
{
    std::vector<Source> sources;
    for (const std::string& path : paths.inputs) {
        const Result<Source> source = readSource(path);
        if (!source)
            return Failure(source.error());
        sources.push_back(*source);
    }
    ini::ConfigFinder configs(arguments.value("--config"));
    return ini::convert(sources, configs,
                        {ini::parseDialect(arguments.value("--dialect")), arguments.has("--custom"),
                         arguments.has("--keep-kernel-src")});
}

Exit runIniJson(const Arguments& arguments)
{
    ConversionPaths paths = sortPaths(arguments.values("FILE"));
    const Result<ini::Conversion> conversion = convertAsAsked(paths, arguments);
    if (!conversion)
        return fail(conversion.error());
    if (paths.output.empty())
        paths.output = ini::defaultJsonPath(conversion->dialect, paths.inputs.back());

    const auto outcome = ini::writeConversion(*conversion, paths.output);
    const auto written = outcome.value_or(std::vector<ini::WrittenCatalogue>());
    if (arguments.value("--format") == "json")
        print(ini::conversionJson(*conversion, written));
    else
        printDiagnostics(conversion->diagnostics, stderr);
    for (const ini::WrittenCatalogue& catalogue : written)
        printStatus(Message::tr("Wrote {} (operators: {})", catalogue.path, catalogue.operators));
    return outcome ? Exit::Done : fail(outcome.error());
}

} // namespace

Command iniJsonCommand()
{
    return {
        .name = "json",
        .summary = "Convert op-info files to the vendor's JSON.",
        .details =
            R"(Takes the arguments of aicpu_parser_ini.py and writes the same bytes: those that end in
'ini' are read (tf_kernel.ini by default), and the last that ends in 'json' is written
(tf_kernel.json by default). Operators with opInfo.custom go to OUT_custom.json.
AI Core files make one file, by default the last input with the suffix .json.
With an error nothing is written.

JSON: diagnostics, dialect, written (file, operators).)",
        .examples = {"opwright ini json resources/examples/add_bias/op_host/config/add_bias.ini "
                     "build/add_bias.json"},
        .options = {{.names = "FILE",
                     .valueName = "FILE",
                     .help = "Ini files to read, and the JSON file to write",
                     .takes = Option::Takes::Many},
                    flagOption("-c,--custom", "Keep custom operators in the one JSON file"),
                    flagOption("--keep-kernel-src",
                               "Keep kernelSrc keys, as the script of CANN 8.1 does"),
                    iniDialectOption({"aicpu", "aicore"}),
                    iniConfigOption(),
                    formatOption()},
        .run = runIniJson};
}

} // namespace opwright::cli
