#include "ini/spelling.h"

#include "ini/vendor_script.h"

#include <unordered_set>

namespace opwright::ini {
namespace {

Message withGuess(const Message& problem, const std::string& guess)
{
    return Message::tr("{}; did you mean '{}'?", problem, abridged(guess));
}

/// How many keys of the operator differ from `key` in case at most.
std::size_t spellingsOf(const Operator& op, const std::string& key)
{
    const std::string wanted = lowered(key);
    std::size_t count = 0;
    for (const Entry& entry : op.entries)
        count += entry.key.size() == key.size() && lowered(entry.key) == wanted ? 1 : 0;
    return count;
}

std::optional<std::string> guessKey(const Vocabulary& vocabulary, const Entry& entry)
{
    // A field is compared without its group, which would make any two keys look alike.
    const std::vector<std::string> fields = vocabulary.fields(entry.group());
    const std::string prefix(entry.key.substr(0, entry.fieldStart));
    if (fields.size() == 1 && !prefix.empty())
        return prefix + fields.front();
    if (fields.empty())
        return closestWord(entry.key, vocabulary.keysNear(entry.group()));
    const std::optional<std::string> field = closestWord(entry.field(), fields);
    return field ? std::optional(prefix + *field) : std::nullopt;
}

} // namespace

void reportWord(Context& context, const Entry& entry, std::string_view word, Message problem,
                std::span<const std::string> candidates)
{
    constexpr std::size_t mostListed = 16;
    if (context.saturated())
        return;
    if (const std::optional<std::string> guess = closestWord(word, candidates)) {
        context.report(entry, word, withGuess(problem, *guess),
                       context.replace(word, *guess, lowered(word) == lowered(*guess)));
    } else if (candidates.size() <= mostListed) {
        context.report(entry, word,
                       Message::tr("{}; expected one of: {}", problem, joined(candidates, ", ")));
    } else {
        context.report(entry, word, std::move(problem));
    }
}

void reportKey(Context& context, const Setting& setting, Message problem)
{
    // Each guess reads all keys of its operator, which must not cost the square of a huge one.
    constexpr std::size_t mostKeysToGuessAmong = 2000;
    const std::string_view key = setting.entry.key;
    const std::optional<std::string> guess =
        context.saturated() || setting.op.entries.size() > mostKeysToGuessAmong
        ? std::nullopt
        : guessKey(context.vocabulary, setting.entry);
    if (!guess) {
        context.report(key, std::move(problem));
        return;
    }
    const bool caseOnly = lowered(key) == lowered(*guess);
    const bool taken = spellingsOf(setting.op, *guess) > (caseOnly ? 1 : 0);
    context.report(key, withGuess(problem, *guess),
                   taken ? std::nullopt : context.replace(key, *guess, caseOnly));
}

void reportUnknownTypes(Context& context, ValueKind kind, const TypeWords& words,
                        Message (*problem)(const std::string& word))
{
    const std::vector<std::string> names = words.names();
    // A catalogue repeats a few lists thousands of times.
    std::unordered_set<std::string_view> cleanLists;
    for (const Setting& setting : context.settings()) {
        if (!setting.holds(kind) || !cleanLists.insert(setting.entry.meant).second)
            continue;
        context.setError(context.file.dialect == Dialect::AiCore
                         && scriptDemand(setting.entry.key).words);
        for (const std::string_view item : listItems(setting.entry.meant)) {
            if (words.known.contains(item))
                continue;
            cleanLists.erase(setting.entry.meant);
            if (context.saturated())
                break;
            if (item.empty()) {
                context.reportEmptyItem(setting.entry, item);
            } else if (const auto same = words.synonyms.find(lowered(item));
                       same != words.synonyms.end()) {
                context.report(setting.entry, item,
                               withGuess(problem(abridged(item)), same->second),
                               context.replace(item, same->second, true));
            } else {
                reportWord(context, setting.entry, item, problem(abridged(item)), names);
            }
        }
    }
}

} // namespace opwright::ini
