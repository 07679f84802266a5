#include "cpp/preprocessor.h"

#include "core/files.h"
#include "core/text.h"
#include "cpp/doubt_tracker.h"
#include "cpp/rules/cpp_conditional.h"
#include "cpp/rules/cpp_include.h"
#include "cpp/rules/cpp_limit.h"
#include "cpp/target.h"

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
    /// It has a `Doubt` of its own, and no branch so far is live for certain.
    bool doubted = false;
    bool undecided = false;
    /// The branch is left out, and yet may be live.
    bool mayBeLive = false;
};

struct OpenFile
{
    const LexedFile& lexed;
    /// Absolute, with its last slash.
    std::string folder;
    Liveness outer;
    std::vector<Conditional> conditionals;

    Liveness liveness() const { return conditionals.empty() ? outer : conditionals.back().branch; }
    bool mayBeLive() const { return !conditionals.empty() && conditionals.back().mayBeLive; }
};

struct UnitStorage
{
    std::unique_ptr<LexedFile> predefined;
    std::deque<std::string> spellings;
};

std::string predefinedText(const Options& options)
{
    std::string text = "#define __cplusplus 201703L\n";
    for (std::string define : options.defines) {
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

/// The name in `#ifndef NAME` if that guards against a second inclusion, and is no default such as
/// `#ifndef PACKED`, `#define PACKED`, `#endif`. `directive` is one of the file's own.
std::string_view guardTestedBy(Tokens condition, const Tokens& directive, const LexedFile& lexed)
{
    Cursor test(condition);
    if (!test.accept("!") || !test.accept("defined"))
        return {};
    const std::string_view name =
        test.peek().is("(") ? Cursor(test.group()).peek().text : test.next().text;
    if (!test.atEnd())
        return {};
    if (name == lexed.guard()
        || endsWithAny(name, {"_H", "_H_", "_H__", "_HPP", "_HPP_", "_HPP__"}))
        return name;
    if (&lexed.directives().back() - &directive < 2)
        return {};
    const Tokens definition = (&directive)[1];
    const Tokens next = (&directive)[2];
    const std::string_view nextName = Cursor(next).peek(1).text;
    const bool endsAtOnce = next.data() == definition.data() + definition.size()
        && (nextName == "endif" || nextName.starts_with("el"));
    const bool marks =
        definition.size() == 3 && definition[1].is("define") && definition[2].is(name);
    return marks && !endsAtOnce ? name : std::string_view();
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
            std::make_unique<LexedFile>(makeSource("-D", predefinedText(m_options)));
        for (const std::string& name : m_options.undefines)
            m_macros.undefine(m_storage->spellings.emplace_back(name), false);
        for (const Tokens directive : m_storage->predefined->directives())
            define(directive.subspan(2), Liveness::Live);
        if (doubting())
            m_macros.inherit(compilerMacros());
        enter(m_cache.add(main), Liveness::Live);
        m_unit.doubts = std::move(m_doubts).finish(m_expander.doubtfulUses());
        m_unit.storage = m_storage;
        return std::move(m_unit);
    }

private:
    bool stopped() const { return m_stopped || m_options.progress.cancelled(); }
    bool doubting() const { return m_options.unknownMacros == UnknownMacros::AreDoubted; }

    void warn(const Rule& rule, Message message, Tokens place)
    {
        constexpr std::size_t mostWarnings = 100;
        if (m_unit.diagnostics.size() < mostWarnings)
            m_unit.diagnostics.push_back(
                rule.finding(std::move(message), place.front().source(), rangeOf(place)));
    }

    void stop(Message message, const Source& source, std::optional<Range> range = {})
    {
        if (!std::exchange(m_stopped, true))
            m_unit.diagnostics.push_back(
                rules::cppLimit.finding(std::move(message), source, range));
    }

    void enter(const SharedFile& lexed, Liveness liveness)
    {
        if (m_entered.insert(lexed.get()).second)
            m_unit.files.push_back(lexed);
        m_tokensRead += lexed->tokens().size();
        if (lexed->tooLarge() || m_tokensRead > maxTokens) {
            stop(Message::tr(
                     "the source exceeds the limit of {} bytes per file or {} tokens in total",
                     withThousands(maxSourceBytes), withThousands(maxTokens)),
                 lexed->source());
            return;
        }
        std::string path = lexed->source()->path();
        path = path.starts_with('/') ? path : absolutePath(path);
        OpenFile file{*lexed, path.substr(0, path.rfind('/') + 1), liveness, {}};
        m_open.push_back(lexed.get());
        const std::size_t doubtsOpen = m_doubts.depth();
        if (doubtsOpen > 0)
            m_doubts.openFile(lexed->source());
        read(file);
        while (m_doubts.depth() > doubtsOpen)
            m_doubts.close(lexed->source()->bytes().size());
        m_open.pop_back();
    }

    void read(OpenFile& file)
    {
        const Tokens tokens = file.lexed.tokens();
        const Token* text = tokens.data();
        for (const Tokens& directive : file.lexed.directives()) {
            if (stopped())
                return;
            keep({text, directive.data()}, file);
            text = directive.data() + directive.size();
            if (directive.size() < 2 || branch(file, directive))
                continue;
            if (file.liveness() != Liveness::Dead)
                obey(file, directive);
            else if (file.mayBeLive() && directive.size() > 2)
                passOver(directive);
        }
        keep({text, tokens.data() + tokens.size()}, file);
        flush();
        for (const Conditional& open : file.conditionals)
            warn(rules::cppConditional, Message::tr("this conditional has no #endif"),
                 {open.start, 2});
    }

    /// Text waits for the next directive that could change its meaning, since the arguments of
    /// one macro may have a conditional among them.
    void keep(Tokens text, const OpenFile& file)
    {
        const Liveness liveness = file.liveness();
        if (file.mayBeLive())
            m_doubts.skipText(text);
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
    bool branch(OpenFile& file, const Tokens& directive)
    {
        const std::string_view name = directive[1].text;
        const bool opens = name == "if" || name == "ifdef" || name == "ifndef";
        if (!opens && name != "endif" && name != "else" && !name.starts_with("elif"))
            return false;
        if (opens)
            file.conditionals.push_back({.start = directive.data(),
                                         .outer = file.liveness(),
                                         .mayBeLive = file.mayBeLive()});
        if (file.conditionals.empty()) {
            warn(rules::cppConditional, Message::tr("#{} has no #if", name), directive.first(2));
        } else if (name == "endif") {
            if (file.conditionals.back().doubted)
                m_doubts.close(directive.back().end);
            file.conditionals.pop_back();
        } else if (doubting()) {
            chooseBranch(file, directive);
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

    /// Takes the branch that g++ would, and keeps track of those that the real build might.
    void chooseBranch(OpenFile& file, const Tokens& directive)
    {
        Conditional& group = file.conditionals.back();
        if (group.outer == Liveness::Dead)
            return;
        const bool taken = group.taken == Liveness::Live;
        const TargetCondition::Verdict verdict =
            taken && !group.undecided ? TargetCondition::Verdict{false} : decide(file, directive);
        const bool truth = verdict.truth.value_or(false);
        if (verdict.doubt && !std::exchange(group.doubted, true))
            m_doubts.openConditional(*group.start, *verdict.doubt);
        if (verdict.doubt)
            m_doubts.mention(directive.subspan(2));
        if (m_doubts.depth() > maxNesting)
            stopAtCondition(file, directive);
        group.branch = truth && !taken ? Liveness::Live : Liveness::Dead;
        group.mayBeLive = group.branch == Liveness::Dead && (truth || verdict.doubt);
        group.undecided = verdict.doubt || (group.undecided && !truth);
        group.taken = std::max(group.taken, group.branch);
    }

    TargetCondition::Verdict decide(const OpenFile& file, const Tokens& directive)
    {
        const std::string_view name = directive[1].text;
        if (name == "else")
            return {true};
        std::vector<Token> tokens;
        const std::size_t usesBefore = m_expander.doubtfulUses().size();
        if (name.ends_with("ndef"))
            tokens.push_back({.text = "!", .kind = TokenKind::Punctuator});
        if (name.ends_with("def")) {
            tokens.push_back({.text = "defined", .kind = TokenKind::Identifier});
            tokens.push_back(Cursor(directive).peek(2));
        } else {
            expand(directive.subspan(2), Expander::Mode::Condition, tokens);
        }
        if (const std::string_view guard = guardTestedBy(tokens, directive, file.lexed);
            !guard.empty()) {
            const Macro* macro = m_macros.find(guard);
            return {macro == nullptr || !macro->defined};
        }
        TargetCondition condition(m_macros, includeTest(file), m_doubts.unread(),
                                  m_doubts.doubts());
        TargetCondition::Verdict verdict = condition.decide(tokens);
        if (!verdict.doubt && m_expander.doubtfulUses().size() > usesBefore)
            verdict.doubt = m_doubts.doubts()[m_expander.doubtfulUses().back().doubt].cause;
        if (condition.wentTooDeep())
            stopAtCondition(file, directive);
        else if (!verdict.truth)
            warn(rules::cppConditional, Message::tr("this condition cannot be evaluated"),
                 directive);
        return verdict;
    }

    void stopAtCondition(const OpenFile& file, Tokens directive)
    {
        stop(Message::tr("this condition is nested deeper than the limit of {}", maxNesting),
             file.lexed.source(), rangeOf(directive.first(2)));
    }

    Condition::IncludeTest includeTest(const OpenFile& file)
    {
        return [this, &file](Tokens header) {
            const std::optional<Include> include = includeNamed(header);
            return include
                && ((doubting() && providerOf(include->name) == Provider::System)
                    || find(file, *include).value_or(nullptr));
        };
    }

    Liveness test(const OpenFile& file, Tokens directive)
    {
        const std::string_view name = directive[1].text;
        if (name == "else"
            || (!file.lexed.guard().empty() && directive.data() == file.lexed.tokens().data()))
            return Liveness::Live;
        const bool openWorld = m_options.unknownMacros == UnknownMacros::KeepBranches;
        Condition condition(m_macros, openWorld, includeTest(file));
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
        if (condition.wentTooDeep())
            stopAtCondition(file, directive);
        else if (!openWorld)
            warn(rules::cppConditional, Message::tr("this condition cannot be evaluated"),
                 directive);
        return openWorld ? Liveness::Maybe : Liveness::Dead;
    }

    void obey(const OpenFile& file, Tokens directive)
    {
        flush();
        const std::string_view name = directive[1].text;
        const Tokens operands = directive.subspan(2);
        if (operands.empty())
            return;
        if (name == "define" || name == "undef")
            changeMacro(name == "define", operands, file.liveness());
        else if (name.starts_with("include") && m_options.followIncludes)
            include(file, operands);
        else if (name == "pragma" && operands[0].is("once"))
            m_once.insert(&file.lexed);
        else if (name == "pragma" && operands[0].text.ends_with("_macro"))
            stackMacro(operands);
        else if (name == "pragma")
            m_unit.pragmas.push_back({m_unit.tokens.size(), operands, m_doubts.current()});
    }

    /// A directive in a branch that is left out, and yet may be live.
    void passOver(Tokens directive)
    {
        const std::string_view name = directive[1].text;
        const Tokens operands = directive.subspan(2);
        if (name == "define" || name == "undef") {
            flush();
            m_doubts.skipDefinition(operands[0]);
        } else if (name == "include") {
            m_doubts.skipInclude(includeNamed(operands).value_or(Include{spelling(operands)}).name);
        } else if (name == "pragma") {
            flush();
            m_unit.pragmas.push_back({m_unit.tokens.size(), operands, m_doubts.current(), true});
        }
    }

    void changeMacro(bool defines, Tokens operands, Liveness liveness)
    {
        const std::string_view name = operands[0].text;
        const std::optional<std::size_t> doubt = m_doubts.current();
        if (const Macro* former = doubt ? m_macros.find(name) : nullptr;
            former && (former->defined || former->doubt))
            m_doubts.mention(operands.first(1));
        if (defines)
            define(operands, liveness);
        else
            m_macros.undefine(name, liveness == Liveness::Maybe);
        if (Macro* macro = doubt ? m_macros.find(name) : nullptr)
            macro->doubt = doubt;
    }

    /// `#pragma push_macro("NAME")` and `pop_macro`.
    void stackMacro(Tokens operands)
    {
        const std::string_view quoted = Cursor(operands).peek(2).text;
        if (quoted.size() < 3)
            return;
        const std::string_view name = quoted.substr(1, quoted.size() - 2);
        if (operands[0].is("push_macro"))
            m_macros.push(name);
        else
            m_macros.pop(name);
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
        if (doubting() && !found.value_or(nullptr))
            m_doubts.missInclude(include->name, operands, m_unit.tokens.size());
        else if (doubting())
            m_doubts.readInclude(include->name);
        if (!found) {
            warn(rules::cppInclude, found.error().message, operands);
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
    DoubtTracker m_doubts{m_macros};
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
