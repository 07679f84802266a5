#include "check/code/declared_ports.h"
#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/context.h"
#include "core/files.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

constexpr std::string_view dtypePrefix = "DTYPE_";

/// The words of `file` that begin with `DTYPE_` or `ORIG_DTYPE_`, by its bytes.
std::set<std::string_view> dtypeWordsOf(const CodeFile& file)
{
    const std::string_view text = file.source()->bytes();
    std::set<std::string_view> words;
    for (std::size_t at = text.find(dtypePrefix); at != std::string_view::npos;
         at = text.find(dtypePrefix, at + 1)) {
        const std::size_t start = text.substr(0, at).ends_with("ORIG_") ? at - 5 : at;
        if (start > 0 && isNameCharacter(text[start - 1]))
            continue;
        const auto* end = std::find_if_not(text.begin() + at, text.end(), isNameCharacter);
        words.emplace(text.begin() + start, end);
    }
    return words;
}

/// Whether `files` define the word, or ask if it is defined.
bool isProvidedFor(std::string_view word, const CodeFiles& files)
{
    return std::ranges::any_of(files, [&](const CodeFile* file) {
        return std::ranges::any_of(file->mentions(word), [](const Token* use) {
            return isAnyOf(use[-1],
                           {"define", "ifdef", "ifndef", "defined", "typename", "class", "using"})
                || use[-2].is("defined") || isAnyOf(use[1], {"=", "##"}) || use[-1].is("::")
                || (isDeclaredAt(use) && !use[-1].is("__gm__")
                    && isAnyOf(use[1], {";", ",", ">", ")", "{"}));
        });
    });
}

bool isDefinedByTheBuild(std::string_view word, Subject& subject)
{
    const auto defines = [&](const std::string& text) { return containsAny(text, {word}); };
    return std::ranges::any_of(subject.settings().defines, defines)
        || std::ranges::any_of(subject.target().files, [&](const tree::OperatorFile& file) {
               return fileNameOf(file.path) == "CMakeLists.txt"
                   && defines(readFile(file.path).value_or(""));
           });
}

void reportDtypeMacro(const Use& use, const std::vector<std::string>& macros, Context& context)
{
    const std::string_view word = use.token->text;
    const std::string_view origin = word.substr(0, word.find(dtypePrefix));
    const tree::Word& opType = context.subject.definition()->opType;
    Diagnostic& finding = context.report(
        tree::placeOf(*use.token),
        Message::tr("{} names no port of {}, so the build does not define it", word, opType.text),
        opType.place, Message::tr("the definition"));
    if (use.token->uncertain || use.file->inDirective(use.token))
        finding.severity = Severity::Warning;
    if (const auto near = closestWord(word.substr(origin.size()), macros)) {
        const std::string meant = std::string(origin) + *near;
        finding.fix = {
            Message::tr("Replace it with {}", meant), {{use.token->range(), meant}}, false};
    }
}

/// Null for what may be meant for another operator that includes the header: its directives, and
/// functions that no entry calls.
const KernelEntry* entryThatCompiles(const Use& use, const KernelEntries& entries)
{
    if (use.file->inDirective(use.token)) {
        const auto own = std::ranges::find(entries.all(), use.file, &KernelEntry::file);
        return own != entries.all().end() ? &*own : nullptr;
    }
    return use.file->functionAround(use.token) != nullptr ? entries.reaching(use)
                                                          : entries.including(*use.file);
}

void findDtypesOfNoPort(Context& context)
{
    const auto& declared = context.subject.get<DeclaredPorts>();
    if (declared.definition == nullptr)
        return;
    std::vector<std::string> macros;
    for (const bool output : {false, true}) {
        for (const tree::Port& port : declared.ports.side(output)) {
            std::string& macro = macros.emplace_back(std::string(dtypePrefix) + port.name.text);
            std::ranges::transform(macro, macro.begin(),
                                   [](unsigned char c) { return std::toupper(c); });
        }
    }
    const auto& code = context.subject.get<CodeBase>();
    const auto& entries = context.subject.get<KernelEntries>();
    for (const CodeFile* file : entries.files()) {
        for (const std::string_view word : dtypeWordsOf(*file)) {
            if (std::ranges::count(macros, word.substr(word.find(dtypePrefix))) > 0
                || isProvidedFor(word, entries.files()))
                continue;
            for (const Token* use : file->mentions(word)) {
                const KernelEntry* entry = entryThatCompiles({file, use}, entries);
                if (entry == nullptr || isProvidedFor(word, code.wholeUnitOf(*entry->file))
                    || isDefinedByTheBuild(word, context.subject))
                    continue;
                reportDtypeMacro({file, use}, macros, context);
                break;
            }
        }
    }
}

} // namespace

extern const Check dtypeMacroCheck = {
    .rule = {.name = "dtype-macro",
             .severity = Severity::Error,
             .summary =
                 "The kernel uses `DTYPE_NAME` or `ORIG_DTYPE_NAME`, and no port has that name.",
             .reason = "The build defines these macros from the definition's port names. Another "
                       "name does not compile, and in an `#if` it counts as 0, which is "
                       "`DT_FLOAT`. It is a warning in a directive or under one.",
             .remedy = "Use the port's name in capitals, or rename the port.",
             .mayWarn = true},
    .run = findDtypesOfNoPort,
};

} // namespace opwright::check
