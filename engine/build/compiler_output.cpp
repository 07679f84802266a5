#include "build/compiler_output.h"

#include "build/rules/compile_error.h"
#include "build/rules/missing_header.h"
#include "build/rules/needs_sdk.h"
#include "build/source_place.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <set>

namespace opwright::build {
namespace {

constexpr std::string_view undefinedLead = "undefined reference to `";

struct OutputPlace
{
    std::string path;
    int line = 0;
    int column = 0;
};

/// Reads the `/path:line:column:` or `/path:line:` that `text` starts with.
std::optional<OutputPlace> leadingPlace(std::string_view text)
{
    // The linker starts some lines with its own name.
    if (const std::size_t end = text.find("/ld: "); end < text.find(':'))
        text.remove_prefix(end + 5);
    if (!text.starts_with('/'))
        return std::nullopt;
    const std::vector<std::string_view> parts = split(text, ':');
    for (std::size_t index = 1; index + 1 < parts.size(); ++index) {
        if (const std::optional<std::int64_t> line = parseInteger(parts[index]))
            return OutputPlace{std::string(text.data(), parts[index].data() - 1),
                               static_cast<int>(*line),
                               static_cast<int>(parseInteger(parts[index + 1]).value_or(0))};
    }
    return std::nullopt;
}

/// The first name in quotes, or the file of "name: No such file".
std::string_view subjectOf(std::string_view error)
{
    const std::vector<std::string_view> parts = split(error, '\'');
    return parts.size() > 2 ? parts[1] : error.substr(0, error.find(':'));
}

std::optional<Message> absentPart(std::string_view error, const std::vector<LibrarySpec>& libraries)
{
    const auto lacks = [&](std::string_view library) {
        return std::ranges::count(libraries, library, &LibrarySpec::name) == 0;
    };
    const std::string_view name = subjectOf(error);
    if (lacks("opbase") && containsAny(error, {"atvoss/"}))
        return Message::tr(
            "this operator needs '{}' of the vendor's atvoss templates, which compute "
            "its tiling; name your checkout of opbase with --library",
            name);
    if (!lacks("asc-devkit"))
        return std::nullopt;
    if (containsAny(error,
                    {"matmul_tiling", "TCubeTiling", "MatmulApiTiling", "MultiCoreMatmulTiling",
                     "bmm_tiling"}))
        return Message::tr("this operator needs the vendor's matmul tiling ('{}'); name your "
                           "checkout of asc-devkit with --library",
                           name);
    if (endsWithAny(name, {"TmpSize", "TmpBufferFactorSize"}))
        return Message::tr("this operator needs the vendor's scratch-size query '{}'; name your "
                           "checkout of asc-devkit with --library, or put your own value in place "
                           "of the call under #ifdef OPWRIGHT_STANDIN",
                           name);
    if ((name.starts_with("tiling/") || name.starts_with("lib/")) && name.ends_with("_tiling.h"))
        return Message::tr("this operator needs '{}' of the vendor's tiling API; name your "
                           "checkout of asc-devkit with --library",
                           name);
    return std::nullopt;
}

bool isDeviceHeader(std::string_view path)
{
    constexpr std::array<std::string_view, 6> folders{"acl",   "aclnn", "aclnn_kernels",
                                                      "opdev", "hccl",  "runtime"};
    return std::ranges::count(folders, path.substr(0, path.find('/'))) > 0;
}

Diagnostic findingFor(std::string_view error, const std::vector<LibrarySpec>& libraries)
{
    if (std::optional<Message> absent = absentPart(error, libraries))
        return rules::needsSdk.finding(std::move(*absent));
    const bool lacksHeader = endsWithAny(error, {"No such file or directory", "file not found"});
    if (lacksHeader && isDeviceHeader(subjectOf(error)))
        return rules::needsSdk.finding(Message::tr(
            "'{}' is a part of the SDK that needs a device, so it has no stand-in; put the include "
            "and its uses under #ifndef OPWRIGHT_STANDIN",
            subjectOf(error)));
    if (lacksHeader)
        return rules::missingHeader.finding(
            Message::tr("'{}' is neither in the operator's tree nor among the stand-in headers; "
                        "keep the operator inside its tree, or name the header's folder with -I",
                        subjectOf(error)));
    if (error.starts_with(undefinedLead))
        return rules::compileError.finding(Message::tr(
            "'{}' is declared, but no source of the operator or of its tree defines it; put that "
            "source into op_host, or name its operator after DEPENDENCIES in CMakeLists.txt",
            *undefinedSymbolsIn(error).begin()));
    Diagnostic finding = rules::compileError.finding(Message::verbatim(std::string(error)));
    if (containsAny(error, {"no member named", "is not a member of"})
        && containsAny(
            error,
            {"'gert", " gert::", "'ge'", " ge::", "'ge::", "'fe", " fe::", "platform_ascendc"}))
        finding.advice =
            Message::tr("Check the spelling. If your SDK has this name, Opwright's "
                        "stand-ins lack it; put its use under #ifndef OPWRIGHT_STANDIN.");
    return finding;
}

/// Nothing for an echo of the source, or for the driver's remark that the linker failed.
std::optional<std::string_view> errorOn(std::string_view line)
{
    if (line.starts_with(' ') || line.starts_with("collect2")
        || containsAny(line, {"linker command failed", "more undefined references"}))
        return std::nullopt;
    for (const std::string_view marker : {"undefined reference", "multiple definition"}) {
        if (const std::size_t at = line.find(marker); at != line.npos)
            return line.substr(at);
    }
    constexpr std::string_view marker = "error: ";
    const std::size_t at = line.find(marker);
    return at == line.npos ? std::nullopt : std::optional(line.substr(at + marker.size()));
}

} // namespace

Diagnostics compilerErrors(const ProcessOutcome& outcome, const std::string& cache,
                           const std::vector<LibrarySpec>& libraries)
{
    Diagnostics errors;
    std::set<std::string> seen;
    std::optional<OutputPlace> ownPlace;
    bool awaitsExpansion = false;
    for (const std::string_view line : split(outcome.err, '\n')) {
        const std::optional<OutputPlace> place = leadingPlace(line);
        const bool own = place && !place->path.starts_with(cache);
        if (own)
            ownPlace = place;
        // An error in a macro is followed by the line that used it.
        if (own && awaitsExpansion && line.find("in expansion of macro") != line.npos) {
            placeAt(errors.back(), place->path, place->line, place->column);
            awaitsExpansion = false;
        }
        const std::optional<std::string_view> error = errorOn(line);
        if (!error || errors.size() == maxCompileErrors || !seen.emplace(*error).second)
            continue;
        errors.push_back(findingFor(*error, libraries));
        awaitsExpansion = !own;
        if (ownPlace)
            placeAt(errors.back(), ownPlace->path, ownPlace->line, ownPlace->column);
    }
    const auto needsSdk = [](const Diagnostic& error) {
        return error.rule == rules::needsSdk.name;
    };
    if (std::ranges::any_of(errors, needsSdk))
        std::erase_if(errors, std::not_fn(needsSdk));
    if (errors.empty())
        errors.push_back(rules::compileError.finding(
            outcome.stopped
                ? Message::tr("the compiler was stopped before it had finished")
                : Message::tr("the compiler failed: {}", trimmed(outcome.err.substr(0, 2000)))));
    return errors;
}

std::set<std::string> undeclaredNamesIn(std::string_view output)
{
    std::set<std::string> names;
    for (const std::string_view line : split(output, '\n')) {
        const std::string_view error = errorOn(line).value_or("");
        if (containsAny(
                error,
                {"declared", "is not a member of", "no member named", "is not a namespace-name"})) {
            const std::string_view name = subjectOf(error);
            names.emplace(name.substr(name.rfind(':') + 1));
        }
    }
    return names;
}

std::set<std::string> undefinedSymbolsIn(std::string_view output)
{
    std::set<std::string> symbols;
    for (const std::string_view line : split(output, '\n')) {
        if (const std::size_t at = line.find(undefinedLead); at != line.npos)
            symbols.emplace(line.substr(0, line.rfind('\'')).substr(at + undefinedLead.size()));
    }
    return symbols;
}

} // namespace opwright::build
