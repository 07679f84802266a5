#include "cpp/preprocessor.h"

#include "core/files.h"
#include "core/text.h"
#include "cpp/condition.h"
#include "cpp/expander.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace opwright::cpp {
namespace {

enum class Liveness : std::uint8_t { Dead, Maybe, Live };

/// One `#if` with its `#elif`s and `#else`.
struct Conditional
{
    const Token* start;
    Liveness outer;
    Liveness branch = Liveness::Dead;
    /// Whether an earlier branch was taken.
    Liveness taken = Liveness::Dead;
};

struct OpenFile
{
    const LexedFile& lexed;
    /// Absolute, with its last slash.
    std::string folder;
    Liveness outer;
    std::vector<Conditional> conditionals;

    Liveness liveness() const { return conditionals.empty() ? outer : conditionals.back().branch; }
};

struct UnitStorage
{
    std::unique_ptr<LexedFile> predefined;
    std::deque<std::string> spellings;
};

std::string predefinedText(const std::vector<std::string>& defines)
{
    std::string text = "#define __cplusplus 201703L\n";
    for (std::string define : defines) {
        std::ranges::replace_if(define, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        const std::size_t equals = define.find('=');
        text += "#define "
            + (equals == std::string::npos ? define + " 1" : define.replace(equals, 1, " ")) + '\n';
    }
    return text;
}

std::optional<Include> includeNamed(Tokens tokens)
{
    if (tokens.empty())
        return std::nullopt;
    const std::string_view first = tokens.front().text;
    if (first.size() > 2 && first.starts_with('"') && first.ends_with('"'))
        return Include{.name = std::string(first.substr(1, first.size() - 2))};
    if (first == "<" && tokens.size() > 2 && tokens.back().is(">"))
        return Include{.name = spelling(tokens.subspan(1, tokens.size() - 2)), .angled = true};
    return std::nullopt;
}

class Preprocessor
{
public:
    Preprocessor(const Options& options, FileCache& cache)
        : m_options(options)
        , m_cache(cache)
    {
        for (const std::string& folder : options.includeFolders)
            m_folders.push_back(absolutePath(folder) + '/');
    }

    Unit run(const Source& main) &&
    {
        m_storage->predefined =
            std::make_unique<LexedFile>(makeSource("-D", predefinedText(m_options.defines)));
        for (const Tokens directive : m_storage->predefined->directives())
            define(directive.subspan(2), Liveness::Live);
        enter(m_cache.add(main), Liveness::Live);
        m_unit.storage = m_storage;
        return std::move(m_unit);
    }

private:
    bool stopped() const { return m_stopped || m_options.progress.cancelled(); }

    void warn(const char* rule, Message message, Tokens place)
    {
        constexpr std::size_t mostWarnings = 100;
        if (m_unit.diagnostics.size() < mostWarnings)
            m_unit.diagnostics.push_back({rule, Severity::Warning, std::move(message),
                                          place.front().source(), rangeOf(place)});
    }

    void stop(Message message, const Source& source, std::optional<Range> range = {})
    {
        if (!std::exchange(m_stopped, true))
            m_unit.diagnostics.push_back(
                {"cpp-limit", Severity::Error, std::move(message), source, range});
    }

    void enter(const SharedFile& lexed, Liveness liveness)
    {
        if (m_entered.insert(lexed.get()).second)
            m_unit.files.push_back(lexed);
        m_tokensRead += lexed->tokens().size();
        if (lexed->tooLarge() || m_tokensRead > maxTokens) {
            stop(Message::tr("the source is past the limit of {} bytes a file or {} tokens in all",
                             withThousands(maxSourceBytes), withThousands(maxTokens)),
                 lexed->source());
            return;
        }
        std::string path = lexed->source()->path();
        path = path.starts_with('/') ? path : absolutePath(path);
        OpenFile file{*lexed, path.substr(0, path.rfind('/') + 1), liveness, {}};
        m_open.push_back(lexed.get());
        read(file);
        m_open.pop_back();
    }

    void read(OpenFile& file)
    {
        const Tokens tokens = file.lexed.tokens();
        const Token* text = tokens.data();
        for (const Tokens directive : file.lexed.directives()) {
            if (stopped())
                return;
            keep({text, directive.data()}, file.liveness());
            text = directive.data() + directive.size();
            if (directive.size() > 1 && !branch(file, directive)
                && file.liveness() != Liveness::Dead)
                obey(file, directive);
        }
        keep({text, tokens.data() + tokens.size()}, file.liveness());
        flush();
        for (const Conditional& open : file.conditionals)
            warn("cpp-conditional", Message::tr("this conditional has no #endif"), {open.start, 2});
    }

    /// Text waits for the next directive that could change its meaning, since the arguments of
    /// one macro may have a conditional among them.
    void keep(Tokens text, Liveness liveness)
    {
        if (liveness == Liveness::Dead)
            return;
        m_waiting.insert(m_waiting.end(), text.begin(), text.end());
        if (liveness == Liveness::Maybe) {
            for (Token& token : std::span(m_waiting).last(text.size()))
                token.uncertain = true;
        }
    }

    void flush()
    {
        expand(m_waiting, Expander::Mode::Text, m_unit.tokens);
        m_waiting.clear();
    }

    void expand(Tokens tokens, Expander::Mode mode, std::vector<Token>& output)
    {
        m_expander.expand(tokens, mode, output);
        if (const std::optional<Token>& use = m_expander.runaway(); use && !m_stopped) {
            stop(Message::tr("macro '{}' expands past the limit of {} tokens or {} levels",
                             abridged(use->text), withThousands(maxTokens), maxNesting),
                 use->source(), use->range());
        }
    }

    /// Follows the directive if it is part of a conditional.
    bool branch(OpenFile& file, Tokens directive)
    {
        const std::string_view name = directive[1].text;
        const bool opens = name == "if" || name == "ifdef" || name == "ifndef";
        if (!opens && name != "endif" && name != "else" && !name.starts_with("elif"))
            return false;
        if (opens)
            file.conditionals.push_back({directive.data(), file.liveness()});
        if (file.conditionals.empty()) {
            warn("cpp-conditional", Message::tr("#{} has no #if", name), directive.first(2));
        } else if (name == "endif") {
            file.conditionals.pop_back();
        } else {
            Conditional& group = file.conditionals.back();
            const bool passed = group.outer == Liveness::Dead || group.taken == Liveness::Live;
            const Liveness truth = passed ? Liveness::Dead : test(file, directive);
            group.branch = std::min(
                {truth, group.outer, group.taken == Liveness::Maybe ? Liveness::Maybe : truth});
            group.taken = std::max(group.taken, truth);
        }
        return true;
    }

    Liveness test(const OpenFile& file, Tokens directive)
    {
        const std::string_view name = directive[1].text;
        if (name == "else"
            || (!file.lexed.guard().empty() && directive.data() == file.lexed.tokens().data()))
            return Liveness::Live;
        const bool openWorld = m_options.unknownMacros == UnknownMacros::KeepBranches;
        Condition condition(m_macros, openWorld, [&](Tokens header) {
            const std::optional<Include> include = includeNamed(header);
            return include && find(file, *include).value_or(nullptr);
        });
        std::optional<bool> truth;
        if (name.ends_with("def")) {
            if (const auto defined = condition.isDefined(Cursor(directive).peek(2).text))
                truth = *defined != name.ends_with("ndef");
        } else {
            std::vector<Token> tokens;
            expand(directive.subspan(2), Expander::Mode::Condition, tokens);
            if (const std::optional<Integer> value = condition.evaluate(tokens))
                truth = value->value != 0;
        }
        if (truth)
            return *truth ? Liveness::Live : Liveness::Dead;
        if (condition.wentTooDeep()) {
            stop(Message::tr("this condition is nested deeper than the limit of {}", maxNesting),
                 file.lexed.source(), rangeOf(directive.first(2)));
        } else if (!openWorld) {
            warn("cpp-conditional", Message::tr("this condition cannot be evaluated"), directive);
        }
        return openWorld ? Liveness::Maybe : Liveness::Dead;
    }

    void obey(const OpenFile& file, Tokens directive)
    {
        flush();
        const std::string_view name = directive[1].text;
        const Tokens operands = directive.subspan(2);
        if (operands.empty())
            return;
        if (name == "define")
            define(operands, file.liveness());
        else if (name == "undef")
            m_macros.undefine(operands[0].text, file.liveness() == Liveness::Maybe);
        else if (name == "include" && m_options.followIncludes)
            include(file, operands);
        else if (name == "pragma" && operands[0].is("once"))
            m_once.insert(&file.lexed);
        else if (name == "pragma")
            m_unit.pragmas.push_back({m_unit.tokens.size(), operands});
    }

    void define(Tokens operands, Liveness liveness)
    {
        if (operands.empty())
            return;
        m_unit.definedMacros.push_back(operands[0].text);
        if (std::ranges::count(m_options.keptMacros, operands[0].text) == 0)
            m_macros.define(operands, liveness == Liveness::Maybe);
    }

    Result<SharedFile> find(const OpenFile& file, Include include)
    {
        if (include.name.starts_with('/'))
            return m_cache.open(include.name);
        Result<SharedFile> found =
            include.angled ? SharedFile() : m_cache.open(file.folder + include.name);
        if (m_options.omitsInclude && m_options.omitsInclude(include.name))
            return found;
        for (std::size_t i = 0; i < m_folders.size() && found && !*found; ++i)
            found = m_cache.open(m_folders[i] + include.name);
        if (found && !*found && m_options.locateInclude) {
            include.source = file.lexed.source();
            found = m_cache.open(m_options.locateInclude(include));
        }
        return found;
    }

    void include(const OpenFile& file, Tokens operands)
    {
        std::optional<Include> include = includeNamed(operands);
        if (!include) {
            std::vector<Token> tokens;
            expand(operands, Expander::Mode::Text, tokens);
            include = includeNamed(tokens).value_or(Include{.name = spelling(operands)});
        }
        const Result<SharedFile> found = find(file, *include);
        if (!found) {
            warn("cpp-include", found.error().message, operands);
        } else if (!*found) {
            include->source = file.lexed.source();
            include->range = rangeOf(operands);
            if (m_missing.insert(include->name).second)
                m_unit.missingIncludes.push_back(std::move(*include));
        } else if (m_open.size() > maxNesting) {
            stop(Message::tr("includes are nested deeper than the limit of {}", maxNesting),
                 file.lexed.source(), rangeOf(operands));
        } else if (!alreadyRead(**found)) {
            enter(*found, file.liveness());
        }
    }

    bool alreadyRead(const LexedFile& lexed)
    {
        const Macro* guard = m_macros.find(lexed.guard());
        return (guard != nullptr && guard->defined) || m_once.contains(&lexed)
            || std::ranges::count(m_open, &lexed) > 0;
    }

    const Options& m_options;
    FileCache& m_cache;
    std::vector<std::string> m_folders;
    std::shared_ptr<UnitStorage> m_storage = std::make_shared<UnitStorage>();
    MacroTable m_macros;
    Expander m_expander{m_macros, m_storage->spellings};
    Unit m_unit;
    std::vector<Token> m_waiting;
    std::vector<const LexedFile*> m_open;
    std::unordered_set<const LexedFile*> m_entered;
    std::unordered_set<const LexedFile*> m_once;
    std::set<std::string> m_missing;
    std::size_t m_tokensRead = 0;
    bool m_stopped = false;
};

} // namespace

Unit preprocess(const Source& main, const Options& options, FileCache& cache)
{
    return Preprocessor(options, cache).run(main);
}

Unit preprocess(const Source& main, const Options& options)
{
    FileCache cache;
    return preprocess(main, options, cache);
}

} // namespace opwright::cpp
